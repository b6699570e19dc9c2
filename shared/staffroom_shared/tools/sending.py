from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import WorkspacePath, tool
from staffroom_shared.wire.policy import Risk


@tool(risk=Risk.READ, summary="Send {path}")
async def send_file(ctx: SlowContext, path: WorkspacePath) -> str:
    """Attach a file to this chat, for the person to download."""
    async with ctx.reading() as files:
        data, _ = await files.read(path)
    ctx.sent.append(await ctx.attachments.keep(path.rpartition("/")[2], data))
    return f"Attached {path} to the chat."


TOOLS = (send_file,)
