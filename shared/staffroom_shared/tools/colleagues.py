from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import WorkspacePath, tool
from staffroom_shared.wire.colleagues import AssignTask, ColleagueName, Disclosure, SentFile, TellPerson, WhoWouldRead
from staffroom_shared.wire.gateway import WITH_A_FILE, MessageText
from staffroom_shared.wire.policy import Risk

_WAIT = "The answer will come here as a new message. Do not wait or ask again: end your turn if nothing else is left."
_ONLY_THE_LAST = "Whoever asked you gets only your last reply, once all have answered, so make that one complete."


async def _disclosure(ctx: SlowContext, agent_name: str = "", person_name: str = "", **_: str) -> Disclosure:
    return await ctx.company.ask(WhoWouldRead(name=agent_name or person_name, is_agent=bool(agent_name)))


async def _discloses(ctx: SlowContext, **arguments: str) -> bool:
    return (await _disclosure(ctx, **arguments)).reader_name is not None


async def _show(ctx: SlowContext, **arguments: str) -> str:
    """The name that was written may be only a part of the real one."""
    to = await _disclosure(ctx, **arguments)
    return " → ".join(dict.fromkeys(filter(None, [to.recipient_name, to.reader_name])))


@tool(risk=Risk.MESSAGE, summary="Message {agent_name}", preview=_show, consent=_discloses)
async def send_message_to_agent(ctx: SlowContext, agent_name: ColleagueName, message: MessageText) -> str:
    """Ask a colleague who is an agent, or delegate a task. It cannot see this chat. Its answer wakes you later."""
    return await _assign(ctx, agent_name, message)


@tool(
    risk=Risk.MESSAGE,
    summary="Send {file_path} to {agent_name}",
    more_risks=lambda _: [Risk.READ, Risk.MESSAGE],
    preview=_show,
    consent=_discloses,
)
async def send_file_to_agent(
    ctx: SlowContext,
    agent_name: ColleagueName,
    file_path: WorkspacePath,
    message: MessageText = WITH_A_FILE,
) -> str:
    """Give a colleague who is an agent a copy of a file, up to 50 MB. Its answer wakes you later."""
    async with ctx.reading() as files:
        data, _ = await files.read(file_path)
    return await _assign(ctx, agent_name, message, SentFile(name=file_path.rpartition("/")[2], data=data))


@tool(risk=Risk.MESSAGE, summary="Message {person_name}", preview=_show, consent=_discloses)
async def send_message_to_person(ctx: SlowContext, person_name: ColleagueName, message: MessageText) -> str:
    """Write to a colleague who is a person. Any reply comes in a chat of its own, not here."""
    errand = TellPerson(call_id=ctx.call_id, person_name=person_name, text=message, exposed=ctx.exposed)
    return f"Sent to {(await ctx.company.ask(errand)).person_name}."


async def _assign(ctx: SlowContext, name: str, text: str, file: SentFile | None = None) -> str:
    errand = AssignTask(
        call_id=ctx.call_id,
        conversation_id=ctx.conversation_id,
        agent_name=name,
        text=text,
        file=file,
        exposed=ctx.exposed,
    )
    task = await ctx.company.ask(errand)
    said = f"{task.recipient_name} has it, as task {task.task_id}. {_WAIT}"
    return f"{said} {_ONLY_THE_LAST}" if task.within_task else said


TOOLS = (send_message_to_agent, send_file_to_agent, send_message_to_person)
