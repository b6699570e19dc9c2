"""File content as content-defined chunks, and the batches in which they travel."""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

import zstandard
from pyfastcdc import FastCDC

MIN_CHUNK_BYTES = 64 * 1024
AVERAGE_CHUNK_BYTES = 128 * 1024
MAX_CHUNK_BYTES = 512 * 1024
"""Small enough that one passes a proxy which takes requests of 1 MB."""
MAX_BATCH_BYTES = 8 * 1024 * 1024
"""Of content, before it is compressed."""

_LEVEL = 1
_LENGTH = struct.Struct(">I")


class BadBatch(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Chunk:
    hash: str
    size: int
    frame: bytes
    """The content as one zstd frame."""

    @classmethod
    def of(cls, content: bytes) -> "Chunk":
        return cls(chunk_hash(content), len(content), zstandard.compress(content, _LEVEL))


def chunk_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def content_digest(hashes: Iterable[str]) -> str:
    """Identifies a file's content by its chunks, so a server can compute it without reading them."""
    return hashlib.sha256("".join(hashes).encode()).hexdigest()


def split(stream: BinaryIO) -> Iterator[bytes]:
    cutter = FastCDC(AVERAGE_CHUNK_BYTES, min_size=MIN_CHUNK_BYTES, max_size=MAX_CHUNK_BYTES, normalized_chunking=2)
    for piece in cutter.cut_stream(stream):
        yield bytes(piece.data)


def inflate(frame: bytes, decompressor: zstandard.ZstdDecompressor | None = None) -> bytes:
    if not 0 < zstandard.frame_content_size(frame) <= MAX_CHUNK_BYTES:
        raise BadBatch(f"A chunk must state its size, of at most {MAX_CHUNK_BYTES} bytes.")
    return (decompressor or zstandard.ZstdDecompressor()).decompress(frame, allow_extra_data=False)


def encode_batch(contents: Iterable[bytes]) -> bytes:
    frames = map(zstandard.ZstdCompressor(_LEVEL).compress, contents)
    return b"".join(part for frame in frames for part in (_LENGTH.pack(len(frame)), frame))


def decode_batch(batch: bytes) -> list[Chunk]:
    """Hashes are computed here from the content, never taken from the sender."""
    chunks = []
    offset = total = 0
    decompressor = zstandard.ZstdDecompressor()
    try:
        while offset < len(batch):
            (length,) = _LENGTH.unpack_from(batch, offset)
            offset += _LENGTH.size + length
            frame = batch[offset - length : offset]
            content = inflate(frame, decompressor)
            total += len(content)
            if total > MAX_BATCH_BYTES:
                raise BadBatch("The batch holds too much content.")
            chunks.append(Chunk(chunk_hash(content), len(content), frame))
    except (struct.error, zstandard.ZstdError) as cause:
        raise BadBatch("The batch is damaged.") from cause
    return chunks
