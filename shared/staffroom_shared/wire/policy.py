"""The rules that the gate applies."""

from enum import StrEnum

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


class Policy(Wire):
    floor: dict[Risk, Level] = {}
    """The company's minimum for every agent."""
    autonomy: dict[Risk, Level] = {}
    """This agent's own settings. A class that is not named has its default."""
    paused: bool = False


class Profile(Wire):
    """Who an agent is, as its host needs to know it."""

    name: str
    company: str
    about: str = ""
    """The company, in its own words."""
    job: str
    max_tool_rounds: int
    daily_rollover: bool = False
    idle_rollover_minutes: int | None = None
    policy: Policy
