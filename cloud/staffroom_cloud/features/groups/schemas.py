from datetime import datetime
from uuid import UUID

from pydantic import Field

from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.kit.paging import Page
from staffroom_cloud.kit.schemas import In, Name, Out
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.transcript import Attachment, Notice

MAX_MEMBERS = 200
MAX_POST_CHARS = 40_000


class Post(Wire):
    text: str = ""
    notice: Notice | None = None
    attachments: tuple[Attachment, ...] = ()
    outside: bool = False
    """Whether outside content may have shaped it. Whoever is given it is then exposed too."""


class NewGroup(In):
    name: Name
    member_ids: list[UUID] = Field(default=[], max_length=MAX_MEMBERS)
    """People and employees. The caller is one anyway."""


class GroupChange(In):
    name: Name


class NewMembers(In):
    member_ids: list[UUID] = Field(max_length=MAX_MEMBERS)


class NewPost(In):
    text: str = Field(pattern=r"\S", max_length=MAX_POST_CHARS)


class Seen(In):
    seq: int = Field(ge=0, lt=2**31)


class GroupOut(Out):
    id: UUID
    name: str
    owner_id: UUID
    unread: int
    updated_at: datetime


class MemberOut(Out):
    id: UUID
    name: str
    is_agent: bool


class GroupWithMembers(GroupOut):
    members: list[MemberOut]


class GroupMessageOut(Out):
    id: UUID
    seq: int
    author_id: UUID
    author_name: str
    by_agent: bool
    text: str
    notice: Notice | None
    attachments: tuple[Attachment, ...]
    run_id: UUID | None
    created_at: datetime


class Work(Out):
    run_id: UUID
    agent_name: str
    status: RunStatus


class GroupMessages(Page[GroupMessageOut]):
    """The latest, oldest first. The cursor leads to earlier ones."""

    working: list[Work]
