"""What the loop needs from the place where it runs."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol
from uuid import UUID

from staffroom_shared.files.workspace import Workspace
from staffroom_shared.wire.policy import Policy
from staffroom_shared.wire.transcript import Body, Entry


class Host(Protocol):
    @property
    def run_id(self) -> UUID: ...

    @property
    def guest(self) -> bool:
        """Whether this run is on a laptop and someone other than its owner started it."""

    @property
    def effects_commit_with_results(self) -> bool:
        """Whether a file change and an `append` inside one `workbench` stand or fall together."""

    @property
    def entries(self) -> Sequence[Entry]:
        """The whole conversation, as of the latest `append` or later."""

    async def append(self, body: Body) -> None:
        """Store an entry of this run durably. If the run was stopped or taken over, this raises instead."""

    def workbench(self, *, writing: bool) -> AbstractAsyncContextManager[Workspace]:
        """The files, for the length of one tool call. Only one call at a time is `writing` to a workspace."""

    async def policy(self) -> Policy:
        """The rules as they are now. Called inside `workbench`."""

    def on_text(self, text: str) -> None:
        """Part of a reply that is still being written."""
