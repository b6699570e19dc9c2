"""Where a failure is explained, next to what failed."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.ui.parts.layout import Frame, release_focus, row, set_tone
from staffroom_desktop.ui.parts.text import Text
from staffroom_desktop.ui.tasks import spawn
from staffroom_desktop.ui.words import advice

_Result = TypeVar("_Result")


class ProblemNote(Frame):
    """Hidden until it has something to say."""

    def __init__(self) -> None:
        self.text = Text()
        super().__init__(row(self.text, margins=(12, 8, 12, 8)), "note")
        set_tone(self, "danger")
        self.hide()

    def explain(self, trouble: Trouble) -> None:
        self.text.say(advice(trouble.code, str(trouble)))
        self.show()

    def attempt(
        self,
        work: Awaitable[_Result],
        *,
        busy: QWidget | None = None,
        then: Callable[[_Result], object] = lambda _: None,
        otherwise: Callable[[], object] = lambda: None,
    ) -> None:
        """`busy` is disabled meanwhile. The work is never cut short because its widgets went away."""

        async def attempting() -> None:
            try:
                result = await work
            except Trouble as trouble:
                if self._release(busy):
                    self.explain(trouble)
                    otherwise()
            else:
                if self._release(busy):
                    then(result)

        self.hide()
        if busy:
            release_focus(busy)
            busy.setEnabled(False)
        spawn(attempting())

    def _release(self, busy: QWidget | None) -> bool:
        """Whether the widgets are still there."""
        if busy and isValid(busy):
            busy.setEnabled(True)
        return isValid(self)
