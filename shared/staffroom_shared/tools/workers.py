from typing import Annotated

from pydantic import Field

from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import tool
from staffroom_shared.wire.policy import Risk


@tool(risk=Risk.DELEGATE, summary="Worker: {task}")
async def run_worker(ctx: SlowContext, task: Annotated[str, Field(min_length=1)]) -> str:
    """Hand a task to a temporary sub-agent, and get its report. Several calls in one reply run in parallel.
    It has your files and tools but sees nothing of this conversation, and cannot do what needs approval."""
    return await ctx.delegate(task)


TOOLS = (run_worker,)
