"""The folders that this computer mirrors."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog

from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.mirror.status import FolderStatus
from staffroom_desktop.ui.folders.adding import Adding
from staffroom_desktop.ui.folders.card import FolderCard
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, Rows, Scroller, column, discard
from staffroom_desktop.ui.parts.page import Empty, header
from staffroom_desktop.ui.parts.text import Label
from staffroom_desktop.ui.words import tr


class FoldersPage(Frame):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._adding: Adding | None = None
        self.cards: Rows[FolderStatus, FolderCard] = Rows(
            lambda _: FolderCard(engine.folders, self._preview), FolderCard.show_folder
        )
        self._list = Scroller(self.cards)
        self._add = Button(tr("Choose a folder"), self._choose)
        lesson = tr(
            "A mirrored folder is copied to your company's cloud and kept up to date, so that the employees you "
            "pick can read it. Nothing in it is ever changed."
        )
        first = Button(tr("Choose a folder"), self._choose, "primary")
        self._empty = Empty("folder", tr("Mirror your first folder"), lesson, first)
        self._box = column(header(Label(tr("Folders"), "strong"), self._add), self._list, self._empty, gap=0)
        super().__init__(self._box)
        self.show_folders(engine.folders.statuses)

    def show_folders(self, folders: Sequence[FolderStatus]) -> None:
        self.cards.show_items({folder.id: folder for folder in folders})
        self._empty.setVisible(not folders and not self._adding)
        for part in (self._list, self._add):
            part.setVisible(bool(folders) and not self._adding)

    def showEvent(self, event: QShowEvent) -> None:
        """Sharing may have been changed in the console."""
        self._engine.folders.retry_now()
        super().showEvent(event)

    def _choose(self) -> None:
        dialog = QFileDialog(self, tr("Choose a folder"), str(Path.home()))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.setOption(QFileDialog.Option.ReadOnly)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda chosen: self._preview(Path(chosen)))
        dialog.open()

    def _preview(self, path: Path) -> None:
        self._close_preview()
        self._adding = Adding(self._engine, path, self._close_preview)
        self._box.addWidget(self._adding)
        self.show_folders(self._engine.folders.statuses)

    def _close_preview(self) -> None:
        if self._adding:
            discard(self._adding)
            self._adding = None
        self.show_folders(self._engine.folders.statuses)
