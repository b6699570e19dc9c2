"""The one window. It shows the pages, or what stands in their way."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedLayout, QSystemTrayIcon, QWidget

from staffroom_desktop.engine.service import Service
from staffroom_desktop.engine.views import Status
from staffroom_desktop.ui.chat.page import Notebook
from staffroom_desktop.ui.look import theme
from staffroom_desktop.ui.look.icons import icon
from staffroom_desktop.ui.onboarding import ConnectPage, TroublePage
from staffroom_desktop.ui.pages import Pages
from staffroom_desktop.ui.parts.layout import Frame, discard
from staffroom_desktop.ui.parts.page import Empty
from staffroom_desktop.ui.preferences import Preferences
from staffroom_desktop.ui.settings import Commands
from staffroom_desktop.ui.sidebar import Page
from staffroom_desktop.ui.tasks import spawn
from staffroom_desktop.ui.words import Language, speak, tr

_NEEDS_A_KEY = ("not_enrolled", "bad_enrolment", "no_key")


class Window(QWidget):
    reworded = Signal()
    """The language has changed."""

    def __init__(self, service: Service, preferences: Preferences, quit_app: Callable[[], None]) -> None:
        super().__init__()
        self._service, self._preferences, self._quit = service, preferences, quit_app
        self._commands = Commands(self._enter_key, self._set_language, self._set_theme, quit_app)
        self._notebook = Notebook()
        self._page: Page = "chat"
        self._status: Status | None = None
        self._entering_key = False
        self._stack = QStackedLayout(self)
        self.content: QWidget = Frame()
        self.setWindowTitle("Staffroom")
        self.setWindowIcon(icon("logo"))
        self.resize(1000, 700)
        self.setMinimumSize(780, 520)
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)
        QShortcut(QKeySequence("Ctrl+Q"), self, quit_app)

    def show_service(self) -> None:
        """After its engine or its trouble has changed. A key that is being entered is left alone."""
        self._status = None
        if not self._entering_key:
            self._rebuild()

    def show_status(self, status: Status) -> None:
        self._status = status
        if isinstance(self.content, Pages):
            self.content.show_status(status)

    def present(self, page: Page | None = None) -> None:
        if page and isinstance(self.content, Pages):
            self.content.go(page)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.accept()
        if not QSystemTrayIcon.isSystemTrayAvailable():
            self._quit()

    def _rebuild(self) -> None:
        earlier, self.content = self.content, self._make_content()
        self._stack.addWidget(self.content)
        self._stack.setCurrentWidget(self.content)
        self.content.setFocus()
        if isinstance(earlier, Pages):
            self._page = earlier.page
        if isinstance(self.content, Pages):
            self.content.go(self._page)
        discard(earlier)
        if self._status:
            self.show_status(self._status)

    def _make_content(self) -> QWidget:
        service = self._service
        server = self._status.server if self._status else ""
        if self._entering_key:
            return ConnectPage(service.home, self._connected, self._keep_key, server)
        if service.engine:
            return Pages(service.engine, self._notebook, self._preferences, self._commands)
        if not service.trouble:
            return Empty("logo", "", tr("Starting…"))
        if service.trouble.code in _NEEDS_A_KEY:
            return ConnectPage(service.home, self._connected, None, server)
        return TroublePage(service.trouble, service.reload, self._enter_key)

    def _enter_key(self) -> None:
        self._entering_key = True
        self._rebuild()

    def _keep_key(self) -> None:
        self._entering_key = False
        self._rebuild()

    def _connected(self) -> None:
        if not self._entering_key:
            self._page = "folders"
        self._entering_key = False
        self._service.reload()

    def _set_language(self, language: Language) -> None:
        self._preferences.language = language
        spawn(self._preferences.save(self._service.home))
        speak(language)
        self._rebuild()
        self.reworded.emit()

    def _set_theme(self, chosen: theme.Theme) -> None:
        self._preferences.theme = chosen
        spawn(self._preferences.save(self._service.home))
        theme.wear(chosen)
