"""What every page has: a header, and something to say while it is empty."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from staffroom_desktop.ui.look.icons import Glyph
from staffroom_desktop.ui.parts.layout import Frame, centred, column, row
from staffroom_desktop.ui.parts.text import Label


def header(title: QWidget, *actions: QWidget) -> Frame:
    frame = Frame(row(title, None, *actions, margins=(24, 0, 16, 0)), "header")
    frame.setFixedHeight(52)
    return frame


class Empty(Frame):
    def __init__(self, glyph: str, title: str, lesson: str, *actions: QWidget) -> None:
        self.title, self.lesson = Label(title, "strong", wrap=True), Label(lesson, "muted", wrap=True)
        for label in (self.title, self.lesson):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        picture = row(None, Glyph(glyph, 32), None)
        words = Frame(column(picture, 4, self.title, self.lesson, 8, row(None, *actions, None)))
        super().__init__(column(None, centred(words, 420), None, margins=(24, 0, 24, 40)))
