"""The files of a chat in the app, which stay on the laptop like its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID, uuid4

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.store import Store
from staffroom_shared.agent.attachments import CompanyAttachments
from staffroom_shared.files.paths import BadPath, attachment_name
from staffroom_shared.files.workspace import MAX_READ_BYTES
from staffroom_shared.tools.context import Company
from staffroom_shared.wire.transcript import MAX_ATTACHMENTS, Attachment


@dataclass(frozen=True)
class LocalAttachments:
    store: Store
    run_id: UUID
    company: Company

    async def fetch(self, attachment: Attachment) -> bytes:
        data = await self.store.attachment(attachment.id)
        if data is None:
            # A colleague sent it with an answer.
            data = await CompanyAttachments(self.company).fetch(attachment)
            await self.store.attach(attachment.id, self.run_id, data)
        return data

    async def keep(self, name: str, data: bytes) -> Attachment:
        attachment = Attachment(id=uuid4(), name=name, size=len(data))
        await self.store.attach(attachment.id, self.run_id, data)
        return attachment


def read_all(paths: Sequence[Path]) -> dict[Attachment, bytes]:
    if len(paths) > MAX_ATTACHMENTS:
        raise Trouble("too_many_attachments", f"A message can have {MAX_ATTACHMENTS} attachments.")
    return dict(map(_read, paths))


def _read(path: Path) -> tuple[Attachment, bytes]:
    try:
        if not path.is_file():
            raise Trouble("bad_attachment", f"{path} is not a file.")
        if path.stat().st_size > MAX_READ_BYTES:
            raise Trouble(
                "attachment_too_large", f"{path.name} is over the {MAX_READ_BYTES >> 20} MB of an attachment."
            )
        data = path.read_bytes()
        return Attachment(id=uuid4(), name=attachment_name(path.name), size=len(data)), data
    except (OSError, BadPath) as cause:
        raise Trouble("bad_attachment", f"{path} cannot be attached: {getattr(cause, 'strerror', cause)}") from cause
