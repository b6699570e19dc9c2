from importlib.resources import files
from uuid import UUID, uuid4

from sqlalchemy import func, select, update

from staffroom_cloud.features.agents import access
from staffroom_cloud.features.agents.schemas import AgentChange, NewAgent
from staffroom_cloud.features.agents.tables import EXPIRY_JOB, Agent, Device, HostKind, Visibility, inbox_topic
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.access import require_admin
from staffroom_cloud.features.identity.tables import Department, Person, Purpose, Tenant
from staffroom_cloud.features.limits.person import limits_of
from staffroom_cloud.features.models.service import CHAT_MODELS
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Author, Tree
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, NotFound, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.events import ListChanged

AGENTS_CHANGED = ListChanged(type="agents.changed")
SETTLE_IN_JOB = "settle_in"
"""Plans an agent's schedule, when it is hired and when its time zone changes."""
NEW_OWNER_JOB = "new_owner"
"""Lifts the pause of an agent whose last owner had left."""

_BUDGETS = {
    "max_llm_calls_per_day",
    "max_tokens_per_day",
    "max_tokens_per_month",
    "max_cost_per_day",
    "max_cost_per_month",
}
_SOUL = (files(__package__) / "soul.md").read_bytes()


async def hire(db: Db, person: Person, new: NewAgent) -> Agent:
    if new.owner_id not in (None, person.id):
        require_admin(person)
    owner = await _owner(db, new.owner_id or person.id)
    await _check_model(db, new.model_id)
    await _check_departments(db, new.department_ids)
    # An import has stored its files by now, perhaps this very one, so content is always locked before the quota.
    soul = await content.store(db, person.id, _SOUL) if new.host == HostKind.CLOUD else None
    await _check_quota(db, person)
    given = {"owner_id": owner.id, "timezone": owner.timezone, "workspace_volume_id": uuid4()}
    agent = await db.insert(Agent(**new.model_dump() | given))
    await db.insert(Volume(id=agent.workspace_volume_id, kind=VolumeKind.WORKSPACE, name=agent.name, agent_id=agent.id))
    if soul:
        await Tree(db, agent.workspace_volume_id).apply({"soul.md": soul}, Author(person.id))
    else:
        await db.insert(Device(agent_id=agent.id))
    if agent.host == HostKind.CLOUD and not person.is_admin:
        agent.renewed_at = now()
        await queue.enqueue(db, EXPIRY_JOB, agent.id)
    await queue.enqueue(db, SETTLE_IN_JOB, agent.id)
    await audit.record(db, person.id, "agent.hired", agent.id, host=agent.host)
    db.announce(db.tenant_id, AGENTS_CHANGED)
    return agent


async def _owner(db: Db, person_id: UUID) -> Person:
    owner = found(await db.get(Person, person_id), "person")
    if owner.disabled:
        raise Conflict("has_left", f"{owner.name} has left the company. Choose someone else.")
    return owner


async def _check_quota(db: Db, person: Person) -> None:
    """One person's hires take turns. What an admin hires for them counts, but is never refused."""
    limit = limits_of(person, (await db.get_one(Tenant, db.tenant_id)).limits).max_agents
    if limit is None:
        return
    await db.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(f"hiring {person.id}", 0))))
    if (await db.execute(select(func.count()).where(Agent.owner_id == person.id))).scalar_one() >= limit:
        raise Forbidden("out_of_agents", f"You have as many employees as you may ({limit}). An admin can allow more.")


async def change(db: Db, person: Person, agent_id: UUID, change: AgentChange) -> None:
    agent = await access.manage(db, person, agent_id)
    for model_id in (change.model_id, change.fallback_model_id, change.background_model_id):
        await _check_model(db, model_id)
    await _check_departments(db, change.department_ids)
    if not person.is_admin:
        _check_within_reach(agent, change)
    if change.admin_ids:
        known = await db.scalar(select(func.count()).where(Person.id.in_(change.admin_ids)))
        if known != len(set(change.admin_ids)):
            raise NotFound("person")
    await audit.record(db, person.id, "agent.changed", agent.id, fields=change.apply_to(agent, leaving={"owner_id"}))
    if "owner_id" in change.model_fields_set and change.owner_id != agent.owner_id:
        await _hand_over(db, require_admin(person), agent, change.owner_id)
    if "timezone" in change.model_fields_set:
        await queue.enqueue(db, SETTLE_IN_JOB, agent.id)
    await db.execute(update(Volume).where(Volume.id == agent.workspace_volume_id).values(name=agent.name))
    db.announce(inbox_topic(agent.id))
    db.announce(db.tenant_id, AGENTS_CHANGED)


