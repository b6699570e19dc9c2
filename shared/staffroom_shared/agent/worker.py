"""A temporary worker is the same loop on a host that keeps its steps inside its employee's run."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files
from uuid import UUID

from staffroom_shared.agent.host import Bench, Host, of_run, window_of
from staffroom_shared.files.workspace import Workspace
from staffroom_shared.wire.policy import Policy
from staffroom_shared.wire.transcript import Body, Briefed, Chose, Delegated, Entry, Said, WorkerStep

_PREFACE = (files(__package__) / "prompts/worker.md").read_text("utf-8")


class WorkerHost:
    def __init__(self, parent: Host, call_id: UUID, task: str) -> None:
        self.parent = parent
        self.run_id = call_id
        # A conversation of its own, so that workers do not share a browser tab.
        self.conversation_id = call_id
        self.guest = parent.guest
        self.effects_commit_with_results = parent.effects_commit_with_results
        self.company = parent.company
        self.memory = parent.memory
        self.attachments = parent.attachments
        asked = of_run(parent, Said)[0]
        self._opening: list[Body] = [
            Briefed(sections=window_of(parent).sections, snapshot=True),
            Chose(model_id=window_of(parent).model_to_ask),
            Said(text=f"{_PREFACE}\n{task}", sender_name="the employee", local_time=asked.local_time),
        ]
        self._began = datetime.now(UTC)

    @property
    def entries(self) -> list[Entry]:
        steps = [entry.step for entry in of_run(self.parent, Delegated) if entry.call_id == self.run_id]
        bodies = enumerate([*self._opening, *steps])
        return [Entry.model_construct(seq=seq, run_id=self.run_id, at=self._began, body=body) for seq, body in bodies]

    async def append(self, body: Body) -> None:
        await self.parent.append(_as_step(self.run_id, body))

    @asynccontextmanager
    async def bench(self, *, writing: bool) -> AsyncIterator[Bench]:
        async with self.parent.bench(writing=writing) as bench:
            yield _WorkerBench(bench, self.run_id)

    def interruptible(self) -> AbstractAsyncContextManager[object]:
        return self.parent.interruptible()

    def on_text(self, text: str) -> None:
        """Nobody watches a worker write."""


@dataclass(frozen=True)
class _WorkerBench:
    bench: Bench
    call_id: UUID

    @property
    def files(self) -> Workspace:
        return self.bench.files

    async def policy(self) -> Policy:
        return await self.bench.policy()

    async def append(self, body: Body) -> None:
        await self.bench.append(_as_step(self.call_id, body))


def _as_step(call_id: UUID, body: Body) -> Delegated:
    assert isinstance(body, WorkerStep)
    return Delegated(call_id=call_id, step=body)
