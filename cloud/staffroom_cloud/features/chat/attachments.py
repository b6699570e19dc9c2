"""The files that go with messages, in either direction."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select, update

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.conversations.tables import AttachmentRow, Conversation
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.volumes import content, storage
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, Invalid, NotFound, found
from staffroom_shared.files.paths import BadPath, attachment_name
from staffroom_shared.files.workspace import MAX_READ_BYTES
from staffroom_shared.wire.attachments import Content, FetchAttachment, KeepAttachment
from staffroom_shared.wire.transcript import Attachment, Cause


async def upload(db: Db, conversation: Conversation, name: str, data: bytes) -> Attachment:
    agent = await db.get_one(Agent, conversation.agent_id)
    if agent.host == HostKind.EXTERNAL:
        raise Forbidden("takes_no_files", f"{agent.name} is an outside agent, and takes only text.")
    if agent.host == HostKind.DESKTOP and agent.owner_id != conversation.peer_id:
        raise Forbidden("not_your_laptop", "Only a laptop's owner can put files on it.")
    await storage.admit(db, len(data))
    return await store(db, conversation.id, conversation.peer_id, name, data)


async def claim(db: Db, conversation: Conversation, ids: Sequence[UUID], message_id: UUID) -> list[Attachment]:
    """Uploads become a message's, once."""
    if not ids:
        return []
    unsent = (
        AttachmentRow.conversation_id == conversation.id,
        AttachmentRow.id.in_(ids),
        AttachmentRow.run_id.is_(None),
    )
    rows = await db.scalars(update(AttachmentRow).where(*unsent).values(run_id=message_id).returning(AttachmentRow))
    claimed = {row.id: _described(row) for row in rows}
    if claimed.keys() != set(ids):
        raise NotFound("attachment")
    return [claimed[key] for key in dict.fromkeys(ids)]


async def read(db: Db, conversation_id: UUID | None, attachment_id: UUID) -> tuple[str, bytes]:
    its = select(AttachmentRow).where(
        AttachmentRow.id == attachment_id, AttachmentRow.conversation_id == conversation_id
    )
    row = found(await db.scalar(its), "attachment")
    return row.name, (await content.read(db, [row.chunks]))[0]


async def copy(db: Db, source_id: UUID, ids: Sequence[UUID], conversation_id: UUID, run_id: UUID) -> list[Attachment]:
    """From one conversation to a message in another. A laptop wrote some of these ids, so each is held to its own."""
    theirs = select(AttachmentRow).where(AttachmentRow.conversation_id == source_id, AttachmentRow.id.in_(ids))
    copies = [
        AttachmentRow(conversation_id=conversation_id, run_id=run_id, name=row.name, size=row.size, chunks=row.chunks)
        for row in (await db.scalars(theirs.order_by(AttachmentRow.created_at)) if ids else ())
    ]
    return [_described(await db.insert(row)) for row in copies]


async def store(
    db: Db, conversation_id: UUID, holder_id: UUID, name: str, data: bytes, run_id: UUID | None = None
) -> Attachment:
    """The caller has had it admitted to storage, before locking any conversation."""
    if len(data) > MAX_READ_BYTES:
        raise Invalid("attachment_too_large", f"An attachment can be at most {MAX_READ_BYTES >> 20} MB.")
    try:
        name = attachment_name(name)
    except BadPath as cause:
        raise Invalid("invalid", f"name: {cause}") from cause
    stored = await content.store(db, holder_id, data)
    row = AttachmentRow(conversation_id=conversation_id, run_id=run_id, name=name, size=len(data), chunks=stored.chunks)
    return _described(await db.insert(row))


def _described(row: AttachmentRow) -> Attachment:
    return Attachment(id=row.id, name=row.name, size=row.size)


async def _fetch(asker: Asker, errand: FetchAttachment) -> Content:
    async with asker.begin() as db:
        return Content(data=(await read(db, asker.run.conversation_id, errand.id))[1])


async def _keep(asker: Asker, errand: KeepAttachment) -> Attachment:
    run = asker.run
    if run.conversation_id is None or not (
        run.reply_to or run.audience_id == run.requester_id or run.cause == Cause.GROUP
    ):
        raise Forbidden("takes_no_files", "No person reads this conversation, so nothing can be attached to it.")
    async with asker.begin() as db:
        await storage.admit(db, len(errand.data))
        return await store(db, run.conversation_id, run.audience_id, errand.name, errand.data, run.id)


HANDLERS: Handlers = {FetchAttachment: _fetch, KeepAttachment: _keep}
