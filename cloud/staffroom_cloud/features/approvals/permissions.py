"""Standing permissions. One covers only calls that whoever granted it could approve today."""

from uuid import UUID

from sqlalchemy import ColumnElement, and_, delete, or_, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.approvals.tables import Approval, Permission, Route
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_shared.wire.access import FindPermission, Scope
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.transcript import Asked

APPROVALS_CHANGED = ListChanged(type="approvals.changed")


def visible_to(person: Person) -> ColumnElement[bool]:
    """Whoever sees one can revoke it. Those who manage the agent see a personal one without its targets."""
    return or_(Permission.granted_by == person.id, agents.managed_by(person))


async def grant(db: Db, person: Person, agent_id: UUID, approval: Approval, scope: Scope) -> None:
    asked = Asked.model_validate_json(approval.asked)
    targets = list(asked.reach.within(scope))
    if scope not in asked.scopes or "\0" in "".join([asked.tool, *targets]):
        raise cannot_stand()
    facts = {
        "agent_id": agent_id,
        "tool": asked.tool,
        "risks": sorted(set(asked.risks)),
        "scope": scope,
        "targets": targets,
        "route": approval.route,
        "granted_by": person.id,
    }
    if not await db.scalar(select(Permission.id).filter_by(**facts).limit(1)):
        permission = await db.insert(Permission(**facts))
        await audit.record(
            db,
            person.id,
            "permission.granted",
            agent_id,
            approval.run_id,
            permission=str(permission.id),
            tool=asked.tool,
        )


def cannot_stand() -> Conflict:
    return Conflict("cannot_always_allow", "This cannot be allowed for good. Approve it just this once.")


async def revoke(db: Db, person: Person, permission_id: UUID) -> None:
    theirs = and_(Permission.id == permission_id, Agent.id == Permission.agent_id, visible_to(person))
    seen = select(Permission.id).where(theirs).correlate(None)
    gone = found(await db.scalar(delete(Permission).where(Permission.id.in_(seen)).returning(Permission)), "permission")
    await audit.record(db, person.id, "permission.revoked", gone.agent_id, permission=str(gone.id), tool=gone.tool)
    db.announce(db.tenant_id, APPROVALS_CHANGED)


async def find(db: Db, agent_id: UUID, requester_id: UUID, route: Route, call: FindPermission) -> UUID | None:
    query = select(Permission).where(Permission.agent_id == agent_id, Permission.tool == call.tool)
    whose = Permission.granted_by == requester_id if route == Route.REQUESTER else Permission.route == route
    for permission in await db.scalars(query.where(whose).order_by(Permission.created_at)):
        if covers(permission, call) and (route == Route.REQUESTER or await _still_approves(db, permission)):
            return permission.id
    return None


def covers(permission: Permission, call: FindPermission) -> bool:
    """One for a tool as such does not cover a call that names a target, nor the other way round."""
    given, wanted = tuple(permission.targets), call.reach.targets
    if not set(call.risks) <= set(permission.risks) or bool(given) != bool(wanted):
        return False
    if permission.scope == "folder":
        return all(target.startswith(given) for target in wanted)
    return given == wanted


async def _still_approves(db: Db, permission: Permission) -> bool:
    person = await db.get_one(Person, permission.granted_by)
    manages = select(Agent.id).where(Agent.id == permission.agent_id, agents.managed_by(person))
    return not person.disabled and await db.scalar(manages) is not None
