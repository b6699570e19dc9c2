"""A chat with this computer's employee."""

from dataclasses import dataclass, field
from pathlib import Path
from uuid import UUID, uuid4

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.views import Chat, Status, Transcript
from staffroom_desktop.ui.chat.composer import Composer
from staffroom_desktop.ui.chat.lines import Actions
from staffroom_desktop.ui.chat.thread import Thread
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, centred, column, discard, hidden, row
from staffroom_desktop.ui.parts.page import Empty, header
from staffroom_desktop.ui.parts.problem import ProblemNote
from staffroom_desktop.ui.parts.question import DeleteQuestion
from staffroom_desktop.ui.parts.text import Label, Name
from staffroom_desktop.ui.tasks import follow
from staffroom_desktop.ui.words import legible, tr
from staffroom_shared.wire.transcript import Attachment


@dataclass
class Notebook:
    """The open chat and what is typed but not sent. It outlives the widgets, as when the language changes."""

    new: UUID = field(default_factory=uuid4)
    """The id that the next new chat will have."""
    open: UUID | None = None
    unsent: dict[UUID, str] = field(default_factory=dict)

    @property
    def chat(self) -> UUID:
        return self.open or self.new


class ChatPage(Frame):
    listed = Signal(list, object)
    """All chats, and the id of the open one."""

    def __init__(self, engine: Engine, notebook: Notebook) -> None:
        super().__init__()
        self._engine, self._notebook = engine, notebook
        self._stale = Changes()
        self._title = Name(tr("New chat"), "strong")
        self._thread = hidden(Thread(engine, self._stale.announce))
        lesson = tr("It runs on this computer, works on the files in its workspace, and asks before anything risky.")
        self._empty = Empty("logo", "", lesson)
        self._problem = ProblemNote()
        self._stops = [hidden(Button(tr("Stop"), self._stop_work)) for _ in ("local", "remote")]
        self._composer = Composer(self._send, self._stops[0])
        remote = Label(tr("This chat began in the browser. Go on with it there."), "muted", wrap=True)
        self._remote = hidden(Frame(row(remote, self._stops[1], margins=(14, 7, 7, 7)), "note"))
        self._remote.setFixedHeight(46)
        self._question = DeleteQuestion()
        self._erase = hidden(Button(tr("Delete chat"), self._ask_to_erase, "icon", "bin"))
        foot = Frame(column(self._problem, self._question, self._composer, self._remote))
        self._box = column(header(self._title, self._erase), self._thread, self._empty, gap=0)
        self._box.addLayout(centred(foot, margins=(24, 0, 24, 20)))
        self.setLayout(self._box)
        self.setFocusProxy(self._composer.box)
        self._composer.box.replace(notebook.unsent.get(notebook.chat, ""))
        self._composer.box.textChanged.connect(self._keep_unsent)
        self._composer.box.paged.connect(lambda up: self._thread.turn_page(up))
        follow(self, engine.changes, self._mark_stale)
        follow(self, self._stale, self._refresh)
        follow(self, engine.typing, self._show_typing)

    def open(self, chat_id: UUID | None) -> None:
        """None starts a new chat."""
        if chat_id == self._notebook.open:
            return
        self._notebook.open = chat_id
        self._composer.box.replace(self._notebook.unsent.get(self._notebook.chat, ""))
        self._composer.show()
        self._composer.files.take()
        self._question.hide()
        self._remote.hide()
        self._problem.hide()
        earlier, self._thread = self._thread, Thread(self._engine, self._stale.announce)
        self._box.replaceWidget(earlier, self._thread)
        self._thread.setVisible(not earlier.isHidden())
        discard(earlier)
        self._stale.announce()

    def catch_up(self) -> None:
        self._stale.announce()

    def showEvent(self, _: QShowEvent) -> None:
        self.catch_up()

    async def _mark_stale(self) -> None:
        self._stale.announce()

    async def _refresh(self) -> None:
        """A window in the tray costs the engine nothing."""
        if not self.window().isVisible():
            return
        chat_id = self._notebook.chat
        chats = await self._engine.chats()
        self.listed.emit(chats, self._notebook.open)
        if not self.isVisible():
            return
        status = await self._engine.status()
        # Last, so that a reply which has just left the draft is among its lines.
        transcript = await self._engine.transcript(chat_id, last=self._thread.wanted)
        if chat_id != self._notebook.chat:
            return
        if self._thread.would_lose_place(transcript):
            self._thread.read_more()
        else:
            self._show(next((chat for chat in chats if chat.id == chat_id), None), transcript, status)

    def _show(self, chat: Chat | None, transcript: Transcript, status: Status) -> None:
        name, local = legible(status.name), chat is None or chat.local
        self._title.setText((chat and chat.title) or tr("New chat"))
        self._erase.setVisible(chat is not None and local)
        self._thread.line_actions = Actions(self._ask_to_erase, self._save) if local else None
        self._empty.title.setText(tr("Ask {name}", name=name))
        self._composer.box.setPlaceholderText(tr("Message {name}", name=name))
        if not local and self._composer.box.hasFocus():
            self._thread.setFocus()
        self._composer.setVisible(local)
        self._remote.setVisible(not local)
        for stop in self._stops:
            stop.setVisible(bool(transcript.unfinished))
        self._empty.setVisible(not transcript.lines)
        self._thread.setVisible(bool(transcript.lines))
        approvals = [approval for approval in status.approvals if approval.conversation_id == self._notebook.chat]
        self._thread.show_lines(transcript, approvals)
        activity = tr("Working…") if status.connection == "online" else tr("Saved. It is answered once you are online.")
        working = transcript.unfinished and not approvals
        self._thread.show_reply(self._engine.draft(self._notebook.chat), activity if working else "")

    async def _show_typing(self) -> None:
        # A finished draft stays until `_refresh` has the line that takes its place.
        if self.isVisible() and (draft := self._engine.draft(self._notebook.chat)):
            self._thread.show_reply(draft)

    def _keep_unsent(self) -> None:
        self._notebook.unsent[self._notebook.chat] = self._composer.box.toPlainText()

    def _send(self) -> None:
        notebook, box = self._notebook, self._composer.box
        chat_id, text, files = notebook.chat, box.toPlainText(), self._composer.files.take()

        def begun(_: UUID) -> None:
            if chat_id == notebook.new:
                notebook.open, notebook.new = notebook.chat, uuid4()
                self._stale.announce()

        def give_back() -> None:
            notebook.unsent[chat_id] = text + notebook.unsent.get(chat_id, "")
            box.replace(notebook.unsent.get(notebook.chat, ""))
            self._composer.files.add(files if chat_id == notebook.chat else [])

        box.clear()
        box.setFocus()
        self._thread.go_to_end()
        self._problem.attempt(self._engine.say(chat_id, text, files), then=begun, otherwise=give_back)

    def _stop_work(self) -> None:
        self.setFocus()
        self._problem.attempt(self._engine.stop(self._notebook.chat))

    def _ask_to_erase(self, message_id: UUID | None = None) -> None:
        chat_id = self._notebook.chat

        def erase() -> None:
            if message_id is None:
                self.open(None)
            self._problem.attempt(self._engine.erase(chat_id, message_id))

        whole = tr("Delete this chat for good? Files that it saved stay in the workspace.")
        self._question.ask(tr("Delete this message and its reply for good?") if message_id else whole, erase)

    def _save(self, attachment: Attachment, destination: Path) -> None:
        self._problem.attempt(self._engine.save_attachment(attachment.id, destination))