async def _hand_over(db: Db, admin: Person, agent: Agent, owner_id: UUID) -> None:
    """The last owner may know an external agent's key, so that goes."""
    owner = await _owner(db, owner_id)
    if agent.host == HostKind.DESKTOP:
        raise Conflict("laptop_owner", "A laptop's employee stays with that laptop's owner. Hire a new one instead.")
    if agent.host == HostKind.EXTERNAL:
        await revoke_key(db, admin, agent)
    await pass_to(db, admin.id, agent, owner)
    await queue.enqueue(db, NEW_OWNER_JOB, agent.id)


async def pass_to(db: Db, by: UUID | None, agent: Agent, owner: Person) -> None:
    """It begins a new term. If it was open to its owner's department, it stays open to that one and no other."""
    before = await db.get_one(Person, agent.owner_id)
    by_owner = agent.visibility == Visibility.DEPARTMENT and not agent.department_ids
    if by_owner and before.department_id != owner.department_id:
        if before.department_id:
            agent.department_ids = [before.department_id]
        else:
            agent.visibility = Visibility.PRIVATE
    agent.owner_id = owner.id
    if agent.renewed_at:
        agent.renewed_at = now()
        await queue.enqueue(db, EXPIRY_JOB, agent.id)
    await audit.record(db, by, "agent.changed", agent.id, fields=["owner_id"], owner=str(owner.id))


def _check_within_reach(agent: Agent, change: AgentChange) -> None:
    if "admin_ids" in change.model_fields_set and change.admin_ids != agent.admin_ids:
        raise Forbidden("admins_only", "Only an admin can choose who manages an employee.")
    for limit in change.model_fields_set & _BUDGETS:
        current, wanted = getattr(agent, limit), getattr(change, limit)
        if current is not None and (wanted is None or wanted > current):
            raise Forbidden("admins_only", "Only an admin can raise a budget.")


async def _check_departments(db: Db, ids: list[UUID]) -> None:
    if ids and await db.scalar(select(func.count()).where(Department.id.in_(ids))) != len(set(ids)):
        raise NotFound("department")


async def _check_model(db: Db, model_id: UUID | None) -> None:
    if model_id:
        found(await db.scalar(CHAT_MODELS.where(Endpoint.id == model_id)), "model")


async def issue_key(db: Db, person: Person, agent: Agent) -> str:
    """The key before it stops working."""
    await _owner(db, agent.owner_id)
    mirrors = select(Volume.id).where(Volume.agent_id == agent.id, Volume.kind == VolumeKind.MIRROR)
    if person.id != agent.owner_id and await db.scalar(mirrors.limit(1)):
        raise Forbidden("owner_only", "A new key would open its owner's mirrored folders, so only they can get one.")
    await _set_key(db, agent, has_key=True)
    await audit.record(db, person.id, "device.key_issued", agent.id)
    return await credentials.issue(db, Purpose.DEVICE, agent.id, lifetime=None)


async def revoke_key(db: Db, person: Person | None, agent: Agent) -> None:
    await _set_key(db, agent, has_key=False)
    await audit.record(db, person.id if person else None, "device.key_revoked", agent.id)


async def _set_key(db: Db, agent: Agent, *, has_key: bool) -> None:
    device = await db.get(Device, agent.id, with_for_update=True)
    if device is None:
        raise Conflict("no_device", f"{agent.name} works in the cloud, and needs no key.")
    device.has_key, device.online_until = has_key, None
    await credentials.revoke(db, agent.id)
    db.announce(db.tenant_id, AGENTS_CHANGED)
