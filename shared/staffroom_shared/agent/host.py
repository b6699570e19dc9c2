"""What the loop needs from the place where it runs."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar
from uuid import UUID

from staffroom_shared.files.workspace import Workspace
from staffroom_shared.memory.passages import Memory
from staffroom_shared.tools.context import Company
from staffroom_shared.wire.policy import Policy
from staffroom_shared.wire.transcript import Body, Entry

_Body = TypeVar("_Body")


class Bench(Protocol):
    """The files and the rules as they are now, held for one short piece of work."""

    @property
    def files(self) -> Workspace: ...

    async def policy(self) -> Policy: ...

    async def append(self, body: Body) -> None:
        """As `Host.append`."""


class Host(Protocol):
    @property
    def run_id(self) -> UUID: ...

    @property
    def conversation_id(self) -> UUID: ...

    @property
    def guest(self) -> bool:
        """Whether this run is on a laptop and someone other than its owner started it."""

    @property
    def effects_commit_with_results(self) -> bool:
        """Whether a file change and an `append` on one bench stand or fall together."""

    @property
    def entries(self) -> Sequence[Entry]:
        """The conversation from where its last compaction starts, as of the latest `append` or later."""

    @property
    def company(self) -> Company: ...

    @property
    def memory(self) -> Memory: ...

    async def append(self, body: Body) -> None:
        """Store an entry of this run durably. If the run was stopped or taken over, this raises instead."""

    def bench(self, *, writing: bool) -> AbstractAsyncContextManager[Bench]:
        """Only one at a time is `writing` to a workspace."""

    def on_text(self, text: str) -> None:
        """Part of a reply that is still being written."""


def of_run(host: Host, kind: type[_Body]) -> list[_Body]:
    return [entry.body for entry in host.entries if entry.run_id == host.run_id and isinstance(entry.body, kind)]
