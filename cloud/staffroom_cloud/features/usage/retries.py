"""How long to go on trying one model."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from staffroom_cloud.features.models.keys import keys_of
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.usage.cooldowns import Cooldowns
from staffroom_cloud.kit.db import Kit
from staffroom_shared.llm.model import ModelError

MOST_KEYS_TRIED = 5

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Patience:
    pauses: tuple[float, ...]
    longest_wait: float
    """A provider that asks for more is given up on."""


LAST_RESORT = Patience(pauses=(0.5, 2), longest_wait=60)
HURRIED = Patience(pauses=(0.5,), longest_wait=2)


def is_resting(kit: Kit, endpoint: Endpoint) -> bool:
    return all(kit.residents.the(Cooldowns).left(endpoint, key) for key in keys_of(kit, endpoint) or [""])


async def persist(
    kit: Kit, endpoint: Endpoint, patience: Patience, call: Callable[[str], Awaitable[_Result]]
) -> _Result:
    """Stays with the first key that works, because a provider's prompt cache belongs to one account."""
    cooldowns, keys = kit.residents.the(Cooldowns), keys_of(kit, endpoint) or [""]
    pauses, switches, refused = list(patience.pauses), MOST_KEYS_TRIED - 1, set[str]()
    while True:
        usable = (key for key in keys if key not in refused)
        key = min(usable, key=lambda key: (cooldowns.demanded(endpoint, key), cooldowns.left(endpoint, key)))
        await _honour(cooldowns.demanded(endpoint, key), patience)
        try:
            result = await call(key)
        except ModelError as error:
            if error.transient or error.of_key or error.billed:
                cooldowns.note(endpoint, keys, key, error)
            if error.of_key and not error.transient:
                refused.add(key)
            resting = cooldowns.left if error.transient else cooldowns.demanded
            fresh = [other for other in keys if other != key and other not in refused and not resting(endpoint, other)]
            if error.of_key and switches and fresh:
                switches -= 1
            elif error.transient and pauses:
                pause = pauses.pop(0)
                await asyncio.sleep(pause if error.wait is None else 0)
            else:
                raise
        else:
            cooldowns.clear(endpoint, key)
            return result


async def _honour(wait: float, patience: Patience) -> None:
    if wait > patience.longest_wait:
        text = f"The model's provider asked for a pause. Try again in {math.ceil(wait / 60)} min."
        raise ModelError("model_paused", text)
    if wait:
        await asyncio.sleep(wait)
