"""What the window shows while it has an engine."""

from functools import partial
from uuid import UUID

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.views import Status
from staffroom_desktop.ui.approvals import ApprovalsPage
from staffroom_desktop.ui.banner import Banner
from staffroom_desktop.ui.chat.page import ChatPage, Notebook
from staffroom_desktop.ui.folders.page import FoldersPage
from staffroom_desktop.ui.parts.layout import Frame, column, row
from staffroom_desktop.ui.preferences import Preferences
from staffroom_desktop.ui.settings import Commands, SettingsPage
from staffroom_desktop.ui.sidebar import Page, Sidebar


class Pages(Frame):
    def __init__(self, engine: Engine, notebook: Notebook, preferences: Preferences, commands: Commands) -> None:
        self.sidebar = Sidebar(self.go, self.open_chat)
        self.banner = Banner(engine.link.reconnect, commands.enter_key)
        self.chat = ChatPage(engine, notebook)
        self.approvals = ApprovalsPage(engine)
        self.folders = FoldersPage(engine)
        self.settings = SettingsPage(engine.home, preferences, commands)
        self._pages: dict[Page, QWidget] = {
            "chat": self.chat,
            "approvals": self.approvals,
            "folders": self.folders,
            "settings": self.settings,
        }
        self._stack = QStackedLayout()
        super().__init__(row(self.sidebar, Frame(column(self.banner, self._stack, gap=0), "sheet"), gap=0))
        for number, (name, page) in enumerate(self._pages.items(), 1):
            page.setProperty("page", True)
            self._stack.addWidget(page)
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self.go, name))
        QShortcut(QKeySequence("Ctrl+N"), self, partial(self.open_chat, None))
        self.chat.listed.connect(self.sidebar.history.show_chats)
        self.page: Page = "chat"

    def go(self, page: Page) -> None:
        self.page = page
        self._stack.setCurrentWidget(self._pages[page])
        self.sidebar.mark(page)
        self._pages[page].setFocus()

    def open_chat(self, chat_id: UUID | None) -> None:
        self.chat.open(chat_id)
        self.go("chat")

    def showEvent(self, _: QShowEvent) -> None:
        """The sidebar lists the chats whichever page is showing."""
        self.chat.catch_up()

    def show_status(self, status: Status) -> None:
        self.sidebar.show_status(status)
        self.banner.show_status(status)
        self.approvals.show_approvals(status.approvals)
        self.folders.show_folders(status.folders)
        self.settings.show_status(status)
