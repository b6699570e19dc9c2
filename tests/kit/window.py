"""The real tray app, in this process, used as a person would.

Import the `window` fixture together with `screen`. Qt's events are handled by a task on the test's own asyncio loop,
so the app keeps running while the test awaits a browser or the server.
"""

import asyncio
import logging

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QTextEdit,
    QTreeWidget,
    QWidget,
)
from shiboken6 import isValid

from staffroom_desktop.engine.home import Home
from staffroom_desktop.ui.shell import Shell
from tests.kit.screen import WIDTH
from tests.kit.waiting import eventually


class DesktopApp:
    """Every verb waits for what it needs. Controls are found by the name that a screen reader would speak."""

    def __init__(self, screen, root):
        self.screen = screen
        self.home = Home.open(root)
        self.workspace = self.home.workspace

    async def __aenter__(self):
        self._pump = asyncio.create_task(_handle_qt_events())
        await self.start()
        return self

    async def __aexit__(self, *_):
        try:
            await self.quit()
        finally:
            self._pump.cancel()

    async def start(self):
        self.shell = Shell(self.home)
        self.widget = self.shell.window
        self.running = asyncio.create_task(self.shell.run())
        await eventually(lambda: self.running.done() or self.widget.isActiveWindow())

    async def quit(self):
        self.shell.quit()
        await self.running
        if not isValid(self.widget):
            return
        self.widget.deleteLater()
        self.shell.tray.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    async def restart(self):
        await self.quit()
        await self.start()

    @property
    def engine(self):
        return self.shell.service.engine

    # The story.

    async def pastes(self, link, address=None):
        await self.fills("Pairing link or key", link)
        if address:
            await self.fills("Server address", address)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)

    async def connects(self, employee):
        await self.pastes(employee.pairing_link)
        await self.tray_shows("ready")

    async def chooses_folder(self, path):
        await self.presses("Folders")
        await self.presses("Choose a folder")
        dialog = await eventually(lambda: next(iter(self.all(QFileDialog)), None))
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        self.widget.activateWindow()

    async def shares(self, path, *employees):
        """Returns once the folder is in the cloud."""
        await self.chooses_folder(path)
        for employee in employees:
            await self.presses(employee.name)
        await self.presses("Start mirroring")
        await eventually(lambda: any(f.path == path and f.state == "synced" for f in self.engine.folders.statuses))
        await self.sees("Up to date")

    async def asks(self, text):
        await self.presses("Chat")
        QTest.keyClick(await self.fills("Message", text), Qt.Key.Key_Return)

    async def sees_notification(self, title):
        """Its body."""

        async def body():
            return (await self.screen.notifications()).get(title)

        return await eventually(body)

    async def answers_notification(self, title, button="Approve"):
        await self.sees_notification(title)
        await self.screen.press(title, button)

    async def hides_in_the_tray(self):
        """Closes the window, once the tray has the icon."""
        await eventually(lambda: self.shell.tray.geometry().x() > WIDTH / 2)
        self.widget.close()
        assert not self.widget.isVisible()

    async def tray_shows(self, state):
        await eventually(lambda: self.shell.tray.state == state)

    # Any control.

    async def presses(self, name):
        button = await self.finds(name, QAbstractButton)
        spot = QPoint(8, button.height() // 2) if isinstance(button, QCheckBox) else button.rect().center()
        QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)

    async def fills(self, name, text):
        """By pasting over what it holds."""
        box = await self.finds(name, QLineEdit, QTextEdit)
        box.setFocus()
        box.selectAll()
        QApplication.clipboard().setText(text)
        QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        return box

    async def opens_chat(self, title):
        chats, *_ = await eventually(lambda: self.all(QListWidget))
        item, *_ = await eventually(lambda: chats.findItems(title, Qt.MatchFlag.MatchStartsWith))
        QTest.mouseClick(chats.viewport(), Qt.MouseButton.LeftButton, pos=chats.visualItemRect(item).center())

    def types(self, keys):
        """A shortcut, such as "Ctrl+N"."""
        QTest.keySequence(QApplication.focusWidget() or self.widget, keys)

    async def finds(self, name, *kinds):
        def usable():
            return [found for found in self.all(*kinds) if found.accessibleName() == name and found.isEnabled()]

        return (await self._until(usable, f"No control is called {name!r}"))[0]

    async def sees(self, text):
        await self._until(lambda: text in self.text, f"The window does not say {text!r}")

    async def no_longer_sees(self, text):
        await self._until(lambda: text not in self.text, f"The window still says {text!r}")

    def all(self, *kinds):
        """Those that are showing."""
        return [found for found in self.widget.findChildren(QWidget) if isinstance(found, kinds) and found.isVisible()]

    @property
    def text(self):
        return "\n".join(filter(None, map(_words, self.all(QWidget))))

    async def _until(self, check, complaint):
        try:
            return await eventually(check)
        except AssertionError:
            raise AssertionError(f"{complaint}. It shows:\n{self.text}") from None


def _words(widget):
    match widget:
        case QLabel() | QAbstractButton():
            return widget.text()
        case QTextEdit() | QPlainTextEdit():
            return widget.toPlainText()
        case QListWidget():
            return "\n".join(widget.item(at).text() for at in range(widget.count()))
        case QTreeWidget():
            rows = map(widget.topLevelItem, range(widget.topLevelItemCount()))
            return "\n".join(": ".join(map(row.text, range(row.columnCount()))) for row in rows)
    return ""


async def _handle_qt_events():
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        await asyncio.sleep(0.005)


@pytest.fixture
async def window(screen, tmp_path, caplog):
    """The app on its first launch. The test fails if a slot raises, or if the app logs an error."""
    async with DesktopApp(screen, tmp_path / "desktop") as app:
        yield app
    logged = [record for phase in ("setup", "call", "teardown") for record in caplog.get_records(phase)]
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
