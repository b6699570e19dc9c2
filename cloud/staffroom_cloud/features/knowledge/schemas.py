from uuid import UUID

from pydantic import Field

from staffroom_cloud.kit.schemas import In, Name, Out, Paragraph


class Access(In):
    department_ids: list[UUID] = Field(default=[], max_length=200)
    """They read it, and so do the departments below them."""
    editor_ids: list[UUID] = Field(default=[], max_length=200)
    """They read and change it, as admins do."""


class NewFolder(Access):
    name: Name


class FolderOut(Out):
    id: UUID
    """Of its volume."""


class NewProfile(In):
    text: Paragraph


class ProfileOut(Out):
    text: str
