"""Embeddings, which only the company's server has the key for."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand

MAX_EMBEDDED_TEXTS = 64
MAX_EMBEDDED_CHARS = 2_000


class Embeddings(Wire):
    model_id: UUID | None = None
    """None if the company has no embedding model."""
    vectors: list[bytes] = []
    """Each of length one, as little-endian 16-bit floats."""


class Embed(Errand[Embeddings]):
    texts: list[Annotated[str, Field(max_length=MAX_EMBEDDED_CHARS)]] = Field(max_length=MAX_EMBEDDED_TEXTS)
