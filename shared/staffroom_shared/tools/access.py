"""Asking for what the agent has not been given."""

from typing import Annotated

from pydantic import Field

from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import Tool, tool
from staffroom_shared.wire import access as wire
from staffroom_shared.wire.policy import Risk


async def _show(ctx: SlowContext, kind: wire.Kind, name: str, reason: str) -> str:
    report = await ctx.company.ask(wire.DescribeAccess(wanted=wire.Wanted(kind=kind, name=name)))
    return f"{report.text}\n\nIts reason: {reason}"


@tool(risk=Risk.READ, summary="Get access to {name}", preview=_show, alone=True)
async def request_access(
    ctx: SlowContext, kind: wire.Kind, name: wire.Name, reason: Annotated[str, Field(max_length=500)]
) -> str:
    """Ask for permission that you lack, by name: to read a folder that the person mirrors from their laptop, write to
    a colleague, or use an MCP server or a secret. The approver reads `reason`, so keep private details out of it."""
    return (await ctx.company.ask(wire.TakeAccess(call_id=ctx.call_id))).text


TOOLS: tuple[Tool, ...] = (request_access,)
