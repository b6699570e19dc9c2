"""Setting, changing and ending triggers, for a person or for an agent."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, delete, func, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.features.triggers import configs, listening, records, webhooks
from staffroom_cloud.features.triggers.schemas import NewTrigger, TriggerChange
from staffroom_cloud.features.triggers.tables import LIVE, Firing, State, Trigger, Why
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

MOST_SET_BY_AGENT = 20
MOST_SET_BY_PERSON = 100


def named(name: str) -> ColumnElement[bool]:
    return func.lower(Trigger.name) == func.lower(name)


async def create(db: Db, agent: Agent, asked: NewTrigger, zone: str, **origin: Any) -> Trigger:
    """`origin` has the columns that say who set it, and for whom."""
    await listening.lock_list(db, agent.id)
    settings = asked.model_dump(include=set(NewTrigger.model_fields) - {"config"})
    trigger = Trigger(id=uuid4(), agent_id=agent.id, state=State.ACTIVE, **settings, **origin)
    await _configure(db, trigger, asked.config, zone)
    await _forget_finished(db, agent.id)
    await _check_room(db, trigger)
    await _check_name(db, trigger, trigger.name)
    await _check_model(db, trigger.model_id)
    if trigger.type == "webhook":
        webhooks.new_link(db.kit, trigger)
    await records.arm(db, trigger)
    await db.insert(trigger)
    facts = {"agent_id": str(agent.id), "type": trigger.type}
    await audit.record(db, trigger.created_by, "trigger.created", trigger.id, trigger.parent_id, **facts)
    return trigger


async def change(db: Db, trigger: Trigger, asked: TriggerChange, zone: str, by: UUID) -> None:
    """Only a different schedule moves the next slot."""
    if not trigger.is_live:
        raise Conflict("trigger_over", "This trigger is over. Set a new one.")
    sent = asked.model_fields_set
    if "name" in sent:
        await _check_name(db, trigger, asked.name)
    await _check_model(db, asked.model_id)
    if "config" in sent and (asked.config != trigger.config or trigger.type == "webhook"):
        await _configure(db, trigger, asked.config, trigger.config.get("timezone", zone))
    fields = asked.apply_to(trigger, leaving=("config", "paused"))
    await records.arm(db, trigger)
    await audit.record(db, by, "trigger.changed", trigger.id, agent_id=str(trigger.agent_id), fields=fields)


async def pause(db: Db, trigger: Trigger, why: Why, by: UUID | None) -> None:
    if trigger.state == State.ACTIVE or (trigger.is_live and why == Why.BY_MANAGER):
        await records.halt(db, trigger, State.PAUSED, why, by)


async def resume(db: Db, trigger: Trigger, by: UUID | None) -> None:
    """The slots of the pause are skipped. A single one is left to its rule for missed slots."""
    if trigger.state != State.PAUSED:
        return
    schedule, moment = records.schedule_of(trigger), now()
    if schedule and trigger.type != "once" and trigger.next_at and trigger.next_at <= moment:
        records.pass_over(db, trigger, schedule, moment, Why.PAUSED)
        trigger.next_at = schedule.after(moment)
    trigger.state, trigger.why, trigger.failed_runs, trigger.failed_checks = State.ACTIVE, None, 0, 0
    await records.arm(db, trigger)
    await queue.enqueue(db, records.EVENTS_JOB, trigger.id)
    await audit.record(db, by, "trigger.changed", trigger.id, agent_id=str(trigger.agent_id), state=trigger.state)


async def remove(db: Db, trigger: Trigger, by: UUID) -> None:
    await records.halt(db, trigger, State.REMOVED, Why.BY_PERSON, by)
    trigger.reason, trigger.config = "", {}
    trigger.last_value = trigger.link_hash = trigger.sealed_secret = None
    await db.execute(delete(Firing).where(Firing.trigger_id == trigger.id))


async def cancel_for_focus(
    db: Db, agent_id: UUID, audience_id: UUID, refs: Collection[str], but: Collection[UUID] = ()
) -> None:
    """These focus items are finished. The shared list is everyone's, `but` for those with a list of their own."""
    whose = Trigger.audience_id.not_in(but) if audience_id == BASE else Trigger.audience_id == audience_id
    for trigger in await _live(db, Trigger.agent_id == agent_id, Trigger.focus_ref.in_(refs), whose):
        await records.halt(db, trigger, State.DONE, Why.FOCUS_DONE, agent_id)


