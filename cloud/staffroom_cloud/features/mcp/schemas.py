from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, StringConstraints

from staffroom_cloud.features.mcp.tables import Flaw, Transport
from staffroom_cloud.kit.schemas import In, Name, Out
from staffroom_shared.wire.policy import Level, Risk

DEFAULT_TIMEOUT_SECONDS = 60
OFFICIAL_REGISTRY = "https://registry.modelcontextprotocol.io"

Address = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=8000, pattern=r"^[^\x00]*$"),
    Field(description="A URL, or for stdio a command line."),
]
Values = Annotated[
    dict[
        Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)],
        Annotated[str, StringConstraints(strip_whitespace=True, max_length=16_000, pattern=r"^[^\x00]*$")] | None,
    ],
    Field(max_length=100, description="Headers, or for stdio the environment. Null keeps a stored value."),
]
Timeout = Annotated[int, Field(ge=1, le=180)]
AgentIds = Annotated[list[UUID], Field(max_length=10_000)]
ToolClass = Literal["unclassed", "read", "write", "delete", "code", "web", "outward", "publish"]


class Audience(In):
    for_everyone: bool = False
    agent_ids: AgentIds = []


class NewMcpServer(Audience):
    name: Name
    address: Address
    transport: Transport = Transport.HTTP
    values: Values = {}
    timeout_seconds: Timeout = DEFAULT_TIMEOUT_SECONDS


class PastedMcpServers(Audience):
    config: Annotated[str, StringConstraints(max_length=200_000, pattern=r"^[^\x00]*$")]
    """JSON with `mcpServers`, as a server's README gives it."""


class McpServerChange(Audience):
    name: Name = ""
    address: Address = ""
    values: Values = {}
    timeout_seconds: Timeout = DEFAULT_TIMEOUT_SECONDS


class McpServerOut(Out):
    id: UUID
    name: str
    transport: Transport
    address: str
    """A query shows as `?…`. A command line is only for a platform admin to see."""
    value_names: list[str]
    timeout_seconds: int
    for_everyone: bool
    agent_ids: list[UUID]
    imported_by: UUID | None
    status: Literal["connecting", "working", "failing"]
    error: str | None
    checked_at: datetime | None
    tool_count: int
    unclassed_count: int
    left_out_count: int


class McpToolOut(Out):
    id: UUID
    name: str
    own_name: str
    description: str
    parameters: dict[str, Any]
    fingerprint: str
    risk: Risk
    suggested: Risk | None
    lost_class: bool
    enabled: bool
    flaw: Flaw | None


class McpToolChange(In):
    mcp_tool_id: UUID
    fingerprint: Annotated[str, StringConstraints(max_length=64, pattern=r"^\w*$")] | None = None
    """Of the definition that the admin read. If the tool has changed since, nothing is saved."""
    risk: ToolClass = "unclassed"
    enabled: bool = True


class McpToolChanges(In):
    tools: list[McpToolChange] = Field(max_length=2002)


class EmployeeMcpTool(Out):
    id: UUID
    own_name: str
    description: str
    server_id: UUID
    server_name: str
    server_failing: bool
    risk: Risk
    level: Level


class McpRegistry(In):
    enabled: bool
    url: Address = OFFICIAL_REGISTRY


class McpRegistryOut(Out):
    enabled: bool
    url: str
