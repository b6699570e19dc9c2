from uuid import UUID

from staffroom_cloud.kit.schemas import In, Label, Name, Out
from staffroom_shared.skills.showing import shown_text


class Described(Out):
    name: str
    description: str = ""
    description_zh: str = ""


class SkillOut(Described):
    digest: str
    id: UUID | None = None
    """None for a built-in one."""
    added_by: str | None = None


class ShownFile(Out):
    path: str
    size: int
    text: str | None
    """None if it is not text. Invisible characters are spelt out."""

    @classmethod
    def showing(cls, path: str, data: bytes) -> "ShownFile":
        return cls(path=path, size=len(data), text=shown_text(path, data))


class SkillContents(SkillOut):
    needs: list[str]
    """The programs and environment variables that its author counts on."""
    files: list[ShownFile]


class Skipped(Out):
    path: str
    code: str
    reason: str


class Uploaded(Out):
    added: list[str]
    skipped: list[Skipped]


class InstalledSkill(Described):
    path: str
    shared: bool
    """If not, it is only in the caller's own conversations."""
    code: str | None = None
    reason: str | None = None
    """Why it does not load."""


class Installation(In):
    name: Name
    digest: Label | None = None
    """Of the contents that were read. If the library's have changed since, nothing is installed."""
    replace: bool = False


class SkillRef(In):
    path: str
