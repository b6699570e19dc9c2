from datetime import datetime
from enum import StrEnum
from uuid import UUID

from pydantic import Field

from staffroom_cloud.features.volumes.tables import VolumeKind
from staffroom_cloud.kit.schemas import In, Out
from staffroom_shared.agent.briefing import MAX_FILE_CHARS
from staffroom_shared.files.paths import BRIEFING_FILES
from staffroom_shared.wire.sync import AgentRef


class Scope(StrEnum):
    PERSONAL = "personal"
    SHARED = "shared"


class VolumeOut(Out):
    id: UUID
    name: str
    kind: VolumeKind
    file_count: int
    agent_id: UUID | None
    agent_name: str
    """Whose workspace it is, or whose laptop it is mirrored from. Empty for knowledge."""
    can_change_shared: bool
    """Whether the caller may change the files that everyone sees. Nobody can change a mirror's."""
    mount: str | None
    """Where agents see a part of the knowledge base."""
    department_ids: list[UUID]
    editor_ids: list[UUID]
    shared_with: list[AgentRef]
    """The agents that may read a mirror."""
    prompt_files: tuple[str, ...] = BRIEFING_FILES
    """The files of a workspace, in any letter case, whose text goes into every prompt."""
    prompt_chars: int = MAX_FILE_CHARS
    """Where the prompt cuts each of them."""


class Sharing(In):
    share_with: list[UUID] = Field(max_length=1000)


class EntryOut(Out):
    name: str
    path: str
    is_folder: bool
    size: int
    changed_at: datetime
    shared: bool
    """False if it is, or holds, something that only the caller sees."""
    revision: int


class SavedOut(EntryOut):
    warning: str | None
    """Set if it was saved whole, but is too long for the employee's prompt, or is knowledge that cannot be read."""


class VersionOut(Out):
    path: str
    revision: int
    size: int
    deleted: bool
    shared: bool
    author_name: str
    run_id: UUID | None
    created_at: datetime


class Restoration(In):
    revision: int = Field(ge=1, lt=2**63)


class FileRef(In):
    path: str
