"""What the gate, a standing permission, an approval and the company's switch cost."""

import time
from typing import Any

from benchmarks.gauges import Row, median_ms, timed
from benchmarks.turn import Chat
from tests.kit.model import call, say
from tests.kit.waiting import eventually

REPEATS = 20
AT_WORK = 50


async def measure(office: Any) -> list[Row]:
    await office.manager.patch(f"/agents/{office.analyst.id}", max_llm_calls_per_day=1_000_000)
    chat = Chat(office.manager, await office.manager.listens(), office.analyst)
    own = f"/agents/{office.analyst.id}"
    free = await _writes(office, chat)
    await office.manager.patch(f"{own}/autonomy", classes={"write": "L3"})
    approved = await _approvals(office, chat)
    explained = [await timed(lambda: office.manager.post(f"{own}/explain", tool="write_file")) for _ in range(REPEATS)]
    return [
        Row("Turn that writes a file at L1", free, "ms"),
        Row("The same under a standing permission", await _writes(office, chat), "ms"),
        Row("From an approval to the end of its run", approved, "ms"),
        Row("Explaining a call", median_ms(explained), "ms"),
        await _pause(office),
    ]


async def _writes(office: Any, chat: Chat) -> float:
    times = []
    for _ in range(REPEATS):
        await chat.person.opens_chat(chat.employee)
        office.model.will(call("write_file", path=f"notes/{time.time_ns()}.md", content="x"), say("Written."))
        times.append(await timed(chat.turn))
    return median_ms(times)


async def _approvals(office: Any, chat: Chat) -> float:
    """The last of them is for good."""
    times = []
    for number in range(REPEATS):
        await chat.person.opens_chat(chat.employee)
        office.model.will(call("write_file", path=f"notes/{number}.md", content="x"), say("Written."))
        await chat.person.sends(chat.employee, "Write it")
        card, start = await chat.person.pending(f"Write notes/{number}.md"), time.perf_counter()
        always = "folder" if number == REPEATS - 1 else None
        await chat.person.post(f"/approvals/{card['id']}/decision", approve=True, always=always)
        await chat.browser.until("run.ended")
        times.append(time.perf_counter() - start)
    return median_ms(times)


async def _pause(office: Any) -> Row:
    held, before = say("Still writing.").held(), len(office.model.requests)
    office.model.always(lambda _: held)
    for _ in range(AT_WORK):
        await office.manager.opens_chat(office.analyst)
        await office.manager.sends(office.analyst, "Work")
    await eventually(lambda: len(office.model.requests) - before == AT_WORK)
    took = await timed(lambda: office.manager.put("/pause"))
    held.release()
    return Row(f"Pausing the company with {AT_WORK} runs at work", took * 1000, "ms")
