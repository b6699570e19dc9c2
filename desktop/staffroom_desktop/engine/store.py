"""The laptop's conversations and runs, in one SQLite file for each employee that it has been."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID, uuid4

from staffroom_desktop.engine import erasing, outbox, tasks
from staffroom_desktop.engine.database import Database, transaction
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.memory import schema as memory
from staffroom_desktop.engine.views import Chat, PendingApproval, Transcript
from staffroom_shared.agent import messages
from staffroom_shared.agent.ending import STOPPED, Ending
from staffroom_shared.agent.erasure import Erasure
from staffroom_shared.agent.timeline import timeline, title_of
from staffroom_shared.wire.gateway import HistoryItem, InboxMessage
from staffroom_shared.wire.laptop import Ended, Erased, Step
from staffroom_shared.wire.transcript import BODY, EXPOSED, Asked, Body, Decided, Entry, Outcome, Replied, Said

WHY_CHARS = 500

_MIGRATIONS = [
    """
    CREATE TABLE installation (id TEXT NOT NULL, issued INTEGER NOT NULL, moved_in INTEGER NOT NULL);
    INSERT INTO installation VALUES (lower(hex(randomblob(16))), 0, 0);
    CREATE TABLE conversations (
        id TEXT PRIMARY KEY, local INTEGER NOT NULL, guest INTEGER NOT NULL, title TEXT NOT NULL,
        last_seq INTEGER NOT NULL DEFAULT 0, window_start INTEGER NOT NULL DEFAULT 0,
        updated_at TEXT
    );
    CREATE TABLE entries (
        conversation_id TEXT REFERENCES conversations, seq INTEGER, run_id TEXT NOT NULL, at TEXT NOT NULL,
        body TEXT NOT NULL, PRIMARY KEY (conversation_id, seq)
    );
    CREATE INDEX entries_by_run ON entries (run_id);
    CREATE TABLE attachments (id TEXT PRIMARY KEY, run_id TEXT NOT NULL, data BLOB NOT NULL);
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, conversation_id TEXT NOT NULL REFERENCES conversations, said TEXT NOT NULL, outcome TEXT
    );
    CREATE INDEX unfinished_runs ON runs (conversation_id) WHERE outcome IS NULL;
    CREATE TABLE approvals (
        id TEXT PRIMARY KEY, run_id TEXT NOT NULL REFERENCES runs, asked TEXT NOT NULL, decided INTEGER NOT NULL
    );
    CREATE INDEX approvals_by_run ON approvals (run_id);
    CREATE TABLE outbox (number INTEGER PRIMARY KEY, run_id TEXT NOT NULL, step BLOB NOT NULL);
    """
    + memory.TABLES
]
_RUNS = """
    SELECT runs.id, conversation_id, local, guest, outcome
    FROM runs JOIN conversations ON conversations.id = conversation_id
"""
_HELD = "SELECT id FROM runs WHERE outcome IS NULL UNION SELECT run_id FROM outbox"
_WORTH_LISTING = """
    SELECT conversation_id FROM runs WHERE coalesce(outcome, 'answered') = 'answered'
    OR json_extract(nullif(said, ''), '$.occasion.cause') IS NOT 'heartbeat'
