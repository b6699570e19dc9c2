"""From a slot or some events to a run, and from the run's end back to its trigger."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from sqlalchemy import select, update

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent, Device, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.service import Lineage, Message
from staffroom_cloud.features.conversations.tables import UNFINISHED, Run, RunStatus
from staffroom_cloud.features.hops.service import may_pass_on
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.runs.tables import OPEN, Task
from staffroom_cloud.features.triggers import destination, records
from staffroom_cloud.features.triggers.tables import WAITING, Firing, State, Trigger, Why
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.ending import Ending
from staffroom_shared.agent.waking import FOR_THE_MODEL
from staffroom_shared.wire.transcript import Cause, Notice, Occasion, Outcome, Replied

MOST_FAILED_RUNS = 5

_WAKE_UP = Path(__file__).with_name("wake_up.md").read_text("utf-8").strip()


@dataclass(frozen=True)
class Parties:
    """A locked trigger, and those whom it concerns as they are now."""

    db: Db
    trigger: Trigger
    agent: Agent
    person: Person

    @classmethod
    async def of(cls, db: Db, trigger: Trigger) -> "Parties":
        return cls(db, trigger, await db.get_one(Agent, trigger.agent_id), await db.get_one(Person, trigger.person_id))

    async def obstacle(self) -> Why | None:
        """Why it may not act now. One that has lost its right to is paused."""
        if self.trigger.cause == Cause.GROUP and self.trigger.last_run_id:
            # The end of such a run goes to the group's job, so it is counted here.
            await _count(self.db, self.trigger, await self.db.get_one(Run, self.trigger.last_run_id))
            if self.trigger.why == Why.FAILING:
                return Why.FAILING
        if lost := await self._lost_right():
            if self.trigger.state == State.ACTIVE:
                await records.halt(self.db, self.trigger, State.PAUSED, lost, None)
            return lost
        return Why.AGENT_PAUSED if is_paused(self.agent, await self.db.get_one(Tenant, self.db.tenant_id)) else None

    async def _lost_right(self) -> Why | None:
        if self.person.disabled:
            return Why.PERSON_LEFT
        if await destination.is_open_to(self.db, self.trigger, self.person):
            return None
        return Why.NO_ACCESS

    async def is_busy(self) -> bool:
        """A reminder waits for nothing."""
        return not self.trigger.remind and await self._last_run_goes_on()

    async def awaits_a_colleague(self) -> bool:
        """Else each slot would add a task to the pile of a laptop that is asleep."""
        last = self.trigger.last_run_id
        return bool(last and await self.db.scalar(select(Task.id).where(Task.asking_run_id == last, OPEN).limit(1)))

    async def _last_run_goes_on(self) -> bool:
        last = self.trigger.last_run_id
        return last is not None and await self.db.scalar(select(Run.id).where(Run.id == last, UNFINISHED)) is not None

    async def laptop_is_away(self) -> bool:
        if self.agent.host != HostKind.DESKTOP or self.trigger.remind:
            return False
        until = await self.db.scalar(select(Device.online_until).filter_by(agent_id=self.agent.id))
        return until is None or until < now()

    async def fire(self, firings: Sequence[Firing]) -> None:
        """One run for all of these, unless its chain has gone on too long."""
        db, trigger = self.db, self.trigger
        lineage = await self._lineage(firings)
        if lineage.hops and not await may_pass_on(db, lineage, self.agent):
            for firing in firings:
                firing.why, firing.detail = Why.TOO_MANY_HOPS, ""
            return
        message = self._message(firings, lineage)
        run = await (self._remind(message) if trigger.remind else self._post(message))
        for firing in firings:
            firing.run_id, firing.detail = run.id, ""
        trigger.last_fired_at = now()
        await audit.record(db, self.agent.id, "trigger.fired", trigger.id, run.id, type=trigger.type)
        records.announce(db, trigger)

    async def _post(self, message: Message) -> Run:
        conversation = await destination.conversation_for(self.db, self.trigger)
        self.trigger.last_run_id = message.id
        return await conversations.post(self.db, conversation, self.agent, message)

    async def _remind(self, message: Message) -> Run:
        """The chat shows it at once. It goes on to a host only to be shown in its owner's app, or said in a group."""
        agent, aloud = self.agent, self.trigger.cause == Cause.GROUP
        for_the_app = agent.host == HostKind.DESKTOP and agent.owner_id == self.person.id
        if agent.host != HostKind.EXTERNAL and (aloud or (for_the_app and not await self._last_run_goes_on())):
            run = await self._post(message)
        else:
            conversation = await destination.conversation_for(self.db, self.trigger)
            run = await conversations.post(self.db, conversation, agent, message, start=False)
            if aloud:
                await runs.record(self.db, run, Replied(text=message.text, saw=run.id))
            await runs.end(self.db, run, Ending(Outcome.ANSWERED))
        if not aloud:
            text = f"{agent.name} reminds you: {self.trigger.name}"
            notice = Notice(code="reminded", text=text, values={"agent": agent.name})
            await records.tell(self.db, self.trigger, notice, once=str(run.id), link=_chat(run))
        return run

    async def _lineage(self, firings: Sequence[Firing]) -> Lineage:
        """What recurs keeps its distance from the person, but is a chain of its own each time, with its own budget."""
        trigger = self.trigger
        own = Lineage(trigger.hops, trigger.parent_id, trigger.origin_id if trigger.type == "once" else None)
        if heard := [firing.heard_id for firing in firings if firing.heard_id]:
            furthest = select(Run).where(Run.id.in_(heard)).order_by(Run.hops.desc()).limit(1)
            after = Lineage.after((await self.db.scalars(furthest)).one())
            return Lineage(max(own.hops, after.hops), after.parent_id, after.origin_id)
        return own

    def _message(self, firings: Sequence[Firing], lineage: Lineage) -> Message:
        trigger = self.trigger
        audience_id = destination.audience_of(trigger)
        occasion = Occasion(
            cause=trigger.cause,
            outside=trigger.outside or (not trigger.remind and any(firing.outside for firing in firings)),
            public=conversations.is_public(self.agent, audience_id),
            model_id=trigger.model_id,
            remind=trigger.remind,
        )
        return Message(
            self.agent,
            trigger.reason if trigger.remind else self._waking_words(firings),
            self.person.id,
            uuid4(),
            occasion=occasion,
            lineage=lineage,
            audience_id=audience_id,
            signature=trigger.name,
            timezone=trigger.config.get("timezone", self.person.timezone),
        )

    def _waking_words(self, firings: Sequence[Firing]) -> str:
        trigger, in_group = self.trigger, self.trigger.cause == Cause.GROUP
        frame = _WAKE_UP.format(
            name=trigger.name,
            reader="the group" if in_group else self.person.name,
            focus=f" Its focus item is {trigger.focus_ref}: tick that off when it is done." * bool(trigger.focus_ref),
        )
        return "\n\n".join([trigger.reason + FOR_THE_MODEL + frame, *filter(None, (one.detail for one in firings))])


