"""The memory tools."""

from typing import Annotated

from pydantic import Field

from staffroom_shared.memory import wording
from staffroom_shared.memory.notes import append_note, note_path
from staffroom_shared.tools.context import SlowContext, ToolContext, ToolError
from staffroom_shared.tools.declare import tool
from staffroom_shared.wire.policy import Risk

MAX_FACT_CHARS = 4_000


@tool(risk=Risk.READ, summary="Search memory for {query}")
async def memory_search(ctx: SlowContext, query: Annotated[str, Field(min_length=1)]) -> str:
    """Search your notes, text files and earlier conversations with this person, by keywords."""
    return wording.listed(await ctx.memory.search(query))


async def _preview_remember(ctx: ToolContext, fact: str) -> str:
    return f"+++ {note_path(ctx.today)}\n+{_line(fact)}"


@tool(risk=Risk.WRITE, summary="Remember {fact}", preview=_preview_remember)
async def remember(ctx: ToolContext, fact: Annotated[str, Field(max_length=MAX_FACT_CHARS)]) -> str:
    """Add one fact or decision to today's note. It comes back to you when a later message bears on it."""
    await append_note(ctx.files, ctx.today, _line(fact))
    return f"Noted in {note_path(ctx.today)}."


def _line(fact: str) -> str:
    if line := " ".join(fact.replace("\0", " ").split()).removeprefix("- "):
        return f"- {line}"
    raise ToolError("Say what to remember.")


TOOLS = (memory_search, remember)
