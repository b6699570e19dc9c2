"""Keeps the window, the tray and the notifications in step with the service."""

import asyncio
from functools import partial
from uuid import UUID

from staffroom_desktop.control.server import answering
from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.service import Service
from staffroom_desktop.ui import tasks
from staffroom_desktop.ui.look import theme
from staffroom_desktop.ui.notifications import Notifications
from staffroom_desktop.ui.pages import Pages
from staffroom_desktop.ui.preferences import Preferences
from staffroom_desktop.ui.tray import Tray
from staffroom_desktop.ui.window import Window
from staffroom_desktop.ui.words import speak


class Shell:
    def __init__(self, home: Home) -> None:
        self._preferences = Preferences.load(home)
        speak(self._preferences.language)
        self._wear_theme()
        self._quitting = asyncio.Event()
        self.service = Service(home)
        self.window = Window(self.service, self._preferences, self.quit)
        self.tray = Tray(self.window.present, self.quit)
        self._notifications = Notifications(self._answer, lambda: self.window.present("approvals"))
        self.window.reworded.connect(self.tray.redraw)

    def quit(self) -> None:
        self._quitting.set()

    async def run(self) -> None:
        """Until `quit`."""
        system = theme.application().styleHints().colorSchemeChanged
        system.connect(self._wear_theme)
        self.window.show_service()
        self.window.present()
        self.tray.show()
        try:
            async with answering(self.service), asyncio.TaskGroup() as group:
                serving = group.create_task(self.service.run())
                for work in (self._follow_service(), self._follow_launches(), self._notifications.run()):
                    tasks.spawn(work)
                try:
                    await self._quitting.wait()
                finally:
                    self.window.hide()
                    self.tray.hide()
                    # The views first, since they read the engine.
                    await tasks.cancel_all()
                    serving.cancel()
        finally:
            system.disconnect(self._wear_theme)

    def _wear_theme(self) -> None:
        theme.wear(self._preferences.theme)

    async def _follow_service(self) -> None:
        service = self.service
        shown: tuple[Engine | None, str] = (None, "")
        following: asyncio.Task[None] | None = None
        async for _ in service.changes:
            engine, trouble = service.engine, service.trouble
            if shown == (engine, str(trouble or "")):
                continue
            shown = (engine, str(trouble or ""))
            if following:
                following.cancel()
            self.window.show_service()
            self.tray.show_state("not_connected" if trouble else "connecting")
            self._notifications.show_approvals([])
            if engine:
                following = tasks.follow(self.window, engine.status_changes, partial(self._show_status, engine))

    async def _show_status(self, engine: Engine) -> None:
        status = await engine.status()
        self.window.show_status(status)
        self.tray.show_state(status.state, len(status.approvals))
        self._notifications.show_approvals(status.approvals)
        while engine.news:
            news = engine.news.popleft()
            self._notifications.tell(status.name, news.text, partial(self._open_chat, news.conversation_id))

    def _open_chat(self, conversation_id: UUID) -> None:
        if isinstance(self.window.content, Pages):
            self.window.content.open_chat(conversation_id)
        self.window.present()

    async def _follow_launches(self) -> None:
        while await self.service.wanted.wait():
            self.service.wanted.clear()
            if self.service.trouble and self.service.trouble.code in ("keyring_locked", "no_keyring"):
                self.service.reload()
            self.window.present()

    def _answer(self, approval_id: UUID, approve: bool) -> None:
        """From a notification, which is gone by now. If the answer does not get through, the window says why."""

        async def deciding(engine: Engine) -> None:
            try:
                await engine.decide(approval_id, approve=approve)
            except Trouble as trouble:
                self.window.present("approvals")
                if isinstance(self.window.content, Pages):
                    self.window.content.approvals.explain(approval_id, trouble)

        if self.service.engine:
            tasks.spawn(deciding(self.service.engine))
