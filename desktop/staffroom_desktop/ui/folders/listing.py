"""Lists of paths: those that go to the cloud, and those that do not."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from staffroom_desktop.engine.mirror.status import LeftOut
from staffroom_desktop.ui.parts.text import tooltip
from staffroom_desktop.ui.words import legible, tr

ROW_HEIGHT = 24
TALLEST_ROWS = 7


class Listing(QTreeWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("kind", "listing")
        self.setAccessibleName(name)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._left_out: Sequence[LeftOut] = []

    def show_paths(self, paths: Sequence[str], total: int) -> None:
        self._fill([QTreeWidgetItem([legible(path)]) for path in paths], total)

    def show_left_out(self, items: Sequence[LeftOut], total: int) -> None:
        if items != self._left_out:
            self._left_out = items
            self.setColumnCount(2)
            self._fill([_explained(item) for item in items], total)

    def _fill(self, rows: list[QTreeWidgetItem], total: int) -> None:
        if total > len(rows):
            rows.append(QTreeWidgetItem([tr("and {n} more", n=f"{total - len(rows):,}")]))
        self.clear()
        self.addTopLevelItems(rows)
        self.setFixedHeight(min(len(rows), TALLEST_ROWS) * ROW_HEIGHT + 10)


def _explained(item: LeftOut) -> QTreeWidgetItem:
    why = {
        "ignored": tr("Matches an ignore rule"),
        "credential": tr("Looks like a password or key"),
        "link": tr("Links are not followed"),
        "collision": tr("Clashes with another name; rename it"),
        "unreadable": tr("Could not be read or sent"),
        "bad_name": tr("Its name cannot be stored; rename it"),
        "changing": tr("Still being written"),
    }[item.reason]
    shown = QTreeWidgetItem([legible(item.path), why])
    for at in (0, 1):
        shown.setToolTip(at, tooltip(f"{item.path}\n{item.detail or why}"))
    return shown
