"""The system's file events, gathered as hints of where to look."""

import asyncio
import math
import os
import sys
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.ignore import IGNORE_FILES

# Not opening or reading, or the mirror would wake itself.
_EVENTS: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileAttribEvent,
    events.FileClosedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirAttribEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
    events.EventsLostEvent,
]
_IS_INOTIFY = sys.platform == "linux"
"""It reports when a writer closes a file, and needs a watch for each subfolder."""


@dataclass
class Hints:
    paths: set[str] = field(default_factory=set)
    """Where something happened."""
    writing: set[str] = field(default_factory=set)
    """The files that a program is in the middle of writing."""
    rules_changed: bool = False


class Watch(events.FileSystemEventHandler):
    def __init__(self, root: Path, is_irrelevant: Callable[[str], bool], wake: Callable[[], None]) -> None:
        self._root = root
        self._is_irrelevant = is_irrelevant
        self._wake = wake
        self._loop = asyncio.get_running_loop()
        self._observer: BaseObserver | None = None
        self._identity: tuple[int, int] | None = None
        self._switching = Lock()
        self._is_closed = False
        self._lock = Lock()
        self._hints = Hints()
        self._rebuild_at = math.inf
        self._written: dict[str, float] = {}

    @property
    def is_polling(self) -> bool:
        return self._observer is None and self._identity is not None

    def renew(self) -> bool:
        """Blocks. Watches whichever folder is at the path now, and says whether changes may have gone unreported."""
        with self._switching:
            try:
                info = self._root.stat()
                identity = (info.st_dev, info.st_ino)
            except OSError:
                identity = None
            is_alive = self._observer and all(emitter.is_alive() for emitter in self._observer.emitters)
            is_watched = is_alive and time.monotonic() < self._rebuild_at
            if self._is_closed or (identity == self._identity and (is_watched or identity is None)):
                return False
            self._stop()
            self._identity, self._rebuild_at = identity, math.inf
            if identity:
                self._start()
            return True

    def close(self) -> None:
        """Blocks."""
        self._is_closed = True
        with self._switching:
            self._stop()

    def take(self) -> Hints:
        with self._lock:
            hints, self._hints = self._hints, Hints()
            oldest = time.monotonic() - pace.STILL_OPEN
            self._written = {path: when for path, when in self._written.items() if when > oldest}
            hints.writing = set(self._written)
            return hints

    def dispatch(self, event: events.FileSystemEvent) -> None:
        """On the observer's thread."""
        if self._is_closed or event.is_synthetic:
            return
        for raw in filter(None, (event.src_path, event.dest_path)):
            path = os.fsdecode(raw).removeprefix(str(self._root)).replace(os.sep, "/").strip("/")
            path = unicodedata.normalize("NFC", path)
            if not self._is_irrelevant(path):
                self._note(path, type(event))
                if event.is_directory and _IS_INOTIFY:
                    # A subfolder that is renamed as it is made, or is past the limit on watches, is silently lost.
                    self._rebuild_at = min(self._rebuild_at, time.monotonic() + pace.POLL)

    def _note(self, path: str, kind: type[events.FileSystemEvent]) -> None:
        folder, _, name = path.rpartition("/")
        with self._lock:
            if kind is events.FileModifiedEvent and _IS_INOTIFY:
                self._written[path] = time.monotonic()
            elif kind is not events.FileAttribEvent:
                self._written.pop(path, None)
            if not self._hints.paths:
                self._loop.call_soon_threadsafe(self._wake)
            self._hints.paths.add(folder if name in IGNORE_FILES else path)
            self._hints.rules_changed |= name in IGNORE_FILES

    def _start(self) -> None:
        observer = Observer()
        try:
            observer.start()
            observer.schedule(self, str(self._root), recursive=True, event_filter=_EVENTS)
        except OSError:
            observer.stop()
        else:
            self._observer = observer

    def _stop(self) -> None:
        if observer := self._observer:
            self._observer = None
            observer.stop()
            observer.join()
