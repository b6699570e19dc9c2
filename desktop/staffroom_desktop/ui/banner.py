"""Says so when the server is out of reach or has turned this computer away, or the employee is paused."""

from collections.abc import Callable

from staffroom_desktop.engine.views import Status
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, row, set_tone
from staffroom_desktop.ui.parts.text import Text, tooltip
from staffroom_desktop.ui.words import advice, tr


class Banner(Frame):
    def __init__(self, reconnect: Callable[[], None], enter_key: Callable[[], None]) -> None:
        self.text = Text()
        self._reconnect = Button(tr("Reconnect"), reconnect)
        self._enter_key = Button(tr("Enter a new key"), enter_key)
        super().__init__(row(self.text, self._reconnect, self._enter_key, margins=(24, 10, 16, 10)), "banner")
        self.hide()

    def show_status(self, status: Status) -> None:
        refused = status.connection == "refused"
        if status.problem:
            why = advice(status.problem.code, status.problem.text)
            self.text.say(
                why if refused else tr("You are offline. Messages and changes are sent when the server is back.")
            )
            self.setToolTip("" if refused else tooltip(why))
            set_tone(self, "danger" if refused else "warning")
        elif status.paused:
            self.text.say(tr("Your employee is paused. It does nothing until it is resumed in the console."))
            self.setToolTip("")
            set_tone(self, "warning")
        # Reconnect also takes the key back from another computer, which is only right once that has been said.
        self._reconnect.setVisible(refused)
        self._enter_key.setVisible(refused)
        self.setVisible(status.problem is not None or status.paused)
