"""Asks before something that cannot be undone, without a window of its own."""

from collections.abc import Callable

from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, row
from staffroom_desktop.ui.parts.text import Label
from staffroom_desktop.ui.words import tr


class DeleteQuestion(Frame):
    """Hidden until it is asked."""

    def __init__(self) -> None:
        self._words = Label(wrap=True)
        self._keep = Button(tr("Keep"), self.hide)
        layout = row(self._words, self._keep, Button(tr("Delete"), self._agree, "danger"), margins=(12, 6, 6, 6))
        layout.setStretch(0, 1)
        super().__init__(layout, "note")
        self.hide()

    def ask(self, words: str, delete: Callable[[], object]) -> None:
        self._delete = delete
        self._words.setText(words)
        self.show()
        self._keep.setFocus()

    def _agree(self) -> None:
        self.hide()
        self._delete()
