"""A desktop notification for each approval, for as long as it waits."""

import asyncio
import html
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from uuid import UUID

from desktop_notifier import Button, DesktopNotifier, Icon

from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.views import PendingApproval
from staffroom_desktop.ui.approvals import request, summary
from staffroom_desktop.ui.look.icons import LOGO
from staffroom_desktop.ui.words import legible, tr

BODY_CHARS = 200
PATIENCE_SECONDS = 2
"""On quitting, for a notification service that hangs."""


class Notifications:
    """Where the desktop has no notification service, the library logs that, and the list and the tray remain."""

    def __init__(self, answer: Callable[[UUID, bool], None], clicked: Callable[[], None]) -> None:
        self._answer, self._clicked = answer, clicked
        self._waiting: dict[UUID, PendingApproval] = {}
        self._sent: dict[UUID, str] = {}
        self._changes = Changes()

    @cached_property
    def _notifier(self) -> DesktopNotifier:
        """Its back end takes 4 MB, which an app that has nothing to ask can do without."""
        return DesktopNotifier("Staffroom", Icon(path=LOGO))

    def show_approvals(self, approvals: Sequence[PendingApproval]) -> None:
        self._waiting = {approval.asked.approval_id: approval for approval in approvals}
        self._changes.announce()

    async def run(self) -> None:
        """Until it is cancelled. It is a task of its own, so that a slow service never holds the window up."""
        try:
            async for _ in self._changes:
                await self._catch_up()
        finally:
            self._waiting = {}
            with suppress(TimeoutError):
                await asyncio.wait_for(self._catch_up(), PATIENCE_SECONDS)

    async def _catch_up(self) -> None:
        for approval_id in self._sent.keys() - self._waiting.keys():
            if (sent := self._sent.pop(approval_id)) in await self._notifier.get_current_notifications():
                await self._notifier.clear(sent)
        for approval_id, approval in self._waiting.items():
            if approval_id not in self._sent:
                self._sent[approval_id] = await self._send(approval)

    async def _send(self, approval: PendingApproval) -> str:
        approval_id = approval.asked.approval_id
        body = legible(request(approval))
        body = body if len(body) <= BODY_CHARS else f"{body[:BODY_CHARS]}…"
        return await self._notifier.send(
            summary(approval),
            # Only on Linux is the body markup. The title never is.
            html.escape(body, quote=False) if sys.platform == "linux" else body,
            buttons=[
                Button(tr("Approve"), lambda: self._answer(approval_id, True)),
                Button(tr("Deny"), lambda: self._answer(approval_id, False)),
            ],
            on_clicked=self._clicked,
            timeout=0,
        )
