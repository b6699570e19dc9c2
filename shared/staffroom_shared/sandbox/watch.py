"""Holds a job to its limits from outside, where the code cannot interfere."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from staffroom_shared.sandbox.job import Halt, Limits, Outcome

_TICK_SECONDS = 0.025


@contextmanager
def watching(
    outcome: Outcome,
    limits: Limits,
    stop: threading.Event,
    kill: Callable[[], None],
    excess: Callable[[], Halt | None] = lambda: None,
) -> Iterator[None]:
    deadline = time.monotonic() + limits.seconds
    over = threading.Event()

    def reason() -> Halt | None:
        if stop.is_set():
            return "stop"
        if outcome.output.size > limits.output_bytes:
            return "output"
        return "time" if time.monotonic() > deadline else excess()

    def watch() -> None:
        try:
            while not over.wait(_TICK_SECONDS):
                if halt := reason():
                    outcome.halt = halt
                    return
        finally:
            # Also if the watch itself fails: code never runs unwatched.
            if not over.is_set():
                kill()

    thread = threading.Thread(target=watch, name="sandbox-watch", daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()
