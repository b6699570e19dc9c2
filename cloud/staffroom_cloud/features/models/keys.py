"""A model's keys. They are typed into one field, where a stored one shows as a mask."""

from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Invalid

MASK = "••••"


def keys_of(kit: Kit, endpoint: Endpoint) -> list[str]:
    return kit.vault.unseal(endpoint.sealed_key).split() if endpoint.sealed_key else []


def seal(kit: Kit, keys: list[str]) -> str | None:
    return kit.vault.seal("\n".join(dict.fromkeys(keys))) if keys else None


def mask(key: str) -> str:
    """Enough to tell long keys apart, and nothing of a short one."""
    return MASK + (key[-4:] if len(key) >= 16 else "")


def unmask(typed: str, stored: list[str]) -> list[str]:
    """Each mask stands for the first stored key that has it and is not yet taken."""
    left, keys = list(stored), []
    for word in typed.split():
        key = next((key for key in left if mask(key) == word), word)
        if not key.isascii():
            raise Invalid("key_needed", "Enter the key again: a stored key is never sent to a new address.")
        if key in left:
            left.remove(key)
        keys.append(key)
    return keys
