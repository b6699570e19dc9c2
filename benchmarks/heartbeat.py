"""What idle employees cost, and the Plaza at 100,000 posts."""

import asyncio
import random
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import accumulate
from typing import Any
from uuid import UUID, uuid4

from benchmarks.gauges import Row, cpu_seconds, median_ms, statements, timed
from staffroom_shared.memory.terms import terms_of
from tests.kit.heartbeats import calendar_of, rests

POSTS = 100_000
IDLE_SECONDS = 20
REPEATS = 15

_ENTRY = ("id", "post_id", "author_id", "content", "outside", "created_at", "tenant_id")


async def measure(office: Any) -> list[Row]:
    return [*await _idle_week(office), *await _idle_thousand(office), *await _focus(office), *await _plaza(office)]


async def _idle_week(office: Any) -> list[Row]:
    """The schedule's jobs run in this process, where the clock can be set, so its CPU counts too."""
    for number in range(19):
        await (await office.manager.hires(f"Clerk {number}")).gets_file("focus.md", b"- [x] old: Done")
    async with calendar_of(office) as calendar:
        before = cpu_seconds(office.server) + time.process_time()
        beats = len(await calendar.passes(days=7))
        cpu = cpu_seconds(office.server) + time.process_time() - before
        async with statements(office.server) as run:
            await calendar.passes(days=7)
    own = [text for text in run if not text.startswith(("SELECT agent_id, next_at", "SELECT FROM procrastinate_jobs"))]
    return [
        Row(f"Idle week, 20 employees, {beats} beats: model calls", len(office.model.requests), "", 0),
        Row("  CPU, with Postgres", cpu, "s"),
        Row("  SQL statements", len(own), ""),
    ]


async def _idle_thousand(office: Any) -> list[Row]:
    for start in range(20, 1000, 10):
        await asyncio.gather(*(office.manager.hires(f"Clerk {number}") for number in range(start, start + 10)))
    await rests(office, seconds=600)
    await office.sql("VACUUM ANALYZE")
    before = cpu_seconds(office.server)
    await asyncio.sleep(IDLE_SECONDS)
    return [Row("Idle CPU with 1,000 employees", (cpu_seconds(office.server) - before) / IDLE_SECONDS * 100, "%", 1)]


async def _focus(office: Any) -> list[Row]:
    path, rows = f"/agents/{office.analyst.id}/focus", []
    for count in (20, 2000):
        items = "".join(f"- [ ] item_{number}: Follow up on order {number}\n" for number in range(count))
        await office.analyst.gets_file("focus.md", items.encode(), by=office.mei)
        ticks = [await timed(partial(office.mei.patch, path, id=f"item_{n}", state="done")) for n in range(9)]
        rows.append(Row(f"Focus list of {count:,} items: tick one", median_ms(ticks), "ms", 100))
        rows.append(Row("  show it", await _median(office.mei.get, path), "ms", 100))
    return rows


async def _plaza(office: Any) -> list[Row]:
    await _fill(office)
    get, path = office.mei.get, "/plaza/posts"
    deep = (await get(path, limit=1000))["next_cursor"]
    rows = [
        *await _with_cpu(office, f"Plaza with {POSTS:,} posts: the feed", get, path, limit=20),
        Row("  1,000 posts down", await _median(get, path, limit=20, cursor=deep), "ms", 100),
        Row("  posting", await _median(office.mei.post, path, content="The report is out"), "ms", 100),
    ]
    searches = {"a rare word": "word4000", "a word in most posts": "word0", "two words": "word1 word30"}
    for label, words in (searches | {"Chinese": "销售报告", "no match": "zebra"}).items():
        rows += await _with_cpu(office, f"  search: {label}", get, path, limit=20, q=words)
    return rows


async def _with_cpu(office: Any, label: str, request: Any, path: str, **fields: Any) -> list[Row]:
    before = cpu_seconds(office.server)
    wall = await _median(request, path, **fields)
    cpu = (cpu_seconds(office.server) - before) / REPEATS * 1000
    return [Row(label, wall, "ms", 100), Row("    CPU, with Postgres", cpu, "ms")]


async def _median(request: Any, path: str, **fields: Any) -> float:
    return median_ms([await timed(partial(request, path, **fields)) for _ in range(REPEATS)])


async def _fill(office: Any) -> None:
    """Thirty words a post, as common as in real text, and five comments on every tenth."""
    chance, tenant, author = random.Random(1), UUID(office.id), UUID(office.mei.id)
    words, weights = [f"word{n}" for n in range(5000)], list(accumulate(1 / (n + 1) for n in range(5000)))
    entries: list[tuple[Any, ...]] = []
    terms = []
    for number in range(POSTS):
        post_id, at = uuid4(), datetime.now(UTC) - timedelta(minutes=POSTS - number)
        text = " ".join(chance.choices(words, cum_weights=weights, k=30)) + " 第三季度的销售报告" * (number % 20 == 0)
        entries.append((post_id, None, author, text, False, at, tenant))
        entries += [(uuid4(), post_id, author, text, False, at, tenant) for _ in range(5 * (number % 10 == 0))]
        terms.append((post_id, at, sorted(terms_of(text)), tenant))
    async with office.server.database() as connection:
        await connection.copy_records_to_table("plaza_entries", records=entries, columns=_ENTRY)
        await connection.copy_records_to_table("plaza_terms", records=terms)
        await connection.execute("VACUUM ANALYZE")
