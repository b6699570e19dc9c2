"""The process's sandboxes: which kind they are, and how many run at once."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import TypeVar

from staffroom_shared.sandbox import settings
from staffroom_shared.sandbox.job import MAX_SECONDS, Job, Outcome, Unavailable
from staffroom_shared.sandbox.survey import Sandbox, Survey, survey

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")


class NoSandbox(Exception):
    """Its text can be shown to anyone."""


class Pool:
    def __init__(self, slots: int) -> None:
        self._slots = asyncio.Semaphore(slots)
        # Threads of its own, so that long jobs never hold up the file work in the loop's.
        self._threads = ThreadPoolExecutor(slots + 1, "sandbox")
        self._surveying = asyncio.Lock()
        self._found = Survey()

    async def survey(self, *, again: bool = False) -> Survey:
        if self._found.sandbox and not again:
            return self._found
        async with self._surveying:
            if again or self._found.sandbox is None:
                self._found = await self._in_thread(survey)
            return self._found

    async def sandbox(self) -> Sandbox:
        if sandbox := (await self.survey()).sandbox:
            return sandbox
        raise NoSandbox(
            f"Code cannot run: {settings.SETTING} is {settings.choice()!r}, and no such sandbox works here."
        )

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """Taken before a job's files are loaded, so that waiting costs no memory."""
        try:
            async with asyncio.timeout(MAX_SECONDS):
                await self._slots.acquire()
        except TimeoutError as cause:
            raise NoSandbox("Every sandbox is busy, so nothing was run. Try again later.") from cause
        try:
            yield
        finally:
            self._slots.release()

    async def run(self, sandbox: Sandbox, job: Job) -> Outcome:
        try:
            return await self._in_thread(partial(sandbox.backend.run, job))
        except Unavailable as cause:
            log.warning("The %s sandbox failed: %s", sandbox.kind, cause)
            self._found = Survey()
            raise NoSandbox("The sandbox failed, and no file was changed. Try once more.") from cause

    async def _in_thread(self, work: Callable[[threading.Event], _Result]) -> _Result:
        """Once cancelled, it still waits for the job's processes to be gone."""
        stop = threading.Event()
        done = asyncio.get_running_loop().run_in_executor(self._threads, work, stop)
        try:
            return await asyncio.shield(done)
        except asyncio.CancelledError:
            stop.set()
            await asyncio.gather(done, return_exceptions=True)
            raise


@cache
def the_pool() -> Pool:
    return Pool(settings.slots())
