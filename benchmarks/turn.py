"""A cloud employee's turn, from the POST of a message to `run.ended` on the WebSocket, for a member with a quota."""

import asyncio
import itertools
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, statements, timed
from tests.kit.model import call, say
from tests.kit.waiting import eventually

TURNS = 200
TURNS_IN_A_CHAT = 10
ANSWER = "Hello! How can I help you today?"

_COUNT_TOKENS = """
const text = require("fs").readFileSync(0, "utf8");
console.log(require("js-tiktoken").getEncoding("o200k_base").encode(text).length);
"""


class Chat:
    """A person at a browser."""

    def __init__(self, person: Any, browser: Any, employee: Any) -> None:
        self.person, self.browser, self.employee = person, browser, employee

    async def turn(self, text: str = "hi") -> None:
        await self.person.sends(self.employee, text)
        ended = await self.browser.until("run.ended")
        assert ended["outcome"] == "answered", await self.person.transcript()

    async def turns(self, count: int) -> list[tuple[float, float]]:
        """When each began and ended."""
        spans = []
        for number in range(count):
            if number % TURNS_IN_A_CHAT == 0:
                await self.person.opens_chat(self.employee)
            start = time.perf_counter()
            await self.turn()
            spans.append((start, time.perf_counter()))
        return spans


async def measure(office: Any) -> list[Row]:
    await office.manager.patch(f"/agents/{office.analyst.id}", max_llm_calls_per_day=1_000_000)
    await office.manager.patch("/limits", max_messages=1_000_000)
    office.model.always(lambda _: say(ANSWER))
    chat = Chat(office.mei, await office.mei.listens(), office.analyst)
    await chat.turns(20)
    return [
        *await _plain_turns(office, chat),
        *await _prompts(office, chat),
        await _token_to_browser(office, chat),
        await _tool_rounds(office, chat),
        await _long_chat(office, chat),
        await _many_chats(office),
        await _slow_model(office),
    ]


async def _plain_turns(office: Any, chat: Chat) -> list[Row]:
    cpu = cpu_seconds(office.server)
    spans = await chat.turns(TURNS)
    cpu = cpu_seconds(office.server) - cpu
    waits = [arrival - start for arrival, (start, _) in zip(office.model.arrivals[-TURNS:], spans, strict=True)]
    async with statements(office.server) as run:
        for _ in range(TURNS_IN_A_CHAT):
            await chat.turn()
    return [
        Row("Message sent → model request arrives", median_ms(waits), "ms", 30),
        Row("Whole turn", median_ms(end - start for start, end in spans), "ms", 39),
        Row("CPU per turn, with Postgres", cpu / TURNS * 1000, "ms", 30),
        Row("SQL statements per turn", len(run) / TURNS_IN_A_CHAT, "", 25),
    ]


async def _prompts(office: Any, chat: Chat) -> list[Row]:
    await chat.turns(TURNS_IN_A_CHAT)
    requests = office.model.requests[-TURNS_IN_A_CHAT:]
    extends = all(
        after["messages"][: len(before["messages"])] == before["messages"] and after["tools"] == before["tools"]
        for before, after in itertools.pairwise(requests)
    )
    return [
        Row('Prompt for "hi": system and tools', await prompt_tokens(requests[0]), "o200k tokens", 2500),
        Row("Each request has the one before as its prefix", "yes" if extends else "no", "", "yes"),
    ]


async def prompt_tokens(request: dict[str, Any]) -> int:
    text = request["messages"][0]["content"] + json.dumps(request["tools"])
    command = [Path(sys.executable).with_name("node"), "-e", _COUNT_TOKENS]
    console = Path(__file__).parents[1] / "cloud/console"
    return int(await asyncio.to_thread(subprocess.check_output, command, input=text, text=True, cwd=console))


async def _token_to_browser(office: Any, chat: Chat) -> Row:
    """From when the model has the request, which it answers at once."""
    delays = []
    for _ in range(30):
        await chat.person.sends(chat.employee, "hi")
        await chat.browser.until("text.delta")
        delays.append(time.perf_counter() - office.model.arrivals[-1])
        await chat.browser.until("run.ended")
    return Row("Model's token → browser", median_ms(delays), "ms", 30)


async def _tool_rounds(office: Any, chat: Chat) -> Row:
    times = []
    for number in range(30):
        path = f"notes/{number}.md"
        office.model.will(
            call("write_file", path=path, content=f"Draft {number}\n" + "A line of notes.\n" * 50),
            call("read_file", path=path),
            call("edit_file", path=path, old_string="Draft", new_string="Final"),
            call("list_files", path="notes"),
            call("read_file", path=path),
        )
        await chat.person.opens_chat(chat.employee)
        times.append(await timed(chat.turn))
        assert office.model.tool_results[-1].startswith(f"Final {number}")
    return Row("Turn with five file-tool rounds", median_ms(times), "ms", 140)


async def _long_chat(office: Any, chat: Chat) -> Row:
    await chat.person.opens_chat(chat.employee)
    times = []
    for _ in range(500):
        times.append(await timed(chat.turn))
        office.model.requests.clear()
    return Row("Whole turn, 1,000 messages into a chat", median_ms(times[-20:]), "ms")


async def _many_chats(office: Any) -> Row:
    people = [await office.adds(f"Person{number}") for number in range(20)]
    chats = [Chat(person, await person.listens(), office.analyst) for person in people]
    seconds = await timed(lambda: asyncio.gather(*(chat.turns(20) for chat in chats)))
    return Row("20 chats at once", 20 * 20 / seconds, "turns/s", 36)


async def _slow_model(office: Any) -> Row:
    count, gate = 500, say(ANSWER).held()
    office.model.requests.clear()
    office.model.always(lambda _: gate)
    browser = await office.manager.listens()
    for _ in range(count):
        await office.manager.opens_chat(office.analyst)
        await office.manager.sends(office.analyst, "hi")
    await eventually(lambda: len(office.model.requests) == count, seconds=60)
    gate.release()
    outcomes = [(await browser.until("run.ended"))["outcome"] for _ in range(count)]
    return Row("Runs waiting on a slow model at once", outcomes.count("answered"), "", 500)
