"""Vectors as an index keeps them. Their signs pick the candidates, and their values put those in order."""

import math
import struct
from collections.abc import Sequence
from operator import mul

SIGN_BITS = 512


def pack(vector: Sequence[float]) -> bytes:
    length = math.hypot(*vector) or 1
    return struct.pack(f"<{len(vector)}e", *(value / length for value in vector))


def unpack(packed: bytes) -> tuple[float, ...]:
    return struct.unpack(f"<{len(packed) // 2}e", packed)


def signs(packed: bytes) -> str:
    """As ones and zeros. The fewer that differ between two vectors, the smaller the angle between them."""
    return "".join("1" if value > 0 else "0" for value in unpack(packed[: 2 * SIGN_BITS])).ljust(SIGN_BITS, "0")


def cosine(vector: Sequence[float], packed: bytes) -> float:
    total: float = sum(map(mul, vector, unpack(packed)))
    return total
