"""Pages that anyone with the link can open."""

from base64 import b32encode
from uuid import UUID, uuid4

from sqlalchemy import Select, or_, select, text, update
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.credentials import fingerprint
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.pages.tables import IS_UP, PublishedPage
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.pages import PublishPage

_CHANGED = ListChanged(type="pages.changed")
_ENTER = text("SELECT enter_with_page(:hash)")


def link_path(kit: Kit, page_id: UUID) -> str:
    return f"/p/{_secret(kit, page_id)}"


def _secret(kit: Kit, page_id: UUID) -> str:
    """Derived, so that the list can show a link that the database does not hold. Chat programs break none of it."""
    return b32encode(kit.vault.derive(f"page link {page_id}")[:20]).decode().lower()


async def publish(db: Db, run: Run, asked: PublishPage) -> UUID:
    page_id = uuid4()
    new = insert(PublishedPage).values(
        id=page_id,
        agent_id=run.agent_id,
        person_id=run.requester_id,
        run_id=run.id,
        link_hash=fingerprint(_secret(db.kit, page_id)),
        **asked.model_dump(),
    )
    if await db.scalar(new.on_conflict_do_nothing().returning(PublishedPage.id)):
        await audit.record(db, run.agent_id, "page.published", page_id, run.id, bytes=len(asked.html))
        db.announce(db.tenant_id, _CHANGED)
        return page_id
    earlier = select(PublishedPage.id).filter_by(run_id=run.id, call_id=asked.call_id).where(IS_UP)
    if earlier_id := await db.scalar(earlier):
        return earlier_id
    raise Conflict("errand_failed", "This was published already, and a person has taken it down.")


async def content(db: Db, secret: str) -> bytes | None:
    page_id = await db.scalar(_ENTER, {"hash": fingerprint(secret)})
    return await db.scalar(select(PublishedPage.html).where(PublishedPage.id == page_id)) if page_id else None


def visible_to(person: Person) -> Select[PublishedPage]:
    mine = or_(PublishedPage.person_id == person.id, agents.managed_by(person))
    return select(PublishedPage).join(Agent, Agent.id == PublishedPage.agent_id).where(IS_UP, mine)


async def take_down(db: Db, person: Person, page_id: UUID) -> None:
    query = visible_to(person).where(PublishedPage.id == page_id).with_for_update(of=PublishedPage)
    found(await db.scalar(query), "page")
    await db.execute(update(PublishedPage).filter_by(id=page_id).values(html=None, title="", path=""))
    await audit.record(db, person.id, "page.revoked", page_id)
    db.announce(db.tenant_id, _CHANGED)