async def hand_over(db: Db, by: UUID | None, person_id: UUID, successor_id: UUID | None) -> int:
    """The triggers that act for a person who has left pass to a successor, or pause. Returns how many there were.

    Only shared ones pass: the words of the others are not the successor's to read.
    """
    theirs = await _live(db, Trigger.person_id == person_id)
    for trigger in theirs:
        if successor_id and trigger.audience_id == BASE:
            trigger.person_id, trigger.conversation_id = successor_id, None
            records.announce(db, trigger)
            await audit.record(db, by, "trigger.changed", trigger.id, successor_id=str(successor_id))
            if trigger.type == "webhook":
                await _readdress(db, trigger)
            if trigger.why == Why.PERSON_LEFT:
                await resume(db, trigger, by)
        else:
            await pause(db, trigger, Why.PERSON_LEFT, by)
    return len(theirs)


async def _readdress(db: Db, trigger: Trigger) -> None:
    """Its address is a key, and the leaver has it."""
    webhooks.new_link(db.kit, trigger)
    text = f"The webhook “{trigger.name}” is now yours, at a new address. Give that to the service that calls it."
    await records.tell(db, trigger, Notice(code="webhook_readdressed", text=text), once=str(trigger.link_salt))


async def _live(db: Db, *conditions: ColumnElement[bool]) -> Sequence[Trigger]:
    query = select(Trigger).where(LIVE, *conditions).order_by(Trigger.id).with_for_update(key_share=True)
    return (await db.scalars(query)).all()


async def _configure(db: Db, trigger: Trigger, given: dict[str, Any], zone: str) -> None:
    config = configs.resolve(trigger.type, given, zone)
    if (secret := config.pop("secret", None)) is not None:
        trigger.sealed_secret = db.kit.vault.seal(secret) if secret else None
    if config == trigger.config:
        return
    if trigger.type == "on_message":
        await listening.listen(db, trigger, config)
    if any(config.get(key) != (trigger.config or {}).get(key) for key in ("url", "json_path", "match_value")):
        trigger.last_value = trigger.last_digest = None
    trigger.config, trigger.next_at = config, configs.first_slot(trigger.type, config)


async def _forget_finished(db: Db, agent_id: UUID) -> None:
    last_active = func.greatest(Trigger.created_at, Trigger.last_fired_at, Trigger.next_at)
    old = Trigger.agent_id == agent_id, Trigger.state == State.DONE, last_active < now() - records.KEPT
    await db.execute(delete(Trigger).where(*old), execution_options={"synchronize_session": False})


async def _check_room(db: Db, trigger: Trigger) -> None:
    most = MOST_SET_BY_AGENT if trigger.created_by == trigger.agent_id else MOST_SET_BY_PERSON
    theirs = select(func.count()).where(Trigger.agent_id == trigger.agent_id, Trigger.created_by == trigger.created_by)
    if (await db.execute(theirs.where(LIVE))).scalar_one() >= most:
        raise Conflict("too_many_triggers", f"There are {most} triggers already, which is the most. End one first.")


async def _check_name(db: Db, trigger: Trigger, name: str) -> None:
    others = select(Trigger.id).filter_by(agent_id=trigger.agent_id, audience_id=trigger.audience_id)
    if await db.scalar(others.where(LIVE, named(name), Trigger.id != trigger.id).limit(1)):
        raise Conflict("trigger_name_taken", f"There is a trigger named “{name}” already. Change that one instead.")


async def _check_model(db: Db, model_id: UUID | None) -> None:
    if model_id:
        found(await db.scalar(select(Endpoint.id).filter_by(id=model_id, kind=ModelKind.CHAT)), "model")
