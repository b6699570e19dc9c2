"""The files of a conversation that the cloud holds."""

from uuid import UUID

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.transcript import Attachment


class Content(Wire):
    data: bytes


class FetchAttachment(Errand[Content]):
    id: UUID


class KeepAttachment(Errand[Attachment]):
    name: str
    data: bytes
