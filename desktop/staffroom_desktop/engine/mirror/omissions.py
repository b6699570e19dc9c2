"""What a folder holds that its mirror does not, and why."""

import time
from collections.abc import Mapping

from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.scan import Scope
from staffroom_desktop.engine.mirror.status import LeftOut, Reason
from staffroom_shared.files.paths import parents


class Omissions:
    def __init__(self) -> None:
        self._items: dict[str, LeftOut] = {}
        self._changing_since: dict[str, float] = {}

    def because(self, reason: Reason) -> set[str]:
        return {path for path, item in self._items.items() if item.reason == reason}

    def hides(self, path: str) -> bool:
        """Whether it lies in a folder that is left out on purpose."""
        return any((item := self._items.get(parent)) and not item.is_problem for parent in parents(path))

    def replace(self, scope: Scope, items: Mapping[str, LeftOut]) -> None:
        self._items = {path: item for path, item in self._items.items() if path not in scope} | dict(items)

    def add(self, items: Mapping[str, LeftOut]) -> None:
        self._items.update(items)

    def report(self) -> tuple[list[LeftOut], int]:
        """What is worth telling, and how many more files are only in the middle of being saved."""
        now = time.monotonic()
        self._changing_since = {path: self._changing_since.get(path, now) for path in self.because("changing")}
        saving = {path for path, since in self._changing_since.items() if now - since < pace.CHANGING}
        return [item for path, item in self._items.items() if path not in saving], len(saving)
