"""MCP servers are connected from the company's server, for every host."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.transcript import Image

PREFIX = "mcp_"
"""No built-in tool's name starts with it."""
MAX_NAME_CHARS = 64
NAME_PATTERN = rf"^{PREFIX}[a-zA-Z0-9_-]{{1,{MAX_NAME_CHARS - len(PREFIX)}}}$"

WireName = Annotated[str, StringConstraints(pattern=NAME_PATTERN)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00]*$")]


class McpTool(Wire):
    name: str
    server: str
    own_name: str
    """What its server calls it."""
    description: str
    parameters: dict[str, Any]
    risk: Risk
    fingerprint: str


class McpTools(Wire):
    tools: list[McpTool]


class McpResult(Wire):
    text: str
    images: list[Image] = []
    files: dict[str, bytes] = {}
    """What is neither text nor an image, by file name."""


class ListMcpTools(Errand[McpTools]):
    name: WireName | None = None


class PreviewMcpCall(Errand[McpResult]):
    """Checks the arguments, so that nobody is asked to approve a call that cannot be made."""

    name: WireName
    arguments: dict[str, Any]


class CallMcpTool(Errand[McpResult]):
    name: WireName
    arguments: dict[str, Any]
    fingerprint: str
    classed: Risk
    """With the fingerprint, the tool as the gate knew it. If it is another by now, it is not called."""


class ImportMcpServer(Errand[McpResult]):
    risk = Risk.CONNECT

    url: str
    name: str
    headers: dict[str, str] = Field(max_length=50)


class DiscoverMcpServers(Errand[McpResult]):
    risk = Risk.WEB

    query: Words
