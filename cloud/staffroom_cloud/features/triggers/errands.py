"""What an agent does with its triggers. A run reaches only those of its own audience."""

import json
from dataclasses import asdict
from datetime import datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import Select, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.service import Lineage
from staffroom_cloud.features.conversations.tables import Conversation, Run
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.hops.service import may_pass_on
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.triggers import configs, destination, listening, records, service
from staffroom_cloud.features.triggers.schemas import OwnTrigger, TriggerChange
from staffroom_cloud.features.triggers.tables import LIVE, State, Trigger, Why
from staffroom_cloud.kit.db import Db
from staffroom_shared.agent.messages import local_time
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.transcript import Cause
from staffroom_shared.wire.triggers import CancelTrigger, ListTriggers, SetTrigger, Told, UpdateTrigger

_SAME_MOMENT = timedelta(minutes=1)


async def _set(asker: Asker, errand: SetTrigger) -> Told:
    run = asker.run
    asked = configs.checked(OwnTrigger, errand.fields | {"name": errand.name, "focus_ref": errand.focus_ref})
    if not (asked.remind or asked.focus_ref):
        raise ToolError("focus_ref must name an open item in focus.md.")
    await _check_hops(asker)
    async with asker.begin() as db:
        agent, person = await db.get_one(Agent, run.agent_id), await db.get_one(Person, run.requester_id)
        # The model reads the time in the person's zone, so that is what it means by a time with no offset.
        zone = person.timezone if asked.type == "once" else agent.timezone
        await listening.lock_list(db, agent.id)
        if twin := await _twin(db, run, asked, zone):
            return Told(text=f"That is set already.\n{_described(twin, person)}", outside=twin.outside)
        await _check_not_deleted(db, run, asked.name)
        trigger = await service.create(
            db,
            agent,
            asked,
            zone,
            person_id=person.id,
            audience_id=run.audience_id,
            conversation_id=await _own_chat(db, run),
            cause=Cause.GROUP if run.cause == Cause.GROUP else Cause.TRIGGER,
            created_by=agent.id,
            focus_ref=asked.focus_ref,
            outside=errand.exposed,
            **asdict(Lineage.after(run)),
        )
        if not await destination.is_open_to(db, trigger, person):
            raise ToolError(f"{person.name} cannot talk to you, so would never get the result. Tell whoever asked you.")
        return Told(text=f"Set.\n{_described(trigger, person)}{_advice(trigger, asked, person)}")


async def _update(asker: Asker, errand: UpdateTrigger) -> Told:
    run, asked = asker.run, configs.checked(TriggerChange, errand.fields)
    if not asked.model_fields_set or asked.model_fields_set - {"config", "reason", "paused"}:
        raise ToolError("Give config, reason or paused.")
    await _check_hops(asker)
    async with asker.begin() as db:
        await listening.lock_list(db, run.agent_id)
        trigger, person = await _changeable(db, run, errand.name), await db.get_one(Person, run.requester_id)
        if asked.model_fields_set != {"paused"}:
            _inherit(trigger, run, exposed=errand.exposed)
            zone = person.timezone if trigger.type == "once" else (await db.get_one(Agent, run.agent_id)).timezone
            await service.change(db, trigger, asked, zone, run.agent_id)
        if asked.paused:
            await service.pause(db, trigger, Why.BY_AGENT, run.agent_id)
        elif "paused" in asked.model_fields_set:
            await _resume(db, run, trigger)
        return Told(text=f"Changed.\n{_described(trigger, person)}", outside=trigger.outside)


async def _cancel(asker: Asker, errand: CancelTrigger) -> Told:
    async with asker.begin() as db:
        trigger = await _changeable(db, asker.run, errand.name)
        await records.halt(db, trigger, State.DONE, Why.BY_AGENT, asker.run.agent_id)
    return Told(text="Cancelled.")


async def _list(asker: Asker, _: ListTriggers) -> Told:
    async with asker.begin() as db:
        triggers = (await db.scalars(_its(asker.run).where(LIVE).order_by(Trigger.created_at))).all()
        person = await db.get_one(Person, asker.run.requester_id)
    text = "\n".join(_described(trigger, person) for trigger in triggers) or "There are no triggers."
    return Told(text=text, outside=any(trigger.outside for trigger in triggers))


def _its(run: Run) -> Select[Trigger]:
    return select(Trigger).filter_by(agent_id=run.agent_id, audience_id=run.audience_id)


