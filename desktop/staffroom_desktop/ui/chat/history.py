"""The list of chats."""

from collections.abc import Callable
from uuid import UUID

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from staffroom_desktop.engine.views import Chat
from staffroom_desktop.ui.look.icons import icon
from staffroom_desktop.ui.parts.controls import Button, field
from staffroom_desktop.ui.parts.layout import Frame, column, hidden, row
from staffroom_desktop.ui.parts.text import Label, tooltip
from staffroom_desktop.ui.words import legible, tr, when

SEARCH_FROM_CHATS = 10
MOST_LISTED = 200
"""Older ones are found by searching."""


class History(Frame):
    def __init__(self, open_chat: Callable[[UUID | None], None]) -> None:
        self._open_chat = open_chat
        self._chats: list[Chat] = []
        self._listed: list[Chat] = []
        self._current: UUID | None = None
        self._highlighted = False
        self._search = hidden(field(tr("Search chats"), tr("Search chats")))
        self._none = Label(tr("No chats yet"), "small")
        self._none.setIndent(9)
        self._list = QListWidget()
        self._list.setProperty("kind", "chats")
        self._list.setAccessibleName(tr("Chats"))
        self._list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._list.setUniformItemSizes(True)
        self._list.setIconSize(QSize(14, 14))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        new = Button(tr("New chat"), lambda: open_chat(None), "icon", "plus")
        heading = row(9, Label(tr("Chats"), "small"), None, new, gap=0)
        super().__init__(column(heading, self._search, self._none, self._list, gap=4))
        self._search.textChanged.connect(self._fill)
        self._list.itemClicked.connect(self._chosen)
        self._list.itemActivated.connect(self._chosen)

    def show_chats(self, chats: list[Chat], current: UUID | None) -> None:
        self._chats, self._current = chats, current
        self._search.setVisible(len(chats) >= SEARCH_FROM_CHATS)
        self._fill()

    def highlight(self, on: bool) -> None:
        """The open chat is marked only while it is the page that shows."""
        self._highlighted = on
        self._fill()

    def _fill(self) -> None:
        wanted = self._search.text().strip().casefold()
        matches = [chat for chat in self._chats if wanted in chat.title.casefold()][:MOST_LISTED]
        self._none.setText(tr("No chat matches") if wanted else tr("No chats yet"))
        self._none.setVisible(not matches)
        if matches != self._listed:
            self._listed, scrolled = matches, self._list.verticalScrollBar().value()
            self._list.clear()
            icons = {True: icon("chat"), False: icon("globe")}
            for chat in matches:
                item = QListWidgetItem(icons[chat.local], legible(chat.title) or tr("New chat"), self._list)
                item.setToolTip(tooltip(f"{chat.title}\n{when(chat.updated_at)}"))
            self._list.doItemsLayout()
            self._list.verticalScrollBar().setValue(scrolled)
        for at, chat in enumerate(matches):
            self._list.item(at).setSelected(self._highlighted and chat.id == self._current)

    def _chosen(self, item: QListWidgetItem) -> None:
        self._open_chat(self._listed[self._list.row(item)].id)
