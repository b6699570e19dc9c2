"""Several employees behind one scripted model."""

import re

from tests.kit.model import call, say, text_of
from tests.kit.waiting import eventually


async def introduce(person, agent, other, **about):
    return await person.post("/relationships", agent_id=agent.id, participant_id=other.id, **about)


async def next_message(agent):
    return (await agent.gateway.get("/poll", wait=50))["messages"][-1]


def cast(model, **parts):
    """Each employee, by name, answers the latest thing that it has heard. Gives the prompts that each was sent."""
    prompts = {name: [] for name in parts}

    def answer(messages):
        name = re.match(r"You are (.+?),", messages[0]["content"])[1]
        prompts[name].append("\n".join(map(text_of, messages)))
        last_reply = max((at for at, message in enumerate(messages) if message["role"] == "assistant"), default=0)
        return parts[name]("\n".join(map(text_of, messages[last_reply + 1 :])))

    model.always(answer)
    return prompts


def asks(colleague, question="How many?"):
    """A part that passes a request on, says so, and repeats the answer or the refusal when it comes."""

    def part(heard):
        if answer := re.search(r"(.*)\n\n.*'s answer to task", heard):
            return say(f"{colleague} says: {answer[1]}")
        if "has it, as task" in heard:
            return say(f"I have asked {colleague}.")
        if "[From " in heard:
            return call("send_message_to_agent", agent_name=colleague, message=question)
        return say(f"Refused: {heard}")

    return part


async def hears(person, words):
    """The lines of the person's chat, once the employee has said this in it."""

    async def said():
        lines = await person.lines()
        return lines if any(line["role"] == "assistant" and words in line["text"] for line in lines) else None

    return await eventually(said, seconds=30)


async def all_quiet(office):
    async def idle():
        open_work = """
            SELECT 1 FROM runs WHERE tenant_id = $1 AND ended_at IS NULL
            UNION ALL SELECT 1 FROM tasks WHERE tenant_id = $1 AND ended_at IS NULL
        """
        return not await office.sql(open_work, office.id)

    await eventually(idle, seconds=60)


async def entries_about(office, words):
    """How many of the server's entries hold them."""
    return len(await office.sql("SELECT FROM entries WHERE tenant_id = $1 AND strpos(body, $2) > 0", office.id, words))
