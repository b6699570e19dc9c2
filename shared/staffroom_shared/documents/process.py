"""Runs a reader or a writer in a process of its own, so that its crashes, hangs and memory end with it."""

import asyncio
import json
import logging
import os
import pickle
import subprocess
import sys
import threading
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

from staffroom_shared.documents.output import DocumentProblem, Output

MAX_SECONDS = 60.0

_log = logging.getLogger(__name__)
# Threads, because the event loop that the server needs on Windows cannot start processes.
_slots = ThreadPoolExecutor(4, thread_name_prefix="document")


class Crashed(DocumentProblem):
    """The child ended without an answer."""


async def in_child(module: str, function: str, *arguments: object) -> Output:
    """`module` is below this package. Cancelling kills the child."""
    job = _Job((module, function, arguments, MAX_SECONDS))
    try:
        return await asyncio.get_running_loop().run_in_executor(_slots, job.run)
    finally:
        job.abandon()


def _start() -> subprocess.Popen[bytes]:
    """The only place that knows how the child is started."""
    environment = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    return subprocess.Popen(
        [sys.executable, "-S", "-P", "-m", "staffroom_shared.documents.child"],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


class _Job:
    def __init__(self, request: object) -> None:
        self._request = request
        self._abandoned = threading.Event()
        self._child: subprocess.Popen[bytes] | None = None

    def abandon(self) -> None:
        self._abandoned.set()
        if self._child:
            self._child.kill()

    def run(self) -> Output:
        with _start() as child:
            self._child = child
            if self._abandoned.is_set():
                child.kill()
            try:
                answer, errors = child.communicate(pickle.dumps(self._request), MAX_SECONDS)
            except subprocess.TimeoutExpired as cause:
                child.kill()
                raise DocumentProblem(f"It took more than {MAX_SECONDS:g} seconds. Split it.") from cause
        if child.returncode:
            reason = errors.decode(errors="replace").strip().rpartition("\n")[2][:200] or f"exit {child.returncode}"
            if not self._abandoned.is_set():
                _log.info("A document's process failed: %s", reason)
            raise Crashed(reason)
        return _output(answer)


def _output(raw: bytes) -> Output:
    """JSON and not pickle, because the child has handled a stranger's file."""
    answer = json.loads(raw)
    if "problem" in answer:
        raise DocumentProblem(answer["problem"])
    return Output(answer["text"], tuple(map(b64decode, answer["files"])))
