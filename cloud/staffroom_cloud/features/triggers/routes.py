from itertools import islice
from uuid import UUID, uuid4

from fastapi import APIRouter, Request
from sqlalchemy import select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.triggers import configs, records, schemas, service, webhooks
from staffroom_cloud.features.triggers.access import Opened, open_trigger, readable_by
from staffroom_cloud.features.triggers.firing import Parties
from staffroom_cloud.features.triggers.tables import LIVE, Firing, State, Trigger, Why
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid, NotFound
from staffroom_cloud.kit.http import AppKit, PublicUrl, RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.tables import now
from staffroom_shared.files.focus import id_of

router = APIRouter(tags=["triggers"])
public = APIRouter(include_in_schema=False)
"""Served without the /api prefix."""

PREVIEWED = 5
LISTED = 3

_NAMES = name_of(Trigger.person_id), name_of(Trigger.created_by)


@router.get("/agents/{agent_id}/triggers")
async def list_triggers(
    agent_id: UUID, me: Member, db: RequestDb, paging: Paged, url: PublicUrl, live: bool | None = None
) -> Page[schemas.TriggerOut]:
    """The caller's, and for a manager everyone's. The newest first."""
    agent, manages = await agents.open_agent(db, me, agent_id)
    query = select(Trigger, readable_by(me), *_NAMES).where(
        Trigger.agent_id == agent.id, Trigger.state != State.REMOVED
    )
    if not manages:
        query = query.where(Trigger.person_id == me.id)
    if paging.search:
        query = query.where(readable_by(me), paging.matches(Trigger.name, Trigger.reason))
    if live is not None:
        query = query.where(LIVE if live else ~LIVE)
    rows, cursor = await paging.fetch(db, query, Trigger.created_at, Trigger.id, descending=True)
    return Page(items=[_shown(db.kit, url, *row) for row in rows], next_cursor=cursor)


@router.post("/agents/{agent_id}/triggers")
async def create_trigger(
    agent_id: UUID, body: schemas.OwnTrigger, me: Member, db: RequestDb, url: PublicUrl
) -> schemas.TriggerOut:
    agent = await agents.manage(db, me, agent_id) if body.shared else (await agents.open_agent(db, me, agent_id))[0]
    if body.conversation_id and (await conversations.open_own(db, me, body.conversation_id)).agent_id != agent.id:
        raise NotFound("conversation")
    trigger = await service.create(
        db,
        agent,
        body,
        agent.timezone,
        person_id=me.id,
        audience_id=BASE if body.shared else me.id,
        conversation_id=body.conversation_id,
        created_by=me.id,
        focus_ref=id_of(body.focus_ref or "") or None,
    )
    return _shown(db.kit, url, trigger, True, me.name, me.name)


@router.post("/agents/{agent_id}/triggers/preview")
async def preview_trigger(agent_id: UUID, body: schemas.Timing, me: Member, db: RequestDb) -> schemas.Preview:
    """When a trigger would fire if it were set now. Nothing is stored."""
    agent, _ = await agents.open_agent(db, me, agent_id)
    config = configs.resolve(body.type, body.config, agent.timezone)
    config.pop("secret", None)
    first = configs.first_slot(body.type, config)
    schedule = configs.schedule_of(body.type, config, first or now())
    return schemas.Preview(
        config=config, upcoming=list(islice(schedule.starting(first), PREVIEWED)) if schedule else []
    )


@router.get("/triggers/{trigger_id}")
async def get_trigger(trigger_id: UUID, me: Member, db: RequestDb, url: PublicUrl) -> schemas.TriggerOut:
    return await _show(db, url, await open_trigger(db, me, trigger_id, locked=False))


@router.patch("/triggers/{trigger_id}")
async def change_trigger(
    trigger_id: UUID, body: schemas.TriggerChange, me: Member, db: RequestDb, url: PublicUrl
) -> schemas.TriggerOut:
    opened = await open_trigger(db, me, trigger_id)
    if edited := body.model_fields_set - {"paused"}:
        trigger = opened.require_readable()
        # Nobody puts words in a run that has another person's rights.
        if trigger.person_id != me.id:
            trigger.person_id, trigger.conversation_id = me.id, None
        if "reason" in edited and body.reason != trigger.reason:
            trigger.hops, trigger.parent_id, trigger.origin_id = 0, None, None
        await service.change(db, trigger, body, opened.agent.timezone, me.id)
    if "paused" in body.model_fields_set:
        await _switch(db, me, opened, paused=body.paused)
    return await _show(db, url, opened)


