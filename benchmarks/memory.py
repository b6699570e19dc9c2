"""Search and recall over 100,000 passages, a fifth of them notes and a fifth in Chinese, on both hosts."""

import asyncio
import itertools
import random
import statistics
import string
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

import psutil

from benchmarks.gauges import Row, cpu_seconds, median_ms, statements, timed
from benchmarks.turn import Chat
from staffroom_shared.memory.notes import note_path
from tests.kit.laptop import Laptop
from tests.kit.memory import mirror
from tests.kit.model import call, say
from tests.kit.waiting import eventually

DAYS, FACTS_A_DAY = 1000, 20
FILES, PASSAGES_A_FILE = 2000, 40
SEARCHES = 30
TARGET_MS = 50


class Language:
    """Made-up words with the frequencies of real ones, which follow Zipf's law."""

    def __init__(self, letters: str, lengths: tuple[int, int], gap: str, passage_words: int) -> None:
        self._random = random.Random(letters)
        self._words = ["".join(self._random.choices(letters, k=self._random.randint(*lengths))) for _ in range(30_000)]
        self._weights = list(itertools.accumulate(1 / rank for rank in range(10, 30_010)))
        self._gap = gap
        self._passage_words = passage_words

    def words(self, count: int) -> str:
        return self._gap.join(self._random.choices(self._words, cum_weights=self._weights, k=count))

    def file(self) -> bytes:
        return "\n".join(self.words(self._passage_words) for _ in range(PASSAGES_A_FILE)).encode()

    def note(self) -> bytes:
        return "".join(f"- {self.words(15)}\n" for _ in range(FACTS_A_DAY)).encode()


async def measure(office: Any) -> list[Row]:
    english = Language(string.ascii_lowercase, (3, 9), " ", 80)
    chinese = Language("".join(map(chr, range(0x4E00, 0x4E00 + 3000))), (2, 2), "", 200)
    languages = itertools.cycle([english] * 4 + [chinese])
    notes = {note_path(date(2024, 1, 1) + timedelta(day)): next(languages).note() for day in range(DAYS)}
    files = {f"reports/{number // 100}/{number}.txt": next(languages).file() for number in range(FILES)}
    lengths = itertools.cycle((1, 2, 3, 4, 6, 8))

    def query() -> str:
        return next(languages).words(next(lengths))

    office.model.always(lambda _: say("Done."))
    return [*await _cloud(office, notes, files, query), *await _laptop(office, notes | files, query)]


async def _cloud(office: Any, notes: dict[str, bytes], files: dict[str, bytes], query: Callable[[], str]) -> list[Row]:
    mei, analyst = office.mei, office.analyst
    await office.manager.patch(f"/agents/{analyst.id}", max_llm_calls_per_day=1_000_000)
    for path, content in notes.items():
        await analyst.gets_file(path, content)
    await mirror(await mei.hires("Laptop", host="desktop"), "Reports", files, share_with=[analyst])

    async def indexed() -> bool:
        await asyncio.sleep(1)
        return bool((await mei.get("/search", q="word"))["complete"])

    cpu = cpu_seconds(office.server)
    indexing = await timed(lambda: eventually(indexed, seconds=1200))
    cpu = cpu_seconds(office.server) - cpu
    # Postgres would do this by itself within a minute, and its CPU time would count as the searches'.
    await office.sql("VACUUM ANALYZE")
    ((passages,),) = await office.sql("SELECT count(*) FROM passages")
    before = cpu_seconds(office.server)
    pages = [await timed(partial(mei.get, "/search", q=query())) for _ in range(SEARCHES)]
    paging = (cpu_seconds(office.server) - before) / SEARCHES * 1000
    chat = Chat(mei, await mei.listens(), analyst)
    rows = await _turns(office, chat, query, "Cloud", partial(cpu_seconds, office.server))
    counts = []
    for message in ("hi", query()):
        async with statements(office.server) as run:
            await chat.turn(message)
        counts.append(len(run))
    return [
        Row(f"Cloud: first indexing of {passages:,} passages", indexing, f"s, {cpu:.0f} s of CPU"),
        Row("Cloud: the console's search", median_ms(pages), _with_cpu(paging), TARGET_MS),
        Row("Cloud: the console's search, 90th percentile", _slow_ms(pages), "ms"),
        *rows,
        Row("Cloud: SQL statements that recall adds to a turn", counts[1] - counts[0], ""),
    ]


async def _laptop(office: Any, files: dict[str, bytes], query: Callable[[], str]) -> list[Row]:
    assistant = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    await office.manager.patch(f"/agents/{assistant.id}", max_llm_calls_per_day=1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        async with Laptop(folder, assistant.key) as laptop:
            await laptop.runs("enroll", "--server", office.server.url)
            await laptop.start()
            for path, content in files.items():
                laptop.file(path, content.decode())
            chat = Chat(office.mei, await office.mei.listens(), assistant)
            indexing = await _tool_round(office, chat, call("memory_search", query="word"))
            while "still being indexed" in office.model.tool_results[-1]:
                indexing += await _tool_round(office, chat, call("memory_search", query="word"))
            engine = psutil.Process(laptop.process.pid)
            first = Row("Laptop: first indexing", indexing, f"s, {sum(engine.cpu_times()[:2]):.0f} s of CPU")
            return [first, *await _turns(office, chat, query, "Laptop", lambda: sum(engine.cpu_times()[:2]))]


async def _turns(office: Any, chat: Chat, query: Callable[[], str], host: str, cpu: Callable[[], float]) -> list[Row]:
    """Each is set against the same without memory."""

    async def sample(work: Callable[[], Awaitable[float]]) -> tuple[list[float], float]:
        before = cpu()
        times = [await work() for _ in range(SEARCHES)]
        return times, (cpu() - before) / SEARCHES * 1000

    searches, searching = await sample(lambda: _tool_round(office, chat, call("memory_search", query=query())))
    assert office.model.tool_results[-1].startswith("["), office.model.tool_results[-1]
    empty, idling = await sample(lambda: _tool_round(office, chat, call("memory_search", query="?")))
    recalls, recalling = await sample(lambda: _until_the_model(office, chat, query()))
    greetings, greeting = await sample(lambda: _until_the_model(office, chat, "hi"))
    search_ms, recall_ms = median_ms(searches) - median_ms(empty), median_ms(recalls) - median_ms(greetings)
    return [
        Row(f"{host}: memory_search, beyond an empty one", search_ms, _with_cpu(searching - idling), TARGET_MS),
        Row(f"{host}: the same, 90th percentile", _slow_ms(searches) - median_ms(empty), "ms"),
        Row(f"{host}: recall from {DAYS * FACTS_A_DAY:,} notes", recall_ms, _with_cpu(recalling - greeting)),
    ]


def _with_cpu(milliseconds: float) -> str:
    return f"ms, {milliseconds:.0f} ms of CPU"


async def _tool_round(office: Any, chat: Chat, turn: Any) -> float:
    office.model.requests.clear()
    office.model.will(turn)
    await chat.person.opens_chat(chat.employee)
    await chat.person.sends(chat.employee, "hi")
    await eventually(lambda: len(office.model.requests) == 2, seconds=120)
    await chat.browser.until("run.ended")
    return float(office.model.arrivals[-1] - office.model.arrivals[-2])


async def _until_the_model(office: Any, chat: Chat, message: str) -> float:
    await chat.person.opens_chat(chat.employee)
    start = time.perf_counter()
    await chat.turn(message)
    return float(office.model.arrivals[-1] - start)


def _slow_ms(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=10)[-1] * 1000
