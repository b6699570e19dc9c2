"""The server and the desktop app as processes: starting, and doing nothing."""

import asyncio
import tempfile
import time
from contextlib import closing
from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, megabytes, timed
from benchmarks.turn import ANSWER, Chat, prompt_tokens
from tests.kit.laptop import Laptop
from tests.kit.model import say
from tests.kit.screen import Screen
from tests.kit.waiting import eventually

IDLE_SECONDS = 20


async def measure_server(office: Any) -> list[Row]:
    server, starts = office.server, []
    for _ in range(3):
        await asyncio.to_thread(server.stop)
        starts.append(await timed(lambda: asyncio.to_thread(server.start)))
    office.model.will(say(ANSWER))
    await office.mei.tells(office.analyst, "hi")
    await asyncio.sleep(2)
    cpu = cpu_seconds(server)
    await asyncio.sleep(IDLE_SECONDS)
    return [
        Row("Restart until ready, with Postgres", median_ms(starts) / 1000, "s", 3),
        Row("Idle CPU, with Postgres", (cpu_seconds(server) - cpu) / IDLE_SECONDS * 100, "% of a core", 1),
        Row("Idle memory, without Postgres", megabytes(server.process.pid), "MB", 200),
    ]


async def measure_laptop(office: Any) -> list[Row]:
    assistant = await office.mei.hires("Assistant", host="desktop")
    office.model.always(lambda _: say(ANSWER))
    await office.mei.tells(office.analyst, "hi")
    with tempfile.TemporaryDirectory() as folder:
        async with Laptop(folder, assistant.key) as laptop:
            await laptop.runs("enroll", "--server", office.server.url)
            start = await timed(laptop.start)
            waits = []
            for number in range(50):
                sent = time.perf_counter()
                await laptop.command("ask", text="hi", new=number % 10 == 0)
                waits.append(office.model.arrivals[-1] - sent)
                await asyncio.sleep(0.03)
            command = [await timed(lambda: laptop.runs("ask", "hi")) for _ in range(5)]
            prompt = await prompt_tokens(office.model.requests[-1])
            chat = Chat(office.mei, await office.mei.listens(), assistant)
            spans = await chat.turns(50)
            return [
                Row("Headless engine: start until connected", start, "s", 1.5),
                Row("Message in the app → model request, first turn", waits[0] * 1000, "ms", 300),
                Row("Message in the app → model request, later turns", median_ms(waits[1:]), "ms", 29),
                Row("`staffroom-desktop ask`, from start to exit", median_ms(command), "ms"),
                Row("Whole turn from the browser, run on the laptop", median_ms(end - at for at, end in spans), "ms"),
                Row('Prompt for "hi" on the laptop', prompt, "o200k tokens", 2500),
                Row("Headless engine: idle memory", megabytes(laptop.process.pid), "MB", 90),
            ]


async def measure_tray(office: Any) -> list[Row]:
    assistant = await office.mei.hires("Assistant", host="desktop")
    with tempfile.TemporaryDirectory() as folder, closing(Screen()) as screen:
        screen.open()
        screen.start("tray", "notifications")
        async with Laptop(folder, assistant.key, **screen.variables) as laptop:
            await laptop.runs("enroll", "--server", office.server.url)
            starts = []
            for _ in range(5):
                start = time.perf_counter()
                laptop.launch()
                await eventually(screen.windows)
                starts.append(time.perf_counter() - start)
                await laptop.reaches(state="ready")
                await asyncio.sleep(2)
                memory = megabytes(laptop.process.pid)
                await laptop.stop()
    return [
        Row("Tray app: start until its window shows", median_ms(starts) / 1000, "s", 1.5),
        Row("Tray app: idle memory", memory, "MB", 140),
    ]
