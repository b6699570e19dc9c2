"""The tools of MCP servers, and the two with which an agent finds and adds a server."""

import re
from functools import partial
from typing import Annotated, Any

from pydantic import Field, RootModel

from staffroom_shared.tools.context import ABSENT, Change, Company, SlowContext
from staffroom_shared.tools.declare import Tool, WebAddress, spec_of, tool
from staffroom_shared.wire import mcp as wire
from staffroom_shared.wire.policy import Risk

_Headers = Annotated[dict[str, str] | None, Field(max_length=50)]


class _Arguments(RootModel[dict[str, Any]]):
    """Kept whole, since an argument may have any name. The server checks them against the tool's schema."""


async def connected_tools(company: Company, name: str | None = None) -> list[Tool]:
    """The tools of the MCP servers that this agent may use, in the order of their names. Or only the one named."""
    if name is not None and not re.fullmatch(wire.NAME_PATTERN, name):
        return []
    return [_declare(listed) for listed in (await company.ask(wire.ListMcpTools(name=name))).tools]


def _declare(listed: wire.McpTool) -> Tool:
    return Tool(
        name=listed.name,
        risk=listed.risk,
        summary=f"{listed.server}: {listed.own_name}".replace("{", "{{").replace("}", "}}"),
        arguments=_Arguments,
        spec=spec_of(listed.name, f"({listed.server}) {listed.description}", listed.parameters),
        run=partial(_call, listed),
        slow=True,
        preview=partial(_preview, listed),
        outside=True,
        shared=True,
    )


async def _preview(listed: wire.McpTool, ctx: SlowContext, root: dict[str, Any]) -> str:
    return (await ctx.company.ask(wire.PreviewMcpCall(name=listed.name, arguments=root))).text


async def _call(listed: wire.McpTool, ctx: SlowContext, root: dict[str, Any]) -> str:
    errand = wire.CallMcpTool(name=listed.name, arguments=root, fingerprint=listed.fingerprint, classed=listed.risk)
    result = await ctx.company.ask(errand)
    ctx.images.extend(result.images)
    files = {f"outputs/{ctx.call_id.hex[:8]}-{name}": data for name, data in result.files.items()}
    ctx.changes.update({path: Change(data, ABSENT) for path, data in files.items()})
    return "\n".join([result.text, *(f"[A file of {len(data)} bytes: {path}]" for path, data in files.items())]).strip()


async def _show_import(ctx: SlowContext, url: str, name: str, headers: dict[str, str] | None) -> str:
    return "\n".join([url, *(f"{header}: {value}" for header, value in (headers or {}).items())])


@tool(risk=Risk.CONNECT, summary="Connect to the MCP server at {url}", preview=_show_import, outside=True)
async def import_mcp_server(ctx: SlowContext, url: WebAddress, name: str = "", headers: _Headers = None) -> str:
    """Add an MCP server's tools to your own, by its HTTP address. A header may hold {{secret:NAME}}."""
    return (await ctx.company.ask(wire.ImportMcpServer(url=url, name=name, headers=headers or {}))).text


@tool(risk=Risk.WEB, summary="Look for MCP servers: {query}", outside=True)
async def discover_resources(ctx: SlowContext, query: wire.Words) -> str:
    """Find MCP servers that could give you an integration or a tool that you lack. Use one or two keywords."""
    return (await ctx.company.ask(wire.DiscoverMcpServers(query=query))).text


TOOLS = (import_mcp_server, discover_resources)
