"""A desktop notification for each approval, for as long as it waits, and for news."""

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
        self._untold: list[tuple[str, str, Callable[[], None]]] = []
        self._changes = Changes()

    @cached_property
    def _notifier(self) -> DesktopNotifier:
        """Its back end takes 4 MB, which an app that has nothing to ask can do without."""
        return DesktopNotifier("Staffroom", Icon(path=LOGO))

    def show_approvals(self, approvals: Sequence[PendingApproval]) -> None:
        self._waiting = {approval.asked.approval_id: approval for approval in approvals}
        self._changes.announce()

    def tell(self, title: str, text: str, clicked: Callable[[], None]) -> None:
        self._untold.append((title, text, clicked))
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
        while self._untold:
            title, text, clicked = self._untold.pop(0)
            await self._notifier.send(legible(title), _body(" ".join(text.split())), on_clicked=clicked)

    async def _send(self, approval: PendingApproval) -> str:
        approval_id = approval.asked.approval_id
        return await self._notifier.send(
            summary(approval),
            _body(request(approval)),
            buttons=[
                Button(tr("Approve"), lambda: self._answer(approval_id, True)),
                Button(tr("Deny"), lambda: self._answer(approval_id, False)),
            ],
            on_clicked=self._clicked,
            timeout=0,
        )


def _body(text: str) -> str:
    """Only on Linux is the body markup. The title never is."""
    body = legible(text)
    body = body if len(body) <= BODY_CHARS else f"{body[:BODY_CHARS]}…"
    return html.escape(body, quote=False) if sys.platform == "linux" else body
