"""The icon in the system tray. Nothing in it is anyone else's text, since each desktop reads markup its own way."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from staffroom_desktop.ui import states
from staffroom_desktop.ui.look.icons import drawing, picture
from staffroom_desktop.ui.sidebar import Page
from staffroom_desktop.ui.words import tr

_SIDE = 64
# Not the theme's colours: a panel is light or dark whatever the window is.
_BADGES = {"needs_you": ("#ea7a0b", "attention"), "working": ("#2563eb", "dots"), "syncing": ("#2563eb", "up")}


class Tray(QSystemTrayIcon):
    """If there is no tray yet, as just after login, Qt adds the icon once there is."""

    def __init__(self, present: Callable[[Page | None], None], quit_app: Callable[[], None]) -> None:
        super().__init__()
        self._present, self._quit = present, quit_app
        self.state: states.State = "connecting"
        self._approvals = 0
        self._menu = QMenu()
        self.setContextMenu(self._menu)
        self.activated.connect(self._clicked)
        self.redraw()

    def show_state(self, state: states.State, approvals: int = 0) -> None:
        if (state, approvals) != (self.state, self._approvals):
            self.state, self._approvals = state, approvals
            self.redraw()

    def redraw(self) -> None:
        state, _ = states.describe(self.state)
        self.setIcon(QIcon(_badged(self.state)))
        self.setToolTip(f"Staffroom: {state}")
        self._menu.clear()
        self._menu.addAction(state).setEnabled(False)
        self._menu.addSeparator()
        self._menu.addAction(tr("Open Staffroom"), lambda: self._present(None))
        if self._approvals:
            self._menu.addAction(tr("Approvals ({n})", n=self._approvals), lambda: self._present("approvals"))
        self._menu.addAction(tr("Folders"), lambda: self._present("folders"))
        self._menu.addSeparator()
        self._menu.addAction(tr("Quit"), self._quit)

    def _clicked(self, how: QSystemTrayIcon.ActivationReason) -> None:
        if how == QSystemTrayIcon.ActivationReason.Trigger:
            self._present("approvals" if self._approvals else None)


def _badged(state: states.State) -> QPixmap:
    logo = picture("logo", _SIDE)
    if state in ("connecting", "offline", "not_connected"):
        grey = logo.toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        with QPainter(logo) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.drawImage(0, 0, grey)
    if state in _BADGES:
        colour, mark = _BADGES[state]
        badge = QRectF(30, 30, 32, 32)
        with QPainter(logo) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Qt.GlobalColor.white, 3))
            painter.setBrush(QColor(colour))
            painter.drawEllipse(badge)
            drawing(mark, "white", weight=2.2).render(painter, badge)
    return logo