def _chat(run: Run) -> str:
    return f"/chat/{run.conversation_id}"


async def run_ended(kit: Kit, job: queue.Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        if not (trigger_id := await db.scalar(select(Firing.trigger_id).filter_by(run_id=job.subject_id).limit(1))):
            await _tell_of_late_answer(db, await db.get_one(Run, job.subject_id))
            return
        trigger = await records.lock(db, trigger_id)
        await _count(db, trigger, await db.get_one(Run, job.subject_id))
        if await db.scalar(select(Firing.id).where(Firing.trigger_id == trigger.id, WAITING).limit(1)):
            await queue.enqueue(db, records.EVENTS_JOB, trigger.id)
        records.announce(db, trigger)


async def _tell_of_late_answer(db: Db, run: Run) -> None:
    """What a wake-up says once a colleague has answered it, which can be days after its own run ended."""
    if run.status != RunStatus.ANSWERED:
        return
    here = select(Task).where(Task.home_id == run.conversation_id, Task.origin_id == run.origin_id)
    asked_by = {task.answer_id: task.asking_run_id for task in await db.scalars(here)}
    first = run.id
    while earlier := asked_by.get(first):
        first = earlier
    fired = select(Trigger).join(Firing, Firing.trigger_id == Trigger.id).where(Firing.run_id == first)
    if trigger := await db.scalar(fired.limit(1)):
        await _tell_answered(db, trigger, run, once=f"{now().date()} late")


async def _tell_answered(db: Db, trigger: Trigger, run: Run, once: str) -> None:
    notice = Notice(code="trigger_answered", text=f"The trigger “{trigger.name}” has something for you.")
    await records.tell(db, trigger, notice, once=once, link=_chat(run))


async def _count(db: Db, trigger: Trigger, run: Run) -> None:
    """Once for each run. A budget that has run out comes back by itself, so that is no failure."""
    uncounted = update(Firing).where(Firing.run_id == run.id, ~Firing.settled)
    if not run.ended_at or not await db.scalar(uncounted.values(settled=True).returning(Firing.id)):
        return
    await records.forget_old(db, trigger)
    if run.status in (RunStatus.ANSWERED, RunStatus.QUIET):
        trigger.failed_runs = 0
    if run.status == RunStatus.ANSWERED and run.cause == Cause.TRIGGER and not trigger.remind:
        await _tell_answered(db, trigger, run, once=str(now().date()))
    elif run.status in (RunStatus.FAILED, RunStatus.OUT_OF_BUDGET) and trigger.type == "once":
        await tell_not_done(db, trigger)
    elif run.status == RunStatus.FAILED:
        trigger.failed_runs += 1
        if trigger.failed_runs >= MOST_FAILED_RUNS and trigger.state == State.ACTIVE:
            await records.give_up(db, trigger, trigger.failed_runs)


async def tell_not_done(db: Db, trigger: Trigger) -> None:
    """For a trigger that has no next time at which to make up for it."""
    text = f"The trigger “{trigger.name}” was due, but its work was not done. Its history says why."
    await records.tell(db, trigger, Notice(code="trigger_not_done", text=text), once="")
