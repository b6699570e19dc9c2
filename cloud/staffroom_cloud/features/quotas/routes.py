from collections.abc import Sequence
from datetime import date
from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import func, select

from staffroom_cloud.features.agents import access
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.identity.tables import Person, Tenant, rules_topic
from staffroom_cloud.features.limits.company import CompanyLimits
from staffroom_cloud.features.limits.periods import Period
from staffroom_cloud.features.limits.person import PersonLimits, limits_of
from staffroom_cloud.features.quotas import expiry
from staffroom_cloud.features.quotas.schemas import Allowance, LimitsOut, Term
from staffroom_cloud.features.quotas.tables import DailyMessages
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.tables import now

router = APIRouter(tags=["quotas"])


@router.get("/limits")
async def get_limits(_: Admin, db: RequestDb) -> LimitsOut:
    return LimitsOut.model_validate((await db.get_one(Tenant, db.tenant_id)).limits)


@router.patch("/limits")
async def change_limits(body: CompanyLimits, me: Admin, db: RequestDb) -> LimitsOut:
    """What is left out stays as it is, and null switches a limit off."""
    tenant = await db.get_one(Tenant, db.tenant_id, with_for_update={"key_share": True}, populate_existing=True)
    hours, changes = CompanyLimits.of(tenant).agent_hours, body.model_dump(mode="json", exclude_unset=True)
    tenant.limits = tenant.limits | changes
    if changes.get("agent_hours", hours) != hours:
        await expiry.review_later(db)
    await audit.record(db, me.id, "limits.changed", db.tenant_id, **changes)
    db.announce(rules_topic(db.tenant_id))
    return LimitsOut.model_validate(tenant.limits)


@router.get("/limits/me")
async def get_own_allowance(me: Member, db: RequestDb) -> Allowance:
    return (await _allowances(db, [me]))[0]


@router.get("/limits/people")
async def list_allowances(_: Admin, db: RequestDb, paging: Paged) -> Page[Allowance]:
    people = select(Person).where(~Person.disabled, paging.matches(Person.name, Person.email))
    rows, cursor = await paging.fetch(db, people, Person.name, Person.id)
    return Page(items=await _allowances(db, [person for (person,) in rows]), next_cursor=cursor)


@router.put("/limits/people/{person_id}")
async def set_person_limits(person_id: UUID, body: PersonLimits, me: Admin, db: RequestDb) -> Allowance:
    """What is left out follows the company, and null switches a limit off."""
    person = found(await db.get(Person, person_id), "person")
    person.limits = body.model_dump(mode="json", exclude_unset=True)
    await expiry.review_later(db, Agent.owner_id == person.id)
    await audit.record(db, me.id, "limits.changed", person.id, **person.limits)
    return (await _allowances(db, [person]))[0]


@router.get("/agents/{agent_id}/term")
async def get_term(agent_id: UUID, me: Member, db: RequestDb) -> Term:
    agent, _ = await access.open_agent(db, me, agent_id)
    return await expiry.term_of(db, agent)


@router.post("/agents/{agent_id}/extension")
async def extend_term(agent_id: UUID, me: Member, db: RequestDb) -> Term:
    agent = await access.manage(db, me, agent_id)
    await expiry.extend(db, me, agent)
    return await expiry.term_of(db, agent)


async def _allowances(db: Db, people: Sequence[Person]) -> list[Allowance]:
    tenant, ids, day = await db.get_one(Tenant, db.tenant_id), [person.id for person in people], now().date()
    owned = select(Agent.owner_id, func.count()).where(Agent.owner_id.in_(ids)).group_by(Agent.owner_id)
    agents, sent = dict((await db.execute(owned)).all()), await _messages(db, ids, day)

    def allowance(person: Person) -> Allowance:
        limits = limits_of(person, tenant.limits)
        return Allowance.of(
            limits,
            id=person.id,
            name=person.name,
            exempt=person.is_admin,
            own=sorted(person.limits),
            messages=sent.get(person.id, {}).get(limits.message_period) or 0,
            renews_at=limits.message_period.renewal(day),
            agents=agents.get(person.id, 0),
        )

    return list(map(allowance, people))


async def _messages(db: Db, ids: list[UUID], day: date) -> dict[UUID, dict[Period, int | None]]:
    sums = (func.sum(DailyMessages.messages).filter(DailyMessages.day >= period.start(day)) for period in Period)
    query = select(DailyMessages.person_id, *sums).where(DailyMessages.person_id.in_(ids))
    rows = await db.execute(query.group_by(DailyMessages.person_id))
    return {row[0]: dict(zip(Period, row[1:], strict=True)) for row in rows}
