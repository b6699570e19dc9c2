from staffroom_shared.tools.declare import Tool

TOOLS: tuple[Tool, ...] = ()
