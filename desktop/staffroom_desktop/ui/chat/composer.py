"""Where a message is typed."""

import math
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from staffroom_desktop.ui.chat.files import Unsent
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, column, row, set_tone
from staffroom_desktop.ui.words import tr

SHORTEST, TALLEST = 36, 180


class MessageBox(QTextEdit):
    entered = Signal()
    focused = Signal(bool)
    paged = Signal(bool)
    """Whether upwards."""
    dropped = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Message"))
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(SHORTEST)
        self.document().setDocumentMargin(7)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def replace(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if paths := [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]:
            self.dropped.emit(paths)
        else:
            super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.paged.emit(event.key() == Qt.Key.Key_PageUp)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.textCursor().block().layout().preeditAreaText():
            # An input method is composing, and this Enter is meant for it.
            event.accept()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            self.entered.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focused.emit(False)

    def _fit(self) -> None:
        self.setFixedHeight(max(SHORTEST, min(math.ceil(self.document().size().height()), TALLEST)))


class Composer(Frame):
    def __init__(self, send: Callable[[], None], stop: Button) -> None:
        self.box = MessageBox()
        self._send = Button(tr("Send"), send, "primary")
        self.files = Unsent()
        attach = Button(tr("Attach files"), self.files.choose, "icon", "clip")
        layout = row(self.box, attach, stop, self._send, gap=6)
        for button in (attach, stop, self._send):
            layout.setAlignment(button, Qt.AlignmentFlag.AlignBottom)
        super().__init__(column(self.files, layout, gap=0, margins=6), "card")
        self.box.dropped.connect(self.files.add)
        self.files.changed.connect(self._offer_send)
        self._send.setEnabled(False)
        self.box.entered.connect(self._send.click)
        self.box.focused.connect(self._outline)
        self.box.textChanged.connect(self._offer_send)

    def _outline(self, focused: bool) -> None:
        set_tone(self, "accent" if focused else "")

    def _offer_send(self) -> None:
        self._send.setEnabled(bool(self.box.toPlainText().strip() or self.files.paths))
