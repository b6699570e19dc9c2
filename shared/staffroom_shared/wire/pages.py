"""Publishing a page."""

from typing import Annotated, ClassVar
from uuid import UUID

from pydantic import Field

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

MAX_PAGE_BYTES = 8 << 20

_ONE_LINE = r"^[^\x00\n]+$"


class Published(Wire):
    link: str
    """Only its path, from a worker that does not know the server's address."""


class PublishPage(Errand[Published]):
    risk: ClassVar[Risk] = Risk.PUBLISH

    call_id: UUID
    """Asked again for the same call, the server gives the same link."""
    path: Annotated[str, Field(max_length=1024, pattern=_ONE_LINE)]
    title: Annotated[str, Field(max_length=200, pattern=_ONE_LINE)]
    html: Annotated[bytes, Field(max_length=MAX_PAGE_BYTES)]
