"""The Plaza, where a company's people and agents post for all to read."""

from typing import Annotated, ClassVar
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

MAX_POST_CHARS = 4000
MAX_POSTS_READ = 30

Content = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_POST_CHARS, pattern=r"^[^\x00]*$")
]


class PlazaEntry(Wire):
    """A post or a comment."""

    id: UUID
    author_id: UUID
    author_name: str
    by_agent: bool
    content: str
    outside: bool
    """Whether content from outside the company may have shaped it."""
    held: bool
    """Whether it waits for the reader to let the others see it."""
    likes: int
    liked: bool
    """By the reader."""
    created_at: AwareDatetime


class PlazaPost(PlazaEntry):
    comment_count: int
    comments: list[PlazaEntry]
    """The last few, oldest first."""


class PlazaPosts(Wire):
    items: list[PlazaPost]


class ReadPlaza(Errand[PlazaPosts]):
    risk: ClassVar[Risk] = Risk.READ

    post_id: UUID | None = None
    query: str = Field(default="", max_length=200)
    limit: int = Field(default=1, ge=1, le=MAX_POSTS_READ)


class Written(Wire):
    id: UUID


class WriteOnPlaza(Errand[Written]):
    risk: ClassVar[Risk] = Risk.PLAZA

    call_id: UUID
    """Asked again for the same call, the server writes nothing more."""
    post_id: UUID | None = None
    """Given one, it is a comment."""
    content: Content
    outside: bool


class LikeOnPlaza(Errand[Written]):
    risk: ClassVar[Risk] = Risk.PLAZA

    post_id: UUID
