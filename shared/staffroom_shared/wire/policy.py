"""The rules that the gate applies."""

from enum import StrEnum
from typing import Literal
from uuid import UUID

from staffroom_shared.wire.base import Wire


class Level(StrEnum):
    """How freely an agent may act. Sorts from the freest to the strictest."""

    LOG = "L1"
    TELL = "L2"
    ASK = "L3"
    NEVER = "L4"


class Risk(StrEnum):
    READ = "read"
    WRITE = "write"
    DELETE = "delete"
    INSTRUCT = "instruct"
    """Changing the files that tell the agent how to behave."""
    CODE = "code"
    WEB = "web"
    """Searching, and reading public pages."""
    DELEGATE = "delegate"
    MESSAGE = "message"
    """Writing to a colleague, a person or an agent."""
    PLAZA = "plaza"
    SCHEDULE = "schedule"
    """Setting its own triggers."""
    OUTWARD = "outward"
    """Sending something of the company's to the outside."""
    PUBLISH = "publish"
    CONNECT = "connect"
    """Adding an MCP server."""
    UNCLASSED = "unclassed"
    """An MCP tool that no admin has put in a class."""


Source = Literal[
    "default",
    "class",
    "tool",
    "permission",
    "private",
    "outside",
    "guest",
    "floor",
    "tool_floor",
    "manager",
    "access",
    "paused",
]
"""Where a level comes from. Of two that give the same, the later is named, since it is the harder to lift."""


class Rule(Wire):
    """A level, and why a call has it."""

    level: Level
    source: Source
    risk: Risk | None = None
    """The class that it is about, unless it is about the whole call."""
    permission_id: UUID | None = None

    @property
    def can_be_waived(self) -> bool:
        """By a standing permission. Only the agent's own settings can."""
        return self.level is Level.ASK and self.source in ("default", "class", "tool")


class Policy(Wire):
    floor: dict[Risk, Level] = {}
    """The company's minimum for every agent."""
    tool_floor: dict[str, Level] = {}
    needs_manager: list[Risk] = []
    """The classes for which the requester's manager must agree too."""
    autonomy: dict[Risk, Level] = {}
    """This agent's own settings. A class that is not named has its default."""
    tool_autonomy: dict[str, Level] = {}
    """These stand in for the agent's setting for the tool's own class."""
    paused: bool = False


class Profile(Wire):
    """Who an agent is, as its host needs to know it."""

    name: str
    company: str
    about: str = ""
    """The company, in its own words."""
    instructions: str = ""
    """The company's, for every agent."""
    job: str
    max_tool_rounds: int
    daily_rollover: bool = False
    idle_rollover_minutes: int | None = None
    policy: Policy
