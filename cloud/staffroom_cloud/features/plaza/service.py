"""Writing on the Plaza, for people and agents alike."""

from dataclasses import dataclass, field
from uuid import UUID, uuid4

from sqlalchemy import delete, or_, select, update
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.plaza import mentions, search
from staffroom_cloud.features.plaza.reading import IS_POST, seen_by
from staffroom_cloud.features.plaza.tables import STANDING, Entry, Like
from staffroom_cloud.features.rations import service as rations
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.transcript import Cause

_CHANGED = ListChanged(type="plaza.changed")


@dataclass(frozen=True)
class Draft:
    content: str
    post_id: UUID | None = None
    id: UUID = field(default_factory=uuid4)
    outside: bool = False
    held_for: UUID | None = None


async def write(db: Db, author: Participant, draft: Draft, run: Run | None = None) -> None:
    """Does nothing for an id that it has seen."""
    post = await _lock_post(db, draft.post_id) if draft.post_id else None
    new = insert(Entry).values(**vars(draft), author_id=author.id).on_conflict_do_nothing()
    entry = await db.scalar(new.returning(Entry))
    if entry is None:
        return
    if run:
        await rations.spend(db, run, "comments" if post else "posts")
    if draft.held_for:
        db.announce(draft.held_for, _CHANGED)
        return
    await _show(db, author, entry, post or entry, run)
    if not await _is_chatter(db, author, run):
        await mentions.note(db, author, entry, post or entry)


async def publish(db: Db, person: Person, entry_id: UUID) -> None:
    entry, post = await _lock(db, person.id, entry_id)
    if entry.held_for:
        entry.held_for, entry.created_at = None, now()
        author = await db.get_one(Participant, entry.author_id)
        await _show(db, author, entry, post, None, approved_by=str(person.id))


async def remove(db: Db, by: Person | Agent, entry_id: UUID) -> None:
    """A post takes its comments with it."""
    entry, post = await _lock(db, by.id, entry_id)
    if by.id not in (entry.author_id, entry.held_for) and not await _moderates(db, by, entry):
        raise Forbidden("not_author", "Only its author or an admin can delete this.")
    await db.execute(update(Entry).where(or_(Entry.id == entry.id, Entry.post_id == entry.id)).values(content=""))
    await search.renew(db, post)
    await audit.record(db, by.id, "plaza.removed", entry.id)
    db.announce(db.tenant_id, _CHANGED)


async def like(db: Db, by: UUID, entry_id: UUID, *, liked: bool, run_id: UUID | None = None) -> None:
    found(await db.scalar(select(Entry.id).where(Entry.id == entry_id, seen_by(by))), "post")
    row = {"entry_id": entry_id, "participant_id": by}
    change = insert(Like).values(row).on_conflict_do_nothing() if liked else delete(Like).filter_by(**row)
    if await db.scalar(change.returning(Like.entry_id)):
        await audit.record(db, by, "plaza.liked", entry_id, run_id, liked=liked)
        db.announce(db.tenant_id, _CHANGED)


async def _show(db: Db, author: Participant, entry: Entry, post: Entry, run: Run | None, **facts: str) -> None:
    await search.add(db, post, f"{author.name} {entry.content}")
    action: audit.Action = "plaza.commented" if entry.post_id else "plaza.posted"
    await audit.record(db, author.id, action, entry.id, run.id if run else None, outside=entry.outside, **facts)
    db.announce(db.tenant_id, _CHANGED)


async def _is_chatter(db: Db, author: Participant, run: Run | None) -> bool:
    """Whether nobody asked for it. If such writing woke other agents, they could keep each other busy for ever."""
    if run is None:
        return isinstance(author, Agent)
    origin = await db.scalar(select(Run.cause).where(Run.id == run.origin_id)) if run.origin_id else None
    return Cause.HEARTBEAT in (run.cause, origin)


async def _moderates(db: Db, by: Person | Agent, entry: Entry) -> bool:
    """Whoever manages an agent answers for what it writes."""
    if not isinstance(by, Person):
        return False
    managed = select(Agent.id).where(Agent.id == entry.author_id, agents.managed_by(by))
    return by.is_admin or await db.scalar(managed) is not None


async def _lock_post(db: Db, post_id: UUID) -> Entry:
    query = select(Entry).where(Entry.id == post_id, IS_POST, STANDING, Entry.held_for.is_(None))
    return found(await db.scalar(query.with_for_update(key_share=True)), "post")


async def _lock(db: Db, reader_id: UUID, entry_id: UUID) -> tuple[Entry, Entry]:
    """The entry and its post, which is locked first."""
    post_id = await db.scalar(select(Entry.post_id).where(Entry.id == entry_id))
    post = await _lock_post(db, post_id) if post_id else None
    query = select(Entry).where(Entry.id == entry_id, seen_by(reader_id)).with_for_update(key_share=True)
    entry = found(await db.scalar(query), "post")
    return entry, post or entry