@router.delete("/triggers/{trigger_id}", status_code=204)
async def delete_trigger(trigger_id: UUID, me: Member, db: RequestDb) -> None:
    """For good, with its history. A run that it has started goes on."""
    await service.remove(db, (await open_trigger(db, me, trigger_id)).trigger, me.id)


@router.post("/triggers/{trigger_id}/run")
async def run_trigger(trigger_id: UUID, me: Member, db: RequestDb) -> schemas.FiringOut:
    """Now, and leaving its schedule as it is."""
    opened = await open_trigger(db, me, trigger_id)
    trigger = opened.require_readable()
    _respect_manager(opened)
    parties = await Parties.of(db, trigger)
    firing = Firing(trigger_id=trigger.id, key=uuid4().hex, due_at=now(), by_hand=True, why=await parties.obstacle())
    if await parties.is_busy():
        raise Conflict("trigger_busy", "Its last run is still going.")
    if not firing.why:
        await parties.fire([firing])
    return schemas.FiringOut.of(await db.insert(firing), outcome=None)


@router.post("/triggers/{trigger_id}/address")
async def replace_address(trigger_id: UUID, me: Member, db: RequestDb, url: PublicUrl) -> schemas.TriggerOut:
    """A new address for a webhook. The old one stops working at once."""
    opened = await open_trigger(db, me, trigger_id)
    if opened.require_readable().type != "webhook":
        raise Invalid("invalid", "Only a webhook has an address.")
    webhooks.new_link(db.kit, opened.trigger)
    await audit.record(db, me.id, "trigger.changed", trigger_id, agent_id=str(opened.agent.id), fields=["address"])
    return await _show(db, url, opened)


@router.get("/triggers/{trigger_id}/history")
async def list_firings(trigger_id: UUID, me: Member, db: RequestDb, paging: Paged) -> Page[schemas.FiringOut]:
    """Each slot and event of the last 30 days, with its run or the reason that it has none. The newest first."""
    opened = await open_trigger(db, me, trigger_id, locked=False)
    query = select(Firing, Run.status).outerjoin(Run, Run.id == Firing.run_id).where(Firing.trigger_id == trigger_id)
    rows, cursor = await paging.fetch(db, query, Firing.due_at, Firing.id, descending=True)
    items = [
        schemas.FiringOut.of(firing, outcome=outcome, detail=firing.detail if opened.readable and firing.why else "")
        for firing, outcome in rows
    ]
    return Page(items=items, next_cursor=cursor)


@public.post("/hooks/{secret}", status_code=202)
async def call_webhook(secret: str, request: Request, kit: AppKit) -> dict[str, str]:
    body = b""
    async for part in request.stream():
        if len(body := body + part) > webhooks.MAX_BYTES:
            raise webhooks.TooLarge
    async with kit.begin() as db:
        is_new = await webhooks.receive(db, secret, body, request.headers)
    return {"status": "accepted" if is_new else "duplicate"}


async def _switch(db: Db, me: Person, opened: Opened, *, paused: bool) -> None:
    trigger = opened.trigger
    if paused:
        await service.pause(db, trigger, Why.BY_PERSON if trigger.person_id == me.id else Why.BY_MANAGER, me.id)
        return
    _respect_manager(opened)
    if trigger.why == Why.BY_PERSON:
        opened.require_readable()
    await service.resume(db, trigger, me.id)


def _respect_manager(opened: Opened) -> None:
    if opened.trigger.why == Why.BY_MANAGER and not opened.manages:
        raise Forbidden("paused_by_manager", "Someone who manages this employee paused it. Ask them to resume it.")


async def _show(db: Db, url: str, opened: Opened) -> schemas.TriggerOut:
    names = await db.execute(select(*_NAMES).select_from(Trigger).where(Trigger.id == opened.trigger.id))
    return _shown(db.kit, url, opened.trigger, opened.readable, *names.one())


def _shown(kit: Kit, url: str, trigger: Trigger, readable: bool, person: str, creator: str) -> schemas.TriggerOut:
    timing = trigger.config if trigger.type in ("cron", "once", "interval") else {}
    hidden = {"name": "", "reason": "", "config": timing} | dict.fromkeys(
        ("focus_ref", "last_value", "conversation_id")
    )
    has_address = readable and trigger.link_hash and trigger.is_live
    return schemas.TriggerOut.of(
        trigger,
        person_name=person,
        creator_name=creator,
        set_by_agent=trigger.created_by == trigger.agent_id,
        readable=readable,
        shared=trigger.audience_id == BASE,
        upcoming=records.upcoming(trigger, LISTED),
        failures=max(trigger.failed_runs, trigger.failed_checks),
        webhook_url=url + webhooks.link_path(kit, trigger) if has_address else None,
        signed=trigger.sealed_secret is not None,
        **({} if readable else hidden),
    )
