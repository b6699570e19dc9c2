"""Folder sync, through the engine that the app and the command line use."""

import asyncio
import random
import statistics
import string
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import UUID

from benchmarks.gauges import cpu_seconds
from staffroom_desktop.engine.cloud import PATIENCE_SECONDS, Cloud
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.mirror.folders import Folders
from staffroom_shared.wire.base import Wire

Row = tuple[str, float, str, float | None]

FILES = 10_000
LARGE_MB = 200


class CountingCloud(Cloud):
    sent = 0
    """Bytes in the bodies of requests."""
    content = 0

    async def send(
        self, method: str, path: str, body: Wire | bytes | None = None, *, seconds: float = PATIENCE_SECONDS
    ) -> bytes:
        if isinstance(body, bytes):
            self.sent += len(body)
            self.content += len(body)
        elif body:
            self.sent += len(body.model_dump_json())
        return await super().send(method, path, body, seconds=seconds)


def fill(root: Path, files: int, large_mb: int) -> None:
    """Text files of 1 to 16 KB in nested folders, and one incompressible file. No two runs share content."""
    pick = random.Random()
    words = ["".join(pick.choices(string.ascii_lowercase, k=pick.randint(2, 9))) for _ in range(5000)]
    words += [f"{word.title()}{mark}" for word in words[:200] for mark in (".\n", ",", "-up", "_id")]
    text = " ".join(pick.choices(words, k=500_000))
    for number in range(files):
        path = root / f"team-{number % 10}" / f"project-{number // 10 % (files // 200 or 1)}" / f"note-{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        start = pick.randrange(len(text) - 16_384)
        path.write_text(f"{number} {text[start : start + pick.randint(1024, 16_384)]}")
    with (root / "large.bin").open("wb") as file:
        file.writelines(pick.randbytes(1 << 20) for _ in range(large_mb))


@contextmanager
def timed(office: Any, rows: list[Row], label: str, target: float | None) -> Iterator[None]:
    laptop, server, started = time.process_time(), cpu_seconds(office.server), time.perf_counter()
    yield
    rows.append((label, time.perf_counter() - started, "s", target))
    rows.append((f"{label}: laptop CPU", time.process_time() - laptop, "s", None))
    rows.append((f"{label}: server CPU, with Postgres", cpu_seconds(office.server) - server, "s", None))


async def median_seconds(work: Callable[[int], Awaitable[None]], times: int) -> float:
    samples = []
    for number in range(times):
        started = time.perf_counter()
        await work(number)
        samples.append(time.perf_counter() - started)
    return statistics.median(samples)


async def measure(office: Any, files: int = FILES, large_mb: int = LARGE_MB) -> list[Row]:
    """Label, value, unit and target. A row without a target explains the one above it."""
    laptop = await office.manager.hires("Benchmark laptop", host="desktop", owner=office.mei)
    cloud = CountingCloud(office.server.url, laptop.key)
    with tempfile.TemporaryDirectory(prefix="staffroom-bench-") as scratch:
        root = Path(scratch, "Work")
        await asyncio.to_thread(fill, root, files, large_mb)
        await asyncio.sleep(0.5)
        with closing(Folders(Home.open(Path(scratch, "app")), cloud, UUID(laptop.id), lambda: None)) as folders:
            try:
                return await _measure(office, folders, cloud, root, files + 1)
            finally:
                await cloud.aclose()


async def _measure(office: Any, folders: Folders, cloud: CountingCloud, root: Path, count: int) -> list[Row]:
    rows: list[Row] = []

    async def sync(_: int = 0) -> None:
        status = await folders.sync_once(folder.id)
        if (status.state, status.file_count) != ("synced", count):
            raise RuntimeError(f"The folder did not sync: {status}")

    async def save(number: int) -> None:
        path, content = "team-0/project-0/note-0.md", f"Saved {number} times".encode()
        (root / path).write_bytes(content)
        async with asyncio.timeout(30):
            while await office.mei.reads(f"/volumes/{folder.id}", path) != content:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    with timed(office, rows, "First sync", 8):
        folder = await folders.add(root, [])
        await sync()
    rows.append(("Rescan, nothing changed", await median_seconds(sync, 7), "s", 0.24))

    # One chunk is sent again, and its size is a matter of chance.
    samples = []
    for _ in range(3):
        (root / "large.bin").write_bytes(random.randbytes(1024) + (root / "large.bin").read_bytes())
        before = cloud.sent
        await sync()
        samples.append((cloud.sent - before) / 1000)
    rows.append(("Sent for 1 KB inserted at the start of the large file", statistics.median(samples), "KB", 400))

    before = cloud.content
    (root / "team-1").rename(root / "team-renamed")
    await sync()
    rows.append(("Content sent for renaming a folder", (cloud.content - before) / 1000, "KB", 0))

    running = asyncio.create_task(folders.run())
    try:
        await save(0)
        rows.append(("Save → readable in the cloud", await median_seconds(lambda n: save(n + 1), 9), "s", 0.7))
    finally:
        running.cancel()
        await asyncio.wait([running])
    return rows
