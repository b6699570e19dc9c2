"""Who this computer is, the pages, and the chats."""

from collections.abc import Callable
from functools import partial
from typing import Literal
from uuid import UUID

from staffroom_desktop.engine.views import Status
from staffroom_desktop.ui import states
from staffroom_desktop.ui.chat.history import History
from staffroom_desktop.ui.look.icons import Glyph
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, column, hidden, row, set_tone
from staffroom_desktop.ui.parts.text import Label, Name
from staffroom_desktop.ui.words import tr

Page = Literal["chat", "approvals", "folders", "settings"]

WIDTH = 232


class Sidebar(Frame):
    def __init__(self, go: Callable[[Page], None], open_chat: Callable[[UUID | None], None]) -> None:
        self._name, self._state, self._dot = Name(kind="strong"), Name(kind="small"), Glyph("dot", 8)
        self._links: dict[Page, _Link] = {
            "chat": _Link(tr("Chat"), "chat", partial(go, "chat")),
            "approvals": _Link(tr("Approvals"), "shield", partial(go, "approvals")),
            "folders": _Link(tr("Folders"), "folder", partial(go, "folders")),
            "settings": _Link(tr("Settings"), "sliders", partial(go, "settings")),
        }
        self.history = History(open_chat)
        identity = column(self._name, row(self._dot, self._state, gap=5), gap=0)
        top = row(Glyph("logo", 30), identity, gap=10, margins=(8, 4, 0, 0))
        super().__init__(column(top, 14, *self._links.values(), 14, self.history, gap=2, margins=8), "sidebar")
        self.setFixedWidth(WIDTH)

    def mark(self, page: Page) -> None:
        for name, link in self._links.items():
            link.setChecked(name == page)
        self.history.highlight(page == "chat")

    def show_status(self, status: Status) -> None:
        state, tone = states.describe(status.state)
        self._name.setText(status.name)
        self._state.setText(state)
        self._dot.become("dot", tone)
        self._links["approvals"].show_count(len(status.approvals))
        self._links["folders"].show_count(sum(f.state not in ("syncing", "synced", "offline") for f in status.folders))


class _Link(Button):
    def __init__(self, text: str, glyph: str, go: Callable[[], None]) -> None:
        super().__init__(text, go, "nav", glyph)
        # A style sheet cannot widen the gap after the icon.
        self.setText(f" {text}")
        self.setCheckable(True)
        self._count = hidden(Label(kind="pill"))
        self._count.setFixedHeight(20)
        set_tone(self._count, "warning")
        self.setLayout(row(None, self._count, margins=(0, 0, 6, 0)))

    def show_count(self, count: int) -> None:
        self._count.setText(str(count))
        self._count.setVisible(count > 0)
