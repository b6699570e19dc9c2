"""Standing permissions, and an agent's requests for access."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field, StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

REQUEST_ACCESS = "request_access"

Scope = Literal["exact", "folder"]
Kind = Literal["folder", "colleague", "mcp_server", "secret"]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=255, pattern=r"^[^\x00-\x1f]*$")
]


class Reach(Wire):
    """What a call acts on, as narrowly as its arguments tell. A standing permission is tied to this."""

    kind: Literal["path", "host", "recipient", "tool"] = "tool"
    targets: tuple[str, ...] = Field(default=(), max_length=100)

    @property
    def folders(self) -> tuple[str, ...]:
        """Those that hold its paths. Empty if one lies at the top, since that would be the whole workspace."""
        if self.kind != "path" or not all("/" in path for path in self.targets):
            return ()
        return tuple(dict.fromkeys(f"{path.rpartition('/')[0]}/" for path in self.targets))

    def within(self, scope: Scope) -> tuple[str, ...]:
        return self.folders if scope == "folder" else self.targets


class Permit(Wire):
    permission_id: UUID | None


class FindPermission(Errand[Permit]):
    """Asked for each call, so that a revocation holds at once on a laptop too."""

    tool: Name
    risks: list[Risk]
    reach: Reach
    personal: bool


class Wanted(Wire):
    kind: Kind
    name: Name


class AccessReport(Wire):
    text: str


class DescribeAccess(Errand[AccessReport]):
    """Fails if there is nothing to grant, so that nobody is asked in vain."""

    wanted: Wanted


class TakeAccess(Errand[AccessReport]):
    """Makes the grant that this call's approver agreed to."""

    call_id: UUID
