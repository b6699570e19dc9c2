"""Buttons and fields."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLineEdit, QPushButton

from staffroom_desktop.ui.look.icons import icon
from staffroom_desktop.ui.parts.layout import Frame, row
from staffroom_desktop.ui.parts.text import caption

_Value = TypeVar("_Value")


class Button(QPushButton):
    def __init__(self, text: str, pressed: Callable[[], object], kind: str = "plain", glyph: str = "") -> None:
        """With the kind `icon`, the text is its tooltip."""
        super().__init__("" if kind == "icon" else caption(text))
        self._glyph = glyph
        self.setProperty("kind", kind)
        self.setAccessibleName(text)
        self.setToolTip(text if kind == "icon" else "")
        # Enter presses it, and only the keyboard gives it a focus ring.
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())
        self._draw_icon()

    def relabel(self, text: str) -> None:
        self.setText(caption(text))
        self.setAccessibleName(text)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._draw_icon()
        super().changeEvent(event)

    def _draw_icon(self) -> None:
        if self._glyph:
            self.setIcon(icon(self._glyph))


def field(name: str, placeholder: str = "", entered: Callable[[], object] | None = None) -> QLineEdit:
    edit = QLineEdit()
    edit.setAccessibleName(name)
    edit.setPlaceholderText(placeholder)
    if entered:
        edit.returnPressed.connect(entered)
    return edit


def choice(options: Mapping[_Value, str], chosen: _Value, choose: Callable[[_Value], object]) -> Frame:
    buttons = [Button(text, partial(choose, value), "quiet") for value, text in options.items()]
    frame = Frame(row(*buttons, gap=2, margins=2), "card")
    for value, button in zip(options, buttons, strict=True):
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setChecked(value == chosen)
    return frame
