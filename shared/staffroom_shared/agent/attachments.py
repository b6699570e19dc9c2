from dataclasses import dataclass

from staffroom_shared.tools.context import Company
from staffroom_shared.wire.attachments import FetchAttachment, KeepAttachment
from staffroom_shared.wire.transcript import Attachment


@dataclass(frozen=True)
class CompanyAttachments:
    """Those of a conversation that the cloud holds."""

    company: Company

    async def fetch(self, attachment: Attachment) -> bytes:
        return (await self.company.ask(FetchAttachment(id=attachment.id))).data

    async def keep(self, name: str, data: bytes) -> Attachment:
        return await self.company.ask(KeepAttachment(name=name, data=data))
