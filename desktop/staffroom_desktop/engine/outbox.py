"""What the cloud has yet to hear of this laptop's runs. Each function is part of its caller's transaction."""

from sqlite3 import Connection
from uuid import UUID

from staffroom_shared.wire.laptop import MAX_REPORT_BYTES, MAX_STEPS, Ended, Erased, Reported, Step
from staffroom_shared.wire.transcript import Asked, Body, ToolResult


def put(sql: Connection, run_id: UUID, body: Body | Ended | Erased, *, local: bool) -> None:
    """Of a chat in the app, the cloud hears only what approvals and the audit log need."""
    if local:
        body = body.step if body.kind == "delegated" else body
        if isinstance(body, ToolResult):
            body = body.model_copy(update={"text": "", "seen": {}, "stored": {}, "images": (), "attachments": ()})
        elif not isinstance(body, Asked | Ended | Erased):
            return
    if not isinstance(body, Reported):
        return
    (number,) = sql.execute("UPDATE installation SET issued = issued + 1 RETURNING issued").fetchone()
    step = Step(number=number, run_id=run_id, body=body)
    sql.execute("INSERT INTO outbox VALUES (?, ?, ?)", (number, str(run_id), step.model_dump_json().encode()))


def head(sql: Connection) -> list[Step]:
    """As many of the oldest steps as one report holds."""
    steps: list[Step] = []
    room = MAX_REPORT_BYTES // 2
    for (step,) in sql.execute("SELECT step FROM outbox ORDER BY number LIMIT ?", (MAX_STEPS,)).fetchall():
        room -= len(step)
        if steps and room < 0:
            break
        steps.append(Step.model_validate_json(step))
    return steps


def acknowledge(sql: Connection, received: int) -> None:
    sql.execute("DELETE FROM outbox WHERE number <= ?", (received,))


def length(sql: Connection) -> int:
    count: int = sql.execute("SELECT count(*) FROM outbox").fetchone()[0]
    return count
