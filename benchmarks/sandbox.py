"""Turns with one call of execute_code or of a file tool, beside an empty and a large mirror."""

import asyncio
import random
from typing import Any
from uuid import uuid4

from benchmarks.gauges import Row, median_ms, timed
from benchmarks.turn import Chat
from staffroom_shared.files.chunks import chunk_hash, encode_batch
from tests.kit.model import Turn, call, say

_WORDS = ["invoice", "forecast", "quarter", "supplier", "total", "预算", "north", "approved", "draft", "1,250.00\n"]
_SHEET = "import openpyxl\nbook = openpyxl.Workbook()\nbook.active.append([1, 2])\nbook.save('a.xlsx')"


def _code(language: str, code: str, **more: Any) -> Turn:
    return call("execute_code", language=language, code=code, **more)


async def measure(office: Any) -> list[Row]:
    await office.manager.patch(f"/agents/{office.analyst.id}", max_llm_calls_per_day=1_000_000)
    chat = Chat(office.mei, await office.mei.listens(), office.analyst)

    async def row(label: str, turn: Turn, expected: str, times: int = 7) -> Row:
        seconds = []
        for _ in range(times):
            await office.mei.opens_chat(office.analyst)
            office.model.will(turn, say("Done."))
            seconds.append(await timed(chat.turn))
            assert expected in office.model.tool_results[-1], office.model.tool_results[-1]
        return Row(label, median_ms(seconds), "ms")

    hello = _code("python", "print(6 * 7)")
    rows = [
        await row("Turn that lists a folder, for comparison", call("list_files"), "soul.md"),
        await row("Turn with code: the server's first", hello, "42", times=1),
        await row("Turn with Python", hello, "42"),
        await row("Turn with bash", _code("bash", "echo $((6 * 7))"), "42"),
        await row("Turn with node", _code("node", "console.log(6 * 7)"), "42"),
        await row("Turn with Python that saves a workbook", _code("python", f"{_SHEET}\nprint(42)"), "42"),
        await row(
            "Turn with code that writes 100 files",
            _code("bash", "for n in {1..100}; do echo $SRANDOM >$n; done"),
            "92 more",
            3,
        ),
    ]
    await office.analyst.gets_file("large.csv", await asyncio.to_thread(_text, random.Random(1), 6_000_000))
    rows.append(await row("Turn with code that reads a 45 MB file", _code("bash", "wc -l large.csv"), " large.csv", 3))
    await office.manager.delete(f"{office.analyst.volume}/files/large.csv")
    laptop, mirror = await _mirror(office)
    for start, end in ((0, 10_000), (10_000, 100_000)):
        await _fill(laptop, mirror, start, end)
        # The old socket has not been read meanwhile, and may have timed out.
        chat.browser = await office.mei.listens()
        folder = _code("bash", "cat mirrors/Large/003/* | wc -c; ls mirrors/Large/003 | wc -l")
        rows += [
            await row(f"{end:,} files mirrored: Python", hello, "42"),
            await row(f"{end:,} files mirrored: code on 1,000 of them", folder, "1000", 3),
            await row(f"{end:,} files mirrored: find_files", call("find_files", pattern="*777.md"), "777.md", 3),
            await row(
                f"{end:,} files mirrored: search with no match", call("search_files", pattern="zebra"), "No match", 3
            ),
        ]
    return rows


def _text(dice: random.Random, words: int) -> bytes:
    return " ".join(dice.choices(_WORDS, k=words)).encode()


async def _mirror(office: Any) -> tuple[Any, str]:
    laptop = await office.manager.hires("Laptop", host="desktop", owner=office.mei)
    mirror = f"/laptop/mirrors/{uuid4()}"
    await laptop.gateway.put(mirror, name="Large", share_with=[office.analyst.id])
    return laptop.gateway, mirror


async def _fill(gateway: Any, mirror: str, start: int, end: int) -> None:
    """With files of about 4 KB, a thousand to a folder."""
    for first in range(start, end, 1000):
        dice = random.Random(first)
        files = {f"{first // 1000:03}/{number}.md": _text(dice, 500) for number in range(first, first + 1000)}
        sent = await gateway.request("POST", "/laptop/chunks", content=encode_batch(files.values()))
        sent.raise_for_status()
        changes = [{"path": path, "chunks": [chunk_hash(data)]} for path, data in files.items()]
        await gateway.post(f"{mirror}/changes", changes=changes)
