"""What the loop needs from the place where it runs."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from datetime import date
from typing import Protocol, TypeVar
from uuid import UUID

from staffroom_shared.agent.messages import when_said
from staffroom_shared.agent.window import Window
from staffroom_shared.files.workspace import Workspace
from staffroom_shared.memory.passages import Memory
from staffroom_shared.tools.context import Attachments, Company
from staffroom_shared.wire.policy import Policy
from staffroom_shared.wire.transcript import Body, Entry, Occasion, Said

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
    def parent(self) -> "Host | None":
        """Whom a temporary worker works for."""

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

    @property
    def attachments(self) -> Attachments: ...

    def interruptible(self) -> AbstractAsyncContextManager[object]:
        """Around a wait that Stop is to cut short."""

    async def append(self, body: Body) -> None:
        """Store an entry of this run durably. If the run was stopped or taken over, this raises instead."""

    def bench(self, *, writing: bool) -> AbstractAsyncContextManager[Bench]:
        """Only one at a time is `writing` to a workspace."""

    def on_text(self, text: str) -> None:
        """Part of a reply that is still being written."""


def of_run(host: Host, kind: type[_Body]) -> list[_Body]:
    """A run's entries lie at the end of a conversation that may be long."""
    found: list[_Body] = []
    for entry in reversed(host.entries):
        if entry.run_id == host.run_id:
            if isinstance(entry.body, kind):
                found.append(entry.body)
            if entry.body.kind == "said":
                break
    return found[::-1]


def window_of(host: Host) -> Window:
    return Window.of(host.entries, host.run_id)


def employee_of(host: Host) -> Host:
    return host.parent or host


def today_of(host: Host) -> date:
    return when_said(of_run(employee_of(host), Said)[0]).date()


def occasion_of(host: Host) -> Occasion:
    return of_run(employee_of(host), Said)[0].occasion
