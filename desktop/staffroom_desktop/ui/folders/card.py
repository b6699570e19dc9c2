"""One mirrored folder."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from staffroom_desktop.engine.mirror.folders import Folders
from staffroom_desktop.engine.mirror.status import FolderStatus
from staffroom_desktop.ui.folders.listing import Listing
from staffroom_desktop.ui.folders.readers import Readers
from staffroom_desktop.ui.look.icons import Glyph
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, column, discard, hidden, row, set_tone
from staffroom_desktop.ui.parts.problem import ProblemNote
from staffroom_desktop.ui.parts.text import Label, Name, Text
from staffroom_desktop.ui.words import counted, legible, tr


class FolderCard(Frame):
    def __init__(self, folders: Folders, add_again: Callable[[Path], None]) -> None:
        self._folders = folders
        self._name, self._path = Name(kind="strong"), Name(kind="small", cut=Qt.TextElideMode.ElideMiddle)
        self.state = Label(kind="pill")
        self.state.setFixedHeight(20)
        self._progress, self._sharing = Text(), Text(kind="muted")
        self._confirm = Button(tr("Delete them in the cloud too"), self._confirm_deletions, "danger")
        self._again = Button(tr("Mirror it again"), lambda: add_again(self._folder.path))
        self._share = Button(tr("Change sharing"), self._ask_sharing)
        self._show_left_out = Button("", self._list_left_out, "quiet")
        self._show_left_out.setCheckable(True)
        stop = Button(tr("Stop mirroring"), self._ask_stop, "quiet")
        self._buttons = Frame(row(self._confirm, self._again, self._share, self._show_left_out, None, stop))
        self._left_out = hidden(Listing(tr("Left out")))
        self._problem = ProblemNote()
        self._question: QWidget | None = None
        top = row(Glyph("folder", 20), column(self._name, self._path, gap=0), None, self.state, gap=10)
        facts = column(self._progress, self._sharing, gap=2)
        self._box = column(top, facts, self._problem, self._buttons, self._left_out, gap=12, margins=16)
        super().__init__(self._box, "card")

    def show_folder(self, folder: FolderStatus) -> None:
        self._folder = folder
        state, tone, progress = _describe(folder)
        self.setAccessibleName(folder.name)
        self._name.setText(folder.name)
        self._path.setText(str(folder.path))
        self.state.setText(state)
        set_tone(self.state, tone)
        if folder.polling:
            progress += "\n" + tr("The system does not report its changes, so it is scanned from time to time.")
        self._progress.say(progress)
        names = tr(", ").join(legible(agent.name) for agent in folder.shared_with)
        self._sharing.say(tr("Shared with {names}", names=names) if names else tr("Not shared with any employee"))
        self._confirm.setVisible(folder.state == "confirm_deletions")
        self._again.setVisible(folder.state == "removed")
        self._share.setVisible(folder.state != "removed")
        self._show_left_out.relabel(tr("{n} left out", n=f"{folder.left_out_count:,}"))
        self._show_left_out.setVisible(bool(folder.left_out))
        self._list_left_out()

    def _list_left_out(self) -> None:
        wanted = self._show_left_out.isChecked() and bool(self._folder.left_out)
        if wanted:
            self._left_out.show_left_out(self._folder.left_out, self._folder.left_out_count)
        self._left_out.setVisible(wanted)

    def _confirm_deletions(self) -> None:
        self._problem.attempt(self._folders.confirm_deletions(self._folder.id), busy=self._buttons)

    def _ask_sharing(self) -> None:
        readers = Readers(self._folders, self._folder.shared_with)
        self._ask(readers, tr("Save"), "primary", lambda: self._folders.share(self._folder.id, list(readers.chosen)))

    def _ask_stop(self) -> None:
        warning = tr("Its copy in the cloud is deleted, with its history. The folder on this computer stays as it is.")
        question = Frame(column(Label(tr("Stop mirroring this folder?"), "strong"), Text(warning, "muted"), gap=2))
        self._ask(question, tr("Stop and delete the copy"), "danger", lambda: self._folders.remove(self._folder.id))

    def _ask(self, question: QWidget, yes: str, kind: str, work: Callable[[], Awaitable[object]]) -> None:
        def agree() -> None:
            self._problem.attempt(work(), busy=self._question, then=lambda _: self._close_question())

        cancel = Button(tr("Cancel"), self._close_question)
        answers = row(Button(yes, agree, kind), cancel, None)
        self._question = Frame(column(question, answers, gap=12, margins=(0, 4, 0, 0)))
        self._box.addWidget(self._question)
        if any(button.hasFocus() for button in self._buttons.findChildren(Button)):
            cancel.setFocus()
        self._buttons.hide()

    def _close_question(self) -> None:
        if self._question:
            discard(self._question)
            self._question = None
        self._problem.hide()
        self._buttons.show()


def _describe(folder: FolderStatus) -> tuple[str, str, str]:
    """Its state in a word, that word's tone, and what it means for the person."""
    match folder.state:
        case "syncing" if folder.files_to_send:
            return tr("Syncing"), "accent", counted("{n} file to send", "{n} files to send", folder.files_to_send)
        case "syncing":
            return tr("Syncing"), "accent", tr("Looking for changes…")
        case "synced":
            return (
                tr("Up to date"),
                "success",
                counted("{n} file in the cloud", "{n} files in the cloud", folder.file_count),
            )
        case "problems":
            return tr("Incomplete"), "warning", tr("Some files could not be sent. The left-out list says why.")
        case "offline":
            return (
                tr("Waiting"),
                "",
                f"{tr('Changes are sent once the server can be reached.')}\n{folder.detail}".strip(),
            )
        case "missing":
            return (
                tr("Paused"),
                "warning",
                tr("The folder is missing, empty or unreadable. Its copy in the cloud is kept."),
            )
        case "confirm_deletions":
            gone = counted(
                "{n} file is gone from this folder. The cloud keeps it until you confirm.",
                "{n} files are gone from this folder. The cloud keeps them until you confirm.",
                folder.deletions_to_confirm,
            )
            return tr("Needs you"), "warning", gone
        case "removed":
            return tr("Removed"), "danger", tr("Its mirror was removed in the console, so nothing is being sent.")
