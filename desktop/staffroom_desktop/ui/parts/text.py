"""Widgets that show text as text. Left alone, Qt would guess that some of it is HTML."""

import html
import math

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextOption, QWheelEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QTextBrowser

from staffroom_desktop.ui.words import legible


def tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def caption(text: str) -> str:
    """For a button or a menu, where & marks a shortcut."""
    return legible(text).replace("&", "&&")


class Label(QLabel):
    """The app's own words."""

    def __init__(self, text: str = "", kind: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setWordWrap(wrap)
        self.setText(text)


class Name(Label):
    """One line, shortened to fit."""

    def __init__(self, text: str = "", kind: str = "", cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
        super().__init__(text, kind)
        self._cut = cut

    def setText(self, text: str) -> None:
        super().setText(legible(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, _: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), self._cut, self.width() + 1)
        self.setToolTip("" if shown == self.text() else tooltip(self.text()))
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Text(QTextBrowser):
    """Any amount of anyone's text: selectable, wrapped even inside a long word, and as tall as it needs to be."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__()
        self.setProperty("kind", kind)
        self.setOpenLinks(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(1)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.setPlainText(text)

    def say(self, text: str) -> None:
        """The same text again leaves the selection alone."""
        if text != self.toPlainText():
            self.setPlainText(text)

    def _fit(self) -> None:
        self.setFixedHeight(math.ceil(self.document().size().height()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        QEvent.ignore(event)