def _is_asked_for(run: Run) -> bool:
    """Whether a person has just spoken, as opposed to the agent acting by itself."""
    return run.cause in (Cause.CHAT, Cause.API, Cause.GROUP) and run.hops == 0


async def _check_hops(asker: Asker) -> None:
    async with asker.begin() as db:
        allowed = await may_pass_on(db, Lineage.after(asker.run), await db.get_one(Agent, asker.run.agent_id))
    if not allowed:
        raise ToolError("This request has been passed on too often to schedule more. Tell the person where it stands.")


async def _twin(db: Db, run: Run, asked: OwnTrigger, zone: str) -> Trigger | None:
    """One that does the same at the same times, under whatever name."""
    config = configs.resolve(asked.type, asked.config, zone)
    config.pop("secret", None)
    alike = _its(run).where(LIVE).filter_by(type=asked.type, reason=asked.reason, remind=asked.remind)
    for trigger in await db.scalars(alike):
        at = config.get("at") and datetime.fromisoformat(config["at"])
        if trigger.config == config or (at and trigger.next_at and abs(trigger.next_at - at) < _SAME_MOMENT):
            return trigger
    return None


async def _check_not_deleted(db: Db, run: Run, name: str) -> None:
    if _is_asked_for(run):
        return
    deleted = _its(run).where(Trigger.state == State.REMOVED, service.named(name) | (Trigger.last_run_id == run.id))
    if trigger := await db.scalar(deleted.limit(1)):
        raise ToolError(f"A person deleted the trigger “{trigger.name}”. Do not set it again unless they ask.")


async def _own_chat(db: Db, run: Run) -> UUID | None:
    """None for a laptop's own chat, a heartbeat's or a colleague's: the result then goes to the person's usual one."""
    if run.conversation_id is None or run.cause in (Cause.HEARTBEAT, Cause.API):
        return None
    return await db.scalar(select(Conversation.id).filter_by(id=run.conversation_id, peer_id=run.requester_id))


async def _changeable(db: Db, run: Run, name: str) -> Trigger:
    query = _its(run).where(LIVE, service.named(configs.checked(TriggerChange, {"name": name}).name))
    trigger = await db.scalar(query.with_for_update(key_share=True))
    if trigger is None:
        raise ToolError("There is no trigger of that name. list_triggers shows them.")
    if trigger.created_by != run.agent_id and not _is_asked_for(run):
        raise ToolError("A person set this trigger, so change it only when they ask you to.")
    return trigger


def _inherit(trigger: Trigger, run: Run, *, exposed: bool) -> None:
    """Whoever last chose its words or times is the one that it acts for."""
    lineage = Lineage.after(run)
    # A trigger that adjusts itself from its own run is no further from the person than it was.
    if trigger.last_run_id != run.id or trigger.type == "once":
        trigger.hops, trigger.parent_id, trigger.origin_id = lineage.hops, lineage.parent_id, lineage.origin_id
    trigger.person_id, trigger.outside = run.requester_id, trigger.outside or exposed


async def _resume(db: Db, run: Run, trigger: Trigger) -> None:
    if trigger.why == Why.BY_MANAGER or (trigger.why not in (None, Why.BY_AGENT) and not _is_asked_for(run)):
        raise ToolError("You did not pause this trigger. A person can resume it in the console.")
    await service.resume(db, trigger, run.agent_id)


def _described(trigger: Trigger, person: Person) -> str:
    zone = ZoneInfo(trigger.config.get("timezone", person.timezone))
    upcoming = "; ".join(local_time(slot.astimezone(zone)) for slot in records.upcoming(trigger, 2))
    facts = [
        f"{trigger.type} {json.dumps(trigger.config, ensure_ascii=False)}",
        "reminder" if trigger.remind else trigger.focus_ref and f"focus_ref {trigger.focus_ref}",
        f"paused ({trigger.why})" if trigger.state == State.PAUSED else upcoming and f"next {upcoming}",
    ]
    return f"- {trigger.name}: {', '.join(filter(None, facts))}. Reason: {trigger.reason[:500]}"


def _advice(trigger: Trigger, asked: OwnTrigger, person: Person) -> str:
    if trigger.type == "webhook":
        return f"\nIts address is secret. {person.name} finds it on your Triggers tab in the console."
    if trigger.type == "cron" and not asked.config.get("timezone") and trigger.config["timezone"] != person.timezone:
        return f"\nThat is in your own zone. If {person.name} meant theirs, update it with timezone {person.timezone}."
    return ""


HANDLERS: Handlers = {SetTrigger: _set, UpdateTrigger: _update, CancelTrigger: _cancel, ListTriggers: _list}
