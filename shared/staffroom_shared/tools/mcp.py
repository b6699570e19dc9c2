from staffroom_shared.tools.context import Company
from staffroom_shared.tools.declare import Tool

TOOLS: tuple[Tool, ...] = ()


async def connected_tools(company: Company) -> list[Tool]:
    """The tools of the MCP servers that this agent may use."""
    return []
