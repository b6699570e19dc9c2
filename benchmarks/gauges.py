"""What the benchmarks read off a running server."""

import asyncio
import re
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

import psutil

_STATEMENT = re.compile(r"LOG:  (?:statement|execute [^:]*): (.*?)(?=\n\d{4}-\d\d-\d\d |\Z)", re.DOTALL)


class Row(NamedTuple):
    label: str
    value: float | str
    unit: str
    target: float | str | None = None


def median_ms(seconds: Iterable[float]) -> float:
    return statistics.median(seconds) * 1000


async def timed(work: Callable[[], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await work()
    return time.perf_counter() - start


def cpu_seconds(server: Any) -> float:
    """Of the server and its Postgres together."""
    postmaster = psutil.Process(int((server.data_dir / "postgres/postmaster.pid").read_text().split()[0]))
    total = 0.0
    for process in (psutil.Process(server.process.pid), postmaster, *postmaster.children()):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def megabytes(pid: int) -> float:
    return psutil.Process(pid).memory_info().rss / 1e6


@asynccontextmanager
async def statements(server: Any) -> AsyncIterator[list[str]]:
    """Afterwards, the list holds what Postgres logged as run meanwhile, without BEGIN and COMMIT."""
    log = server.data_dir / "postgres/log"
    run: list[str] = []
    async with server.database() as connection:

        async def set_logging(level: str) -> None:
            await connection.execute(f"ALTER SYSTEM SET log_statement = '{level}'")
            await connection.execute("SELECT pg_reload_conf()")
            await asyncio.sleep(0.3)

        await set_logging("all")
        start = log.stat().st_size
        yield run
        await asyncio.sleep(0.1)
        logged = _STATEMENT.findall(log.read_bytes()[start:].decode())
        run += [
            text for text in map(str.strip, logged) if text and not text.startswith(("BEGIN", "COMMIT", "ROLLBACK"))
        ]
        await set_logging("none")
