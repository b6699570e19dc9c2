"""Search of notes by meaning. It adds to the keywords' results, and gives way when the model is slow or down."""

import asyncio
import logging
import statistics
import time
from collections.abc import Coroutine, Hashable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Protocol, TypeVar

from staffroom_shared.memory import vectors
from staffroom_shared.memory.passages import Passage
from staffroom_shared.wire.memory import MAX_EMBEDDED_CHARS, MAX_EMBEDDED_TEXTS, Embeddings

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

RETRY_SECONDS = 30
CANDIDATES = 60

_UNRELATED = (files(__package__) / "unrelated.txt").read_text("utf-8").splitlines()


@dataclass(frozen=True)
class Manner:
    seconds: float
    least: float
    """On a scale from an unrelated sentence at 0 to the same one at 1. Each model has its own range of cosines."""
    share_of_best: float


RECALL = Manner(seconds=0.6, least=0.2, share_of_best=0.8)
SEARCH = Manner(seconds=5, least=0.12, share_of_best=0.6)


class NoEmbeddings(Exception):
    """The company has no model for them, or it failed."""


class Notes(Protocol):
    """The notes that one searcher sees."""

    @property
    def company(self) -> Hashable: ...

    @property
    def view(self) -> Hashable: ...

    async def embed(self, texts: list[str]) -> Embeddings:
        """Raises `NoEmbeddings`."""

    async def unembedded(self, model: str, limit: int) -> dict[int, str]: ...

    async def keep(self, model: str, packed: Mapping[int, bytes]) -> None: ...

    async def nearest(self, model: str, signs: str, limit: int) -> list[tuple[Passage, bytes]]: ...


class Meaning:
    """One for a process. Its tasks outlive a search that stops waiting for them, so what was paid for is kept."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._filling: set[Hashable] = set()
        self._failed_at: dict[Hashable, float] = {}
        self._unrelated: dict[str, list[bytes]] = {}

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def like(self, notes: Notes, text: str, manner: Manner) -> list[Passage]:
        """The closest first. Recall tries a model that was last slow or down only in the background."""
        began = time.monotonic()
        if manner is RECALL and notes.company in self._failed_at:
            if began > self._failed_at[notes.company] + RETRY_SECONDS:
                self._failed_at[notes.company] = began
                self._start(self._ask(notes, text))
            return []
        deadline = began + manner.seconds
        asked = await _by(deadline, self._start(self._ask(notes, text)))
        if asked is None:
            self._failed_at[notes.company] = time.monotonic()
            return []
        model, packed, filling = asked
        await _by(deadline, filling)
        candidates = await notes.nearest(model, vectors.signs(packed), CANDIDATES)
        return _closest(vectors.unpack(packed), candidates, self._unrelated[model], manner)

    async def _ask(self, notes: Notes, text: str) -> tuple[str, bytes, "asyncio.Task[None]"]:
        began = time.monotonic()
        model, (packed,) = await _embed(notes, [text])
        if time.monotonic() - began < RECALL.seconds:
            self._failed_at.pop(notes.company, None)
        filling = self._start(self._fill(notes, model))
        if model not in self._unrelated:
            self._unrelated[model] = (await _embed(notes, _UNRELATED))[1]
        return model, packed, filling

    async def _fill(self, notes: Notes, model: str) -> None:
        if notes.view in self._filling:
            return
        self._filling.add(notes.view)
        try:
            while texts := await notes.unembedded(model, MAX_EMBEDDED_TEXTS):
                model, packed = await _embed(notes, list(texts.values()))
                await notes.keep(model, dict(zip(texts, packed, strict=True)))
        finally:
            self._filling.remove(notes.view)

    def _start(self, work: Coroutine[None, None, _Result]) -> "asyncio.Task[_Result]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, NoEmbeddings):
            log.error("Notes could not be embedded.", exc_info=error)


def _closest(
    vector: Sequence[float], candidates: list[tuple[Passage, bytes]], unrelated: list[bytes], manner: Manner
) -> list[Passage]:
    zero = statistics.fmean(sorted(vectors.cosine(vector, other) for other in unrelated)[len(unrelated) // 2 :])
    lead = {passage: vectors.cosine(vector, packed) - zero for passage, packed in candidates}
    least = max(manner.least * (1 - zero), manner.share_of_best * max(lead.values(), default=0))
    return sorted((passage for passage in lead if lead[passage] >= least), key=lead.__getitem__, reverse=True)


async def _embed(notes: Notes, texts: list[str]) -> tuple[str, list[bytes]]:
    """A name under which vectors can be compared, and the vectors."""
    made = await notes.embed([text[:MAX_EMBEDDED_CHARS].encode(errors="replace").decode() for text in texts])
    if made.model_id is None:
        raise NoEmbeddings
    return f"{made.model_id}/{len(made.vectors[0]) // 2}", made.vectors


async def _by(deadline: float, task: "asyncio.Task[_Result]") -> _Result | None:
    await asyncio.wait([task], timeout=max(0, deadline - time.monotonic()))
    return task.result() if task.done() and not task.cancelled() and not task.exception() else None
