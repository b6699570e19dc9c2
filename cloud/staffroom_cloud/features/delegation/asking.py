"""One agent gives another a task, from whichever host."""

from dataclasses import dataclass
from uuid import UUID, uuid5

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.chat import attachments
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import Lineage, Message
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, EntryRow, Run
from staffroom_cloud.features.delegation import rights
from staffroom_cloud.features.hops.service import may_pass_on
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.features.volumes import storage
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_shared.wire.colleagues import SentFile
from staffroom_shared.wire.transcript import Cause, Occasion, Said


class TooManyHops(Conflict):
    """For the caller of `assign` to raise once it has committed, so that the owner's notice stays."""

    def __init__(self) -> None:
        advice = "Do not pass it on. Answer with what you have."
        super().__init__("too_many_hops", f"This request has passed between agents as often as it may. {advice}")


@dataclass(frozen=True)
class Request:
    id: UUID
    sender: Agent
    run: Run | None
    """None if an external agent asks of its own accord, which is for its owner."""
    lineage: Lineage
    text: str
    exposed: bool
    file: SentFile | None = None
    chat_id: UUID | None = None
    """As the sender's host knows it, which for a chat in the desktop app the cloud does not."""

    @property
    def requester_id(self) -> UUID:
        return self.run.requester_id if self.run else self.sender.owner_id


async def assign(db: Db, request: Request, link: Relationship) -> Agent | None:
    """The recipient, which has the task once however often this is repeated. None past the hop limit."""
    recipient, manages = await rights.reach(db, link, request.requester_id, request.run)
    if request.file:
        await storage.admit(db, len(request.file.data))
    home = await _home(db, request, recipient)
    if await db.get(Task, request.id):
        return recipient
    if request.run and not await db.scalar(select(Run.id).where(Run.id == request.run.id, UNFINISHED)):
        raise Conflict("run_over", "This run is over.")
    if is_paused(recipient, await db.get_one(Tenant, db.tenant_id)):
        raise Conflict("paused", f"{recipient.name} is paused, and takes no work for now.")
    if not await may_pass_on(db, request.lineage, request.sender):
        return None
    audience_id = rights.inherited_audience(request.sender, request.run, manages_recipient=manages)
    # One for each chat, person and audience: a follow-up has its context, and nobody else's.
    exchange_id = uuid5(home.id, f"{recipient.id} {request.requester_id} {audience_id}")
    exchange = await _locked(db, exchange_id, recipient.id, request.sender.id)
    await _hand_over(db, request, recipient, exchange, audience_id or exchange.id)
    db.add(
        Task(
            id=request.id,
            origin_id=request.lineage.origin_id or request.id,
            parent_id=request.run.reply_to if request.run else None,
            asking_run_id=request.run.id if request.run else None,
            home_id=home.id,
            exchange_id=exchange.id,
        )
    )
    return recipient


async def said_of(db: Db, run_id: UUID) -> Said | None:
    """None if it was deleted, or stayed on a laptop."""
    entries = await transcript.where(db, EntryRow.run_id == run_id, EntryRow.kind == "said")
    return next((entry.body for entry in entries if entry.body.kind == "said"), None)


async def _hand_over(db: Db, request: Request, recipient: Agent, exchange: Conversation, audience_id: UUID) -> None:
    files = []
    if file := request.file:
        await rights.check_takes_files(db, request.sender, recipient, audience_id)
        files.append(await attachments.store(db, exchange.id, audience_id, file.name, file.data, request.id))
    public = conversations.is_public(recipient, audience_id) and conversations.is_public(request.sender, audience_id)
    if public and request.run:
        asked = await said_of(db, request.run.id)
        public = bool(asked and asked.occasion.public)
    outside = request.exposed or request.sender.host == HostKind.EXTERNAL
    message = Message(
        request.sender,
        request.text,
        request.requester_id,
        request.id,
        occasion=Occasion(cause=Cause.DELEGATION, outside=outside, public=public, task_id=request.id),
        lineage=request.lineage,
        audience_id=audience_id,
        reply_to=request.id,
        attachments=files,
    )
    await conversations.post(db, exchange, recipient, message)


async def _home(db: Db, request: Request, recipient: Agent) -> Conversation:
    """Locked, so that neither a retry nor Stop can overtake this request."""
    sender = request.sender
    if request.run and request.run.conversation_id:
        return await db.get_one(Conversation, request.run.conversation_id, with_for_update={"key_share": True})
    peer_id = sender.id if request.run else recipient.id
    home_id = uuid5(sender.id, f"{request.requester_id} {peer_id} {request.chat_id}")
    return await _locked(db, home_id, sender.id, peer_id)


async def _locked(db: Db, conversation_id: UUID, agent_id: UUID, peer_id: UUID) -> Conversation:
    new = insert(Conversation).values(id=conversation_id, agent_id=agent_id, peer_id=peer_id)
    upsert = new.on_conflict_do_update(index_elements=["id"], set_={"deleted": False})
    return (await db.scalars(upsert.returning(Conversation))).one()
