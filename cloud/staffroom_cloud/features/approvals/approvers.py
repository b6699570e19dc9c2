"""Who answers a request, whatever started its run."""

from sqlalchemy import ColumnElement, and_, case, exists, false, func, or_, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.approvals.tables import Approval, Route
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Participant, Person, Role
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_shared.wire.access import REQUEST_ACCESS
from staffroom_shared.wire.transcript import Asked

_WHO_GRANTS = {"folder": Route.REQUESTER, "mcp_server": Route.ADMINS, "secret": Route.ADMINS}

_own, _above, _named = Person.__table__.alias(), Person.__table__.alias(), Participant.__table__.alias()
_MANAGER = (
    select(_above.c.id)
    .join_from(_own, _above, _above.c.id == _own.c.manager_id)
    .where(_own.c.id == Run.requester_id, _above.c.id != _own.c.id, ~_above.c.disabled)
    .correlate(Run)
)
"""The requester's, unless they have none or theirs has left."""
MANAGER_NAME = _MANAGER.join(_named, _named.c.id == _above.c.id).with_only_columns(_named.c.name).scalar_subquery()


def route_for(host: HostKind, *, own_data: bool) -> Route:
    if host == HostKind.DESKTOP:
        return Route.LAPTOP
    return Route.REQUESTER if own_data else Route.OWNER


def route_of_call(run: Run, *, personal: bool) -> Route:
    """What a group's run or a shared one touches is nobody's own."""
    return route_for(run.host, own_data=personal and run.audience_id == run.requester_id)


def route_of(run: Run, asked: Asked) -> Route:
    if asked.tool == REQUEST_ACCESS:
        return _WHO_GRANTS.get(str(asked.arguments.get("kind"))) or route_of_call(run, personal=False)
    if asked.discloses and run.audience_id != BASE:
        return route_for(run.host, own_data=True)
    return route_of_call(run, personal=asked.personal)


def on_route(person: Person) -> ColumnElement[bool]:
    named = func.coalesce(Approval.approver_id == person.id, False)
    manages = and_(Approval.route == Route.OWNER, Approval.approver_id.is_(None), agents.managed_by(person))
    return or_(named, manages, Approval.route == Route.ADMINS if person.is_admin else false())


def oversees(person: Person) -> ColumnElement[bool]:
    """Admins stand in for a manager who is missing, but for themselves only if there is no other."""
    stands_in: ColumnElement[bool] = false()
    if person.is_admin:
        other = Person.__table__.alias().c
        others = exists().where(
            other.role.in_((Role.ORG_ADMIN, Role.PLATFORM_ADMIN)), ~other.disabled, other.id != person.id
        )
        stands_in = or_(Run.requester_id != person.id, ~others)
    return func.coalesce(_MANAGER.scalar_subquery() == person.id, stands_in)


def decided_by(person: Person) -> ColumnElement[bool]:
    return case((Approval.agreed_by.is_(None), on_route(person)), else_=oversees(person))


def visible_to(person: Person) -> ColumnElement[bool]:
    passed_on = and_(Approval.agreed_by.is_not(None), oversees(person))
    return or_(on_route(person), Run.requester_id == person.id, passed_on)
