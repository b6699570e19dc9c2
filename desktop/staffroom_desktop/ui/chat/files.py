"""A message's files: those that wait in the composer, and those that were sent."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from staffroom_desktop.ui.look.icons import Glyph
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, Rows, column, row
from staffroom_desktop.ui.parts.text import Label, Name
from staffroom_desktop.ui.words import legible, size, tr
from staffroom_shared.wire.transcript import Attachment


class Unsent(Frame):
    changed = Signal()

    def __init__(self) -> None:
        self.paths: list[Path] = []
        self._rows: Rows[Path, QWidget] = Rows(self._row, gap=0)
        super().__init__(column(self._rows, margins=(8, 0, 0, 0)))
        self.hide()

    def choose(self) -> None:
        dialog = _dialog(self.window(), tr("Attach files"), Path.home())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda chosen: self.add(list(map(Path, chosen))))
        dialog.open()

    def add(self, paths: Sequence[Path]) -> None:
        self._become([*self.paths, *paths])

    def take(self) -> list[Path]:
        paths = self.paths
        self._become([])
        return paths

    def _become(self, paths: Sequence[Path]) -> None:
        self.paths = list(dict.fromkeys(paths))
        self._rows.show_items({path: path for path in self.paths})
        self.setVisible(bool(paths))
        self.changed.emit()

    def _row(self, path: Path) -> QWidget:
        remove = Button(
            tr("Remove {name}", name=legible(path.name)),
            lambda: self._become([other for other in self.paths if other != path]),
            "icon",
            "cross",
        )
        return Frame(row(Glyph("clip"), Name(path.name), remove, None, gap=6))


def sent(attachment: Attachment, save: Callable[[Attachment, Path], None] | None) -> QWidget:
    parts: list[QWidget] = [Glyph("clip"), Name(attachment.name), Label(size(attachment.size), "small")]
    frame = Frame(kind="card")
    if save:
        button = Button(tr("Save"), partial(_save_as, frame, attachment, save), "quiet")
        button.setAccessibleName(tr("Save {name}", name=legible(attachment.name)))
        parts.append(button)
    frame.setLayout(row(*parts, gap=6, margins=(10, 2, 2, 2) if save else (10, 6, 10, 6)))
    return frame


def _save_as(parent: QWidget, attachment: Attachment, save: Callable[[Attachment, Path], None]) -> None:
    dialog = _dialog(parent.window(), tr("Save {name}", name=legible(attachment.name)), Path.home() / attachment.name)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.fileSelected.connect(lambda chosen: save(attachment, Path(chosen)))
    dialog.open()


def _dialog(parent: QWidget, title: str, place: Path) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(place))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
