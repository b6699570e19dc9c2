from typing import Literal
from uuid import UUID

from pydantic import Field

from staffroom_cloud.features.agents.tables import HostKind, Visibility
from staffroom_cloud.features.skills.schemas import ShownFile
from staffroom_cloud.kit.schemas import In, Name, Out, Paragraph
from staffroom_shared.wire.policy import Level, Risk

Limit = Literal["max_tool_rounds", "max_llm_calls_per_day"]


class TemplateWords(Out):
    name: str
    blurb: str
    job: str


class TemplateOut(Out):
    id: str
    en: TemplateWords
    zh: TemplateWords
    skills: list[str]


class Cloning(In):
    name: Name
    host: HostKind | None = None
    """By default the original's."""
    visibility: Visibility = Visibility.PRIVATE
    department_ids: list[UUID] = Field(default=[], max_length=200)
    memory: bool = False
    files: bool = True
    """The shared files that are neither instructions nor memory."""


class Importing(In):
    preview: bool = False
    """Answers with what the archive holds, and hires nobody."""
    name: Name | None = None
    job: Paragraph | None = None
    host: HostKind = HostKind.CLOUD
    visibility: Visibility = Visibility.PRIVATE
    department_ids: list[UUID] = Field(default=[], max_length=200)
    owner_id: UUID | None = None
    loosen: bool = False
    """Takes the archive's freer autonomy and higher limits too, as far as the caller could set them."""


class RaisedLimit(Out):
    name: Limit
    value: int
    allowed: bool


class ArchiveContents(Out):
    name: str
    job: str
    instructions: list[ShownFile]
    """Its soul, its skills and their scripts, in full."""
    memory: list[ShownFile]
    files: dict[str, int]
    """The size of each other file."""
    freer: dict[Risk, Level]
    """Where it asks for more freedom than a new employee has."""
    raised: list[RaisedLimit]