"""


class RunOver(Exception):
    """The run was stopped, here or in the cloud."""


@dataclass(frozen=True)
class Run:
    id: UUID
    conversation_id: UUID
    local: bool
    guest: bool
    outcome: str | None


class Store(Database):
    def __init__(self, home: Home, agent_id: UUID) -> None:
        super().__init__(home.root / f"employee-{agent_id}.sqlite", _MIGRATIONS)
        installation, self.has_moved_in = self.sql.execute("SELECT id, moved_in FROM installation").fetchone()
        self.installation = UUID(installation)

    @transaction
    def moved_in(self) -> None:
        self.sql.execute("UPDATE installation SET moved_in = 1")
        self.has_moved_in = True

    @transaction
    def post(self, conversation_id: UUID, said: Said, files: Sequence[bytes] = ()) -> UUID:
        """A message typed on this laptop, with its attachments' content. Gives its run's id."""
        run_id = uuid4()
        self._open_conversation(conversation_id, local=True, guest=False)
        self._start(conversation_id, run_id, said)
        if said.command == "stop":
            self._stop_colleagues(conversation_id, run_id)
        for attachment, data in zip(said.attachments, files, strict=True):
            self._attach(attachment.id, run_id, data)
        return run_id

    @transaction
    def attach(self, attachment_id: UUID, run_id: UUID, data: bytes) -> None:
        self._attach(attachment_id, run_id, data)

    @transaction
    def attachment(self, attachment_id: UUID) -> bytes | None:
        rows = self.sql.execute("SELECT data FROM attachments WHERE id = ?", (str(attachment_id),))
        return next((data for (data,) in rows), None)

    @transaction
    def erasure(self, erased_id: UUID) -> Erasure:
        """What `erase` would delete."""
        return self._erasure(erased_id, erasing.conversation_of(self.sql, erased_id))

    @transaction
    def erase(self, erased_id: UUID) -> None:
        conversation_id = erasing.conversation_of(self.sql, erased_id)
        erasure = self._erasure(erased_id, conversation_id)
        self._call_off(erased_id)
        for run_id in {entry.run_id for entry in erasure.gone if tasks.left_words_in_the_cloud(entry)}:
            if self._runs("runs.id = ? AND local", run_id):
                outbox.put(self.sql, run_id, Erased(), local=True)
        erasing.carry_out(self.sql, erasure, erased_id, conversation_id)
        if erasure.left and erasure.residue:
            self._insert(conversation_id, erased_id, erasure.residue, datetime.now(UTC))

    @transaction
    def accept(self, message: InboxMessage, *, guest: bool) -> UUID:
        """A message from the gateway, which may come more than once. Gives its conversation's id."""
        if known := self._run(message.id):
            if known.outcome:
                # The server was restored to a time before it heard of the end.
                outbox.put(self.sql, known.id, Ended(outcome=known.outcome), local=known.local)
            return known.conversation_id
        # The cloud does not know a chat in the app, so an answer finds it by the run that asked.
        asking = self._run(message.resumes) if message.resumes else None
        conversation_id = asking.conversation_id if asking else message.conversation_id
        *earlier, current = message.history
        by_person = message.sender_user_id is not None and message.occasion.typed
        if self._open_conversation(conversation_id, local=False, guest=guest):
            self._catch_up(conversation_id, earlier)
            if message.exposed:
                self._insert(conversation_id, uuid4(), EXPOSED, message.created_at)
        said = messages.message(
            message.content,
            current.sender_name,
            message.local_time,
            by_person=by_person,
            attachments=message.attachments,
        )
        self._start(conversation_id, message.id, said.model_copy(update={"occasion": message.occasion}))
        return conversation_id

    @transaction
    def append(self, run: Run, body: Body, after: int) -> list[Entry]:
        """Gives all that the conversation has past `after`. What a tool did is recorded even after Stop."""
        is_result = (body.step if body.kind == "delegated" else body).kind == "result"
        if not self._runs("runs.id = ? AND " + ("said != ''" if is_result else "outcome IS NULL"), run.id):
            raise RunOver
        self._record(run, body)
        return self._entries(run.conversation_id, after)

    @transaction
    def decide(self, decision: Decided) -> Run | None:
        """The run that can now go on, unless this answer was known."""
        mark = "UPDATE approvals SET decided = 1 WHERE id = ? AND NOT decided RETURNING run_id"
        for (run_id,) in self.sql.execute(mark, (str(decision.approval_id),)).fetchall():
            for run in self._runs("runs.id = ? AND outcome IS NULL", run_id):
                self._record(run, decision)
                return run
        return None

    @transaction
    def finish(self, run_id: UUID, ending: Ending, *, report: bool = True) -> Run | None:
        """None if it was already over."""
        run = self._run(run_id)
        if not run or run.outcome:
            return None
        self.sql.execute("UPDATE runs SET outcome = ? WHERE id = ?", (ending.outcome, str(run_id)))
        if ending.reply:
            self._record(run, ending.reply)
        if ending.notice:
            self._insert(run.conversation_id, run.id, ending.notice, datetime.now(UTC))
        for body in (ending.notice, Ended(outcome=ending.outcome)):
            if body and report:
                outbox.put(self.sql, run.id, body, local=run.local)
        if report and ending.outcome == Outcome.STOPPED:
            self._call_off(run.conversation_id)
        return run

    @transaction
    def unfinished(self, conversation_id: UUID | None = None) -> list[Run]:
        """Oldest first."""
        return self._unfinished(conversation_id)

    @transaction
    def entries(self, conversation_id: UUID) -> list[Entry]:
        """From where the latest compaction starts."""
        start = "SELECT window_start FROM conversations WHERE id = ?"
        return self._entries(conversation_id, self.sql.execute(start, (str(conversation_id),)).fetchone()[0] - 1)

    @transaction
    def transcript(self, conversation_id: UUID, last: int) -> Transcript:
        length = "SELECT coalesce(max(last_seq), 0) FROM conversations WHERE id = ?"
        skipped = max(0, self.sql.execute(length, (str(conversation_id),)).fetchone()[0] - last)
        unfinished = [run.id for run in self._unfinished(conversation_id)]
        lines = timeline(self._entries(conversation_id, skipped), unfinished)
        return Transcript(lines=lines, earlier=skipped > 0, unfinished=unfinished)

    @transaction
    def chats(self) -> list[Chat]:
        """The owner's, newest first."""
        own = f"""
            SELECT id, title, local, updated_at FROM conversations
            WHERE NOT guest AND updated_at IS NOT NULL AND (local OR id IN ({_WORTH_LISTING})) ORDER BY updated_at DESC
        """
        return [
            Chat(id=key, title=title, local=local, updated_at=at) for key, title, local, at in self.sql.execute(own)
        ]

    @transaction
    def is_remote(self, conversation_id: UUID) -> bool:
        query = "SELECT 1 FROM conversations WHERE id = ? AND NOT local"
        return self.sql.execute(query, (str(conversation_id),)).fetchone() is not None

    @transaction
    def approvals(self) -> list[PendingApproval]:
        rows = self.sql.execute("""
            SELECT asked, conversation_id, said
            FROM runs JOIN approvals ON run_id = runs.id WHERE outcome IS NULL AND NOT decided ORDER BY approvals.rowid
        """)
        return [
            PendingApproval(
                asked=Asked.model_validate_json(asked),
                conversation_id=conversation_id,
                requester_name=(said := Said.model_validate_json(message)).sender_name,
                why=said.text[:WHY_CHARS],
            )
            for asked, conversation_id, message in rows
        ]

    @transaction
    def held(self) -> tuple[list[UUID], list[UUID]]:
        """The runs whose end the cloud has not acknowledged, and those of their approvals that have an answer."""
        decided = self.sql.execute(f"SELECT id FROM approvals WHERE decided AND run_id IN ({_HELD})").fetchall()
        return [UUID(key) for (key,) in self.sql.execute(_HELD)], [UUID(key) for (key,) in decided]

    @transaction
    def unreported(self, received: int = 0) -> list[Step]:
        """Forgets the steps up to `received`, and gives the next ones."""
        outbox.acknowledge(self.sql, received)
        return outbox.head(self.sql)

    @transaction
    def outbox_range(self) -> tuple[int, int]:
        """The last step that was acknowledged, and the last that was issued."""
        (issued,) = self.sql.execute("SELECT issued FROM installation").fetchone()
        return issued - outbox.length(self.sql), issued

    def _stop_colleagues(self, conversation_id: UUID, run_id: UUID) -> None:
        """If only colleagues are at work, /stop is answered here, since the loop would find nothing to stop."""
        self._call_off(conversation_id)
        idle = len(self._unfinished(conversation_id)) == 1
        if idle and STOPPED.notice and tasks.are_open(self._entries(conversation_id)[:-1]):
            self.sql.execute("UPDATE runs SET outcome = ? WHERE id = ?", (Outcome.ANSWERED, str(run_id)))
            self._insert(conversation_id, run_id, STOPPED.notice, datetime.now(UTC))

    def _call_off(self, conversation_id: UUID) -> None:
        """To the cloud, a stop of a run that is over calls off what that run had asked of colleagues."""
        for run_id in {entry.run_id for entry in self._entries(conversation_id) if tasks.sets_one(entry)}:
            if self._runs("runs.id = ? AND local AND outcome IS NOT NULL", run_id):
                outbox.put(self.sql, run_id, Ended(outcome=Outcome.STOPPED), local=True)

    def _open_conversation(self, conversation_id: UUID, *, local: bool, guest: bool) -> bool:
        """Whether it is new."""
        insert = "INSERT OR IGNORE INTO conversations (id, local, guest, title) VALUES (?, ?, ?, '')"
        return self.sql.execute(insert, (str(conversation_id), local, guest)).rowcount > 0

    def _catch_up(self, conversation_id: UUID, earlier: Sequence[HistoryItem]) -> None:
        turn = uuid4()
        for item in earlier:
            body: Body = Replied(text=item.content, saw=turn)
            if item.occasion:
                turn, time = uuid4(), f"{item.created_at:%Y-%m-%d %H:%M} UTC"
                said = messages.message(item.content, item.sender_name, time, by_person=item.occasion.typed)
                body = said.model_copy(update={"occasion": item.occasion})
            self._insert(conversation_id, turn, body, item.created_at)

    def _start(self, conversation_id: UUID, run_id: UUID, said: Said) -> None:
        row = (str(run_id), str(conversation_id), said.model_dump_json())
        self.sql.execute("INSERT INTO runs (id, conversation_id, said) VALUES (?, ?, ?)", row)
        self._insert(conversation_id, run_id, said, datetime.now(UTC))

    def _record(self, run: Run, body: Body) -> None:
        self._insert(run.conversation_id, run.id, body, datetime.now(UTC))
        outbox.put(self.sql, run.id, body, local=run.local)
        if isinstance(body, Asked):
            row = (str(body.approval_id), str(run.id), body.model_dump_json())
            self.sql.execute("INSERT INTO approvals VALUES (?, ?, ?, 0)", row)

    def _insert(self, conversation_id: UUID, run_id: UUID, body: Body, at: datetime) -> None:
        bump = "UPDATE conversations SET last_seq = last_seq + 1, updated_at = ? WHERE id = ? RETURNING last_seq"
        (seq,) = self.sql.execute(bump, (at.isoformat(), str(conversation_id))).fetchone()
        row = (str(conversation_id), seq, str(run_id), at.isoformat(), body.model_dump_json())
        self.sql.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", row)
        if body.kind == "said":
            name = "UPDATE conversations SET title = ? WHERE id = ? AND title = ''"
            self.sql.execute(name, (title_of(body), str(conversation_id)))
        elif body.kind == "compacted":
            erasing.move_window(self.sql, str(conversation_id), body)

    def _erasure(self, erased_id: UUID, conversation_id: UUID) -> Erasure:
        entries = self._entries(conversation_id)
        return Erasure(entries) if erased_id == conversation_id else Erasure.of_message(erased_id, entries)

    def _attach(self, attachment_id: UUID, run_id: UUID, data: bytes) -> None:
        self.sql.execute("INSERT INTO attachments VALUES (?, ?, ?)", (str(attachment_id), str(run_id), data))

    def _entries(self, conversation_id: UUID, after: int = 0) -> list[Entry]:
        query = "SELECT seq, run_id, at, body FROM entries WHERE conversation_id = ? AND seq > ? ORDER BY seq"
        rows = self.sql.execute(query, (str(conversation_id), after))
        return [Entry(seq=seq, run_id=run_id, at=at, body=BODY.validate_json(body)) for seq, run_id, at, body in rows]

    def _unfinished(self, conversation_id: UUID | None) -> list[Run]:
        if conversation_id:
            return self._runs("outcome IS NULL AND conversation_id = ?", conversation_id)
        return self._runs("outcome IS NULL")

    def _run(self, run_id: UUID) -> Run | None:
        return next(iter(self._runs("runs.id = ?", run_id)), None)

    def _runs(self, condition: str, *ids: UUID) -> list[Run]:
        rows = self.sql.execute(f"{_RUNS} WHERE {condition} ORDER BY runs.rowid", list(map(str, ids)))
        return [
            Run(UUID(key), UUID(conversation), bool(local), bool(guest), outcome)
            for key, conversation, local, guest, outcome in rows
        ]
