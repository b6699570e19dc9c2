"""After a beat's run: its words go to its person, and repeated failures pause the heartbeat."""

from uuid import UUID, uuid5

from sqlalchemy import select

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import EntryRow, Run, RunStatus
from staffroom_cloud.features.delegation.people import deliver
from staffroom_cloud.features.focus.finishing import FOCUS_CHANGED
from staffroom_cloud.features.heartbeat.planning import Pulse
from staffroom_cloud.features.heartbeat.tables import Beat
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.features.plaza import mentions
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.queue import Job
from staffroom_shared.agent.window import Window
from staffroom_shared.wire.transcript import Notice

MAX_FAILURES = 3


async def after_run(kit: Kit, job: Job) -> None:
    """Also for a run that a colleague's answer started in a beat's conversation."""
    async with kit.begin(job.tenant_id) as db:
        run = await db.get_one(Run, job.subject_id)
        pulse = await Pulse.of(db, run.agent_id)
        if run.status == RunStatus.ANSWERED:
            await _pass_on(db, pulse.agent, run)
        if beat := await db.get(Beat, run.id):
            beat.failed = await _has_failed(db, run)
            if beat.failed:
                await _pause_if_repeated(pulse, beat)
            elif beat.failed is not None:
                await mentions.settle(db, run.agent_id, beat.id)
        db.announce(db.tenant_id if run.audience_id == BASE else run.audience_id, FOCUS_CHANGED)


def delivery_id(run_id: UUID) -> UUID:
    return uuid5(run_id, "delivery")


async def last_notices(db: Db, run_ids: list[UUID]) -> dict[UUID, Notice]:
    entries = await transcript.where(db, EntryRow.run_id.in_(run_ids), EntryRow.kind == "notice")
    return {entry.run_id: entry.body for entry in entries if entry.body.kind == "notice"}


async def _pass_on(db: Db, agent: Agent, run: Run) -> None:
    person, text = await db.get_one(Person, run.requester_id), await transcript.answer_of(db, run.id)
    if (
        text
        and not person.disabled
        and await db.scalar(select(Agent.id).where(Agent.id == agent.id, visible_to(person)))
    ):
        entries = await transcript.where(db, EntryRow.conversation_id == run.conversation_id)
        await deliver(db, agent, person.id, delivery_id(run.id), text, outside=Window(None, entries).is_exposed)


async def _has_failed(db: Db, run: Run) -> bool | None:
    """A spent budget is neither: it costs nothing more, it comes back, and it may be one person's."""
    if run.status == RunStatus.OUT_OF_BUDGET:
        notice = (await last_notices(db, [run.id])).get(run.id)
        return True if notice and notice.code == "out_of_rounds" else None
    return None if run.status == RunStatus.STOPPED else run.status == RunStatus.FAILED


async def _pause_if_repeated(pulse: Pulse, beat: Beat) -> None:
    """Counted for each audience, or one that always fails would hide behind the others."""
    db, row, agent = pulse.db, pulse.row, pulse.agent
    judged = select(Beat.failed).filter_by(agent_id=agent.id, audience_id=beat.audience_id)
    latest = judged.where(Beat.failed.is_not(None), Beat.at > row.resumed_at).order_by(Beat.at.desc())
    if row.failing or list(await db.scalars(latest.limit(MAX_FAILURES))) != [True] * MAX_FAILURES:
        return
    row.failing = True
    await pulse.plan()
    await audit.record(db, None, "heartbeat.changed", agent.id, failing=True)
    text = f"{agent.name}'s heartbeat is paused, because {MAX_FAILURES} beats in a row failed. See why, then resume it."
    notice = Notice(code="heartbeat_failing", text=text, values={"name": agent.name, "count": str(MAX_FAILURES)})
    await notify(db, agent.owner_id, notice, link=f"/employees/{agent.id}/focus", once=str(beat.id))
    db.announce(db.tenant_id, FOCUS_CHANGED)
