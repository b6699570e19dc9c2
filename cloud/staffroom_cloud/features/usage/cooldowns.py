"""Which keys have failed lately. Each process learns that for itself, at the price of one failed call."""

import time
from dataclasses import dataclass

from cachetools import LRUCache

from staffroom_cloud.features.models.tables import Endpoint
from staffroom_shared.llm.model import ModelError

AFTER_TROUBLE = 30
AFTER_REFUSED_KEY = 600


@dataclass(frozen=True)
class _Rest:
    until: float
    demanded: bool
    """The provider named the time. Our own guess gives way when there is nothing else to try."""


class Cooldowns:
    """By the sealed keys of one model, which every edit seals anew, so a mended model is tried at once."""

    def __init__(self) -> None:
        self._rests: LRUCache[tuple[object, ...], _Rest] = LRUCache(10_000)

    def note(self, endpoint: Endpoint, keys: list[str], key: str, error: ModelError) -> None:
        guess = AFTER_REFUSED_KEY if error.of_key and not error.transient else AFTER_TROUBLE
        rest = _Rest(time.monotonic() + (guess if error.wait is None else error.wait), error.wait is not None)
        for resting in [key] if error.of_key else keys:
            if rest.demanded or not self.demanded(endpoint, resting):
                self._rests[_place(endpoint, resting)] = rest

    def clear(self, endpoint: Endpoint, key: str) -> None:
        if not self.demanded(endpoint, key):
            self._rests.pop(_place(endpoint, key), None)

    def left(self, endpoint: Endpoint, key: str) -> float:
        rest = self._rests.get(_place(endpoint, key))
        return max(0, rest.until - time.monotonic()) if rest else 0

    def demanded(self, endpoint: Endpoint, key: str) -> float:
        rest = self._rests.get(_place(endpoint, key))
        return self.left(endpoint, key) if rest and rest.demanded else 0

    async def close(self) -> None:
        self._rests.clear()


def _place(endpoint: Endpoint, key: str) -> tuple[object, ...]:
    return endpoint.id, endpoint.base_url, endpoint.model, endpoint.sealed_key, hash(key)
