"""Rows, columns and the frames around them."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

READING_WIDTH = 720
SCROLL_BAR_WIDTH = 10

Part = QWidget | QLayout | int | None
"""A number is a gap, and None takes up the spare room."""
Margins = int | tuple[int, int, int, int]

_Box = TypeVar("_Box", bound=QBoxLayout)
_Widget = TypeVar("_Widget", bound=QWidget)
_Item = TypeVar("_Item")


def row(*parts: Part, gap: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margins)


def column(*parts: Part, gap: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margins)


def _filled(box: _Box, parts: tuple[Part, ...], gap: int, margins: Margins) -> _Box:
    box.setSpacing(gap)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        match part:
            case QWidget():
                box.addWidget(part)
            case QLayout():
                box.addLayout(part)
            case int():
                box.addSpacing(part)
            case None:
                box.addStretch(1)
    return box


def centred(widget: QWidget, width: int = READING_WIDTH, margins: Margins = 0) -> QHBoxLayout:
    widget.setMaximumWidth(width)
    box = row(None, widget, None, gap=0, margins=margins)
    box.setStretch(1, 1000)
    return box


class Frame(QFrame):
    def __init__(self, layout: QLayout | None = None, kind: str = "clear") -> None:
        super().__init__()
        self.setProperty("kind", kind)
        if layout is not None:
            self.setLayout(layout)


def hidden(widget: _Widget) -> _Widget:
    widget.hide()
    return widget


def set_tone(widget: QWidget, tone: str) -> None:
    if widget.property("tone") != tone:
        widget.setProperty("tone", tone)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def release_focus(widget: QWidget) -> None:
    """To its page. Qt would pass it to the next control, which might be the next request's Approve."""
    focused = QApplication.focusWidget()
    if focused and widget.isAncestorOf(focused):
        page = widget.parentWidget()
        while page and not page.property("page"):
            page = page.parentWidget()
        (page or widget.window()).setFocus()


def discard(widget: QWidget) -> None:
    release_focus(widget)
    widget.hide()
    widget.deleteLater()


class Scroller(QScrollArea):
    """A column of a width that is good to read."""

    def __init__(self, *parts: Part, gap: int = 12) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setProperty("kind", "clear")
        margins = (24, 24, 24 - SCROLL_BAR_WIDTH, 24)
        self.setWidget(Frame(centred(Frame(column(*parts, None, gap=gap)), margins=margins)))
        self.verticalScrollBar().rangeChanged.connect(self._keep_gutter)
        self._keep_gutter()

    def _keep_gutter(self) -> None:
        """So that the text does not move when the scroll bar appears."""
        self.setViewportMargins(0, 0, 0 if self.verticalScrollBar().maximum() else SCROLL_BAR_WIDTH, 0)


class Rows(Frame, Generic[_Item, _Widget]):
    """One widget for each item. It lasts as long as its key does, and so does whatever was typed into it."""

    def __init__(
        self, make: Callable[[_Item], _Widget], refresh: Callable[[_Widget, _Item], None] | None = None, gap: int = 12
    ) -> None:
        self._box = column(gap=gap)
        super().__init__(self._box)
        self.widgets: dict[object, _Widget] = {}
        self._items: dict[object, _Item] = {}
        self._make, self._refresh = make, refresh

    def show_items(self, items: Mapping[object, _Item]) -> None:
        """Those that stay keep their order."""
        for key in self.widgets.keys() - items.keys():
            self._box.removeWidget(self.widgets[key])
            discard(self.widgets.pop(key))
        for at, (key, item) in enumerate(items.items()):
            if key not in self.widgets:
                self.widgets[key] = self._make(item)
                self._box.insertWidget(at, self.widgets[key])
                self.widgets[key].show()
            if self._refresh and item != self._items.get(key):
                self._refresh(self.widgets[key], item)
        self._items = dict(items)
        self.setVisible(bool(items))
