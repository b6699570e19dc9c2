"""What the window shows while it has no engine: the form that connects this computer, or why it cannot start."""

from collections.abc import Callable

from staffroom_desktop.engine.enrolment import enrol
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.ui.look.icons import Glyph
from staffroom_desktop.ui.parts.controls import Button, field
from staffroom_desktop.ui.parts.layout import Frame, Part, centred, column, hidden, row
from staffroom_desktop.ui.parts.problem import ProblemNote
from staffroom_desktop.ui.parts.text import Label
from staffroom_desktop.ui.words import tr


class _Doorway(Frame):
    def __init__(self, title: str, *parts: Part) -> None:
        content = Frame(column(Glyph("logo", 44), 8, Label(title, "headline", wrap=True), *parts, gap=12))
        super().__init__(column(None, centred(content, 400), None, margins=(24, 24, 24, 64)), "sheet")


class ConnectPage(_Doorway):
    def __init__(
        self, home: Home, connected: Callable[[], None], cancel: Callable[[], None] | None, server: str
    ) -> None:
        """`server` is the address that a bare key is first offered for."""
        self._home, self._connected = home, connected
        self._key = field(tr("Pairing link or key"), "https://staffroom.example.com/connect#key=…", self._connect)
        self._key.setEchoMode(self._key.EchoMode.Password)
        self._address = field(tr("Server address"), "https://staffroom.example.com", self._connect)
        self._address.setText(server)
        self._address_row = hidden(Frame(column(Label(tr("Server address")), self._address, gap=6)))
        self.problem = ProblemNote()
        self._button = Button(tr("Connect"), self._connect, "primary")
        buttons = row(self._button, *([Button(tr("Cancel"), cancel)] if cancel else []))
        key_row = column(Label(tr("Pairing link or key")), self._key, gap=6)
        self._form = Frame(column(key_row, self._address_row, self.problem, buttons, gap=12))
        lesson = tr("Paste the pairing link from the Staffroom console. You or your admin can get one under Devices.")
        promise = Label(tr("The key is kept in this computer's keyring."), "small", wrap=True)
        super().__init__(tr("Connect this computer"), Label(lesson, "muted", wrap=True), 4, self._form, promise)
        self.setFocusProxy(self._key)
        self._key.textChanged.connect(self._ask_for_address)

    def _ask_for_address(self, pasted: str) -> None:
        self._address_row.setVisible(bool(pasted.strip()) and "://" not in pasted)

    def _connect(self) -> None:
        self._button.relabel(tr("Connecting…"))
        enrolling = enrol(self._home, self._key.text(), self._address.text())
        self.problem.attempt(enrolling, busy=self._form, then=lambda _: self._connected(), otherwise=self._failed)

    def _failed(self) -> None:
        self._button.relabel(tr("Try again"))
        address_missing = self._address_row.isVisible() and not self._address.text()
        (self._address if address_missing else self._key).setFocus()
        self._key.selectAll()


class TroublePage(_Doorway):
    def __init__(self, trouble: Trouble, retry: Callable[[], None], enter_key: Callable[[], None]) -> None:
        self.problem = ProblemNote()
        again = Button(tr("Try again"), retry, "primary")
        super().__init__(
            tr("Staffroom cannot start yet"), self.problem, row(again, Button(tr("Enter a new key"), enter_key))
        )
        self.problem.explain(trouble)
        self.setFocusProxy(again)
