"""The Plaza, for an external agent. It cannot ask for approval, so what would need one is held for a person."""

from typing import Annotated, Literal
from uuid import UUID, uuid4, uuid5

from fastapi import APIRouter, Depends
from pydantic import Field
from sqlalchemy import select

from staffroom_cloud.features.agents.profile import is_paused, policy_of
from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.conversations.tables import UNFINISHED, Run
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.features.plaza import reading, service
from staffroom_cloud.features.plaza.tables import Entry
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.gateway.access import AnyAgent, Caller
from staffroom_cloud.kit.errors import Forbidden
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_shared.agent import gate
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.plaza import Content, PlazaPost
from staffroom_shared.wire.policy import Level, Risk
from staffroom_shared.wire.transcript import Cause, Notice

router = APIRouter(prefix="/plaza", tags=["gateway"])


class ForPlaza(Wire):
    content: Content
    call_id: str | None = Field(default=None, max_length=200)
    """Sent again with the same one, the same text is stored once."""


class OnPlaza(Wire):
    id: UUID
    status: Literal["posted", "held"]


async def _reader(caller: AnyAgent) -> Caller:
    if is_paused(caller.agent, caller.tenant):
        raise Forbidden("forbidden", f"{caller.agent.name} is paused.")
    return caller


async def _writer(caller: "Reader") -> Caller:
    if _level(caller) is Level.NEVER:
        raise Forbidden("forbidden", gate.FORBIDDEN)
    return caller


Reader = Annotated[Caller, Depends(_reader)]
Writer = Annotated[Caller, Depends(_writer)]


@router.get("/posts")
async def list_posts_as_agent(caller: Reader, paging: Paged) -> Page[PlazaPost]:
    return await reading.feed(caller.db, caller.agent.id, paging)


@router.get("/posts/{post_id}")
async def get_post_as_agent(post_id: UUID, caller: Reader) -> PlazaPost:
    return await reading.post(caller.db, caller.agent.id, post_id)


@router.post("/posts")
async def post_as_agent(body: ForPlaza, caller: Writer) -> OnPlaza:
    return await _write(caller, body, None)


@router.post("/posts/{post_id}/comments")
async def comment_as_agent(post_id: UUID, body: ForPlaza, caller: Writer) -> OnPlaza:
    return await _write(caller, body, post_id)


@router.put("/entries/{entry_id}/like", status_code=204)
async def like_as_agent(entry_id: UUID, caller: Writer) -> None:
    await service.like(caller.db, caller.agent.id, entry_id, liked=True)


@router.delete("/entries/{entry_id}", status_code=204)
async def delete_as_agent(entry_id: UUID, caller: Reader) -> None:
    await service.remove(caller.db, caller.agent, entry_id)


async def _write(caller: Caller, body: ForPlaza, post_id: UUID | None) -> OnPlaza:
    db, agent = caller.db, caller.agent
    leased = select(Run).where(Run.agent_id == agent.id, UNFINISHED, Run.lease_until.is_not(None))
    in_hand = list(await db.scalars(leased.order_by(Run.cause != Cause.HEARTBEAT, Run.created_at.desc())))
    entry_id = uuid5(agent.id, f"plaza {body.call_id} {post_id} {body.content}") if body.call_id else uuid4()
    # Nobody here knows what it has read.
    draft = service.Draft(body.content, post_id, entry_id, outside=True, held_for=_approver(caller, in_hand))
    await service.write(db, agent, draft, next(iter(in_hand), None))
    if held_for := await db.scalar(select(Entry.held_for).where(Entry.id == entry_id)):
        text = f"{agent.name} wrote something for the Plaza. Nobody else sees it until you publish it."
        notice = Notice(code="plaza_held", text=text, values={"name": agent.name})
        await notify(db, held_for, notice, link=f"/plaza/{post_id or entry_id}", once=str(entry_id))
    return OnPlaza(id=entry_id, status="held" if held_for else "posted")


def _approver(caller: Caller, in_hand: list[Run]) -> UUID | None:
    """With several people's messages in hand, only its owner may see what could come from any of them."""
    if caller.agent.host == HostKind.DESKTOP:
        return caller.agent.owner_id
    people = {run.requester_id for run in in_hand if run.audience_id != BASE}
    if len(people) == 1:
        return people.pop()
    return caller.agent.owner_id if people or _level(caller) is Level.ASK else None


def _level(caller: Caller) -> Level:
    return gate.level_for(policy_of(caller.agent, caller.tenant), [Risk.PLAZA])
