"""Monty interprets a subset of Python that has no way to the system. Its files are kept in memory, here."""

import errno
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from pydantic_monty import (
    MemoryFile,
    Monty,
    MontyCrashedError,
    MontyError,
    MontyRuntimeError,
    MontySession,
    MontySyntaxError,
    OSAccess,
    OsFunction,
    ResourceLimits,
)

from staffroom_shared.files.paths import MAX_PATH_BYTES, parents
from staffroom_shared.sandbox.guest import WORKSPACE
from staffroom_shared.sandbox.job import Job, Outcome, Unavailable
from staffroom_shared.sandbox.watch import watching

_MAX_SYSTEM_CALLS = 1_000_000
_MAX_PATH_DEPTH = 64


class _System(OSAccess):
    def __init__(self, job: Job) -> None:
        self.unplaced = [path for path in job.files if any(folder in job.files for folder in parents(path))]
        files = [MemoryFile(f"{WORKSPACE}/{path}", job.files[path]) for path in job.files.keys() - self.unplaced]
        super().__init__(files, max_sleep=None, max_total_file_bytes=job.limits.disk_bytes)
        for folder in (WORKSPACE, "/tmp"):
            self.path_mkdir(PurePosixPath(folder), parents=True, exist_ok=True)
        self.killed = threading.Event()
        self._entries_left = job.limits.disk_entries

    def dispatch(
        self,
        function_name: OsFunction,
        args: tuple[Any, ...],
        kwargs: dict[str, Any] | None = None,
        *,
        is_async: bool = False,
    ) -> Any:
        """Names and folders take the host's memory too, and the library counts only content."""
        paths = [path for path in args if isinstance(path, PurePosixPath)]
        if any(len(str(path)) > MAX_PATH_BYTES or len(path.parts) > _MAX_PATH_DEPTH for path in paths):
            raise OSError(errno.ENAMETOOLONG, "File name too long")
        missing = [place for path in paths for place in (path, *path.parents) if not self.path_exists(place)]
        if len(missing) > self._entries_left:
            raise OSError(errno.ENOSPC, "No space left on device")
        result = super().dispatch(function_name, args, kwargs, is_async=is_async)
        self._entries_left -= sum(map(self.path_exists, missing))
        return result

    def sleep(self, seconds: float) -> None:
        self.killed.wait(min(seconds, threading.TIMEOUT_MAX))

    def contents(self) -> Iterator[tuple[str, bytes]]:
        folders = [PurePosixPath(WORKSPACE)]
        while folders:
            with suppress(OSError):
                for path in self.path_iterdir(folders.pop()):
                    if self.path_is_dir(path):
                        folders.append(path)
                    else:
                        yield str(path.relative_to(WORKSPACE)), self.path_read_bytes(path)


class MontyInterpreter:
    def run(self, job: Job, stop: threading.Event) -> Outcome:
        system = _System(job)
        outcome = Outcome(unplaced=system.unplaced)
        limits = ResourceLimits(
            max_memory=job.limits.memory_bytes,
            # The watch comes first. This one ends a worker whose host was killed.
            max_feed_duration_secs=job.limits.seconds + 1,
            max_suspensions=_MAX_SYSTEM_CALLS,
        )
        try:
            with (
                Monty(min_processes=0, max_processes=1) as pool,
                pool.checkout(limits=limits, os_policy={"sleep": "call_host"}) as session,
            ):
                worker = session.worker_pid
                with watching(outcome, job.limits, stop, lambda: _kill(worker, system)):
                    _interpret(session, job, system, outcome)
        except (MontyError, OSError) as cause:
            raise Unavailable("failed", str(cause)) from cause
        if not outcome.halt:
            _collect(job, dict(system.contents()), outcome)
        return outcome


def _kill(worker: int | None, system: _System) -> None:
    if worker:
        with suppress(OSError):
            os.kill(worker, signal.SIGTERM)
    system.killed.set()


def _interpret(session: MontySession, job: Job, system: _System, outcome: Outcome) -> None:
    def show(_: object, text: str) -> None:
        outcome.output.add(text.encode(errors="replace"))

    try:
        # The value of the last line would be built in the host's memory, and a script has none.
        session.feed_run(f"{job.code}\nNone", print_callback=show, os=system, cwd=WORKSPACE)
        outcome.exit_code = 0
    except (MontySyntaxError, MontyRuntimeError) as error:
        show("stderr", error.display())
        outcome.exit_code = 1
    except MontyCrashedError:
        outcome.halt = outcome.halt or "crash"


def _collect(job: Job, after: dict[str, bytes], outcome: Outcome) -> None:
    room = job.limits.saved_bytes
    for path, data in after.items():
        if data == job.files.get(path):
            continue
        if len(data) <= min(room, job.limits.saved_file_bytes):
            room -= len(data)
            outcome.written[path] = data
        else:
            outcome.skipped.append(path)
    outcome.removed += job.files.keys() - after.keys() - set(outcome.unplaced)
