"""What a person does with a heartbeat."""

from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import Conversation, Run, RunStatus
from staffroom_cloud.features.heartbeat import beating, ending
from staffroom_cloud.features.heartbeat.planning import Pulse
from staffroom_cloud.features.heartbeat.schemas import BeatOut, HeartbeatChange, HeartbeatOut
from staffroom_cloud.features.heartbeat.tables import Beat
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.paging import Page, Paging
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Cause

_WENT_WRONG = (RunStatus.FAILED, RunStatus.OUT_OF_BUDGET)


def settings_of(pulse: Pulse) -> HeartbeatOut:
    return HeartbeatOut.of(pulse.row, timezone=pulse.agent.timezone, least_minutes=pulse.least_minutes)


async def change(pulse: Pulse, person: Person, change: HeartbeatChange) -> None:
    db, row, sent = pulse.db, pulse.row, change.model_fields_set
    if "minutes" in sent and row.minutes != change.minutes < pulse.least_minutes:
        raise Invalid("heartbeat_too_often", f"The company allows a beat every {pulse.least_minutes} minutes at most.")
    if "enabled" in sent and row.failing:
        row.failing, row.resumed_at = False, now()
    await audit.record(db, person.id, "heartbeat.changed", row.agent_id, fields=change.apply_to(row))
    await pulse.plan()
    beating.announce(pulse, BASE)
    if not row.enabled:
        queued = select(Run.conversation_id).filter_by(agent_id=row.agent_id, cause=Cause.HEARTBEAT, ended_at=None)
        waiting = select(Conversation).where(Conversation.id.in_(queued.where(Run.status == RunStatus.QUEUED)))
        for conversation in await db.scalars(waiting.order_by(Conversation.id)):
            await runs.stop(db, conversation, person.id)


async def beat_now(pulse: Pulse, person: Person, *, manages: bool) -> Page[BeatOut]:
    """Only for the caller, and for a manager the shared list: nobody starts work that another person pays for."""
    audiences = {person.id, BASE} if manages else {person.id}
    await audit.record(pulse.db, person.id, "trigger.fired", pulse.agent.id, type="heartbeat")
    new = await beating.beat(pulse, audiences, noted_for=BASE if manages else person.id)
    return await beats(pulse.db, person, Paging(), Beat.id.in_([beat.id for beat in new]), manages=manages)


async def beats(db: Db, person: Person, paging: Paging, which: ColumnElement[bool], *, manages: bool) -> Page[BeatOut]:
    visible = Beat.audience_id.in_((person.id, BASE) if manages else (person.id,))
    query = select(Beat, Run.status).outerjoin(Run, Run.id == Beat.id).where(which, visible)
    rows, cursor = await paging.fetch(db, query, Beat.at, Beat.id, descending=True)
    problems = await ending.last_notices(db, [beat.id for beat, status in rows if status in _WENT_WRONG])
    delivered = {beat.id: ending.delivery_id(beat.id) for beat, _ in rows}
    own = select(Conversation.id).filter_by(peer_id=person.id, deleted=False)
    chats = set(await db.scalars(own.where(Conversation.id.in_(delivered.values()))))
    items = [
        BeatOut.of(
            beat,
            shared=beat.audience_id == BASE,
            status=status,
            problem=problems.get(beat.id),
            conversation_id=delivered[beat.id] if delivered[beat.id] in chats else None,
        )
        for beat, status in rows
    ]
    return Page(items=items, next_cursor=cursor)
