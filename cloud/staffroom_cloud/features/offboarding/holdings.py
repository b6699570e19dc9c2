"""What a person holds. The dialog counts by the same conditions that offboarding acts on."""

from sqlalchemy import ColumnElement, ScalarSelect, and_, any_, false, func, or_, select

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus, Route
from staffroom_cloud.features.conversations.tables import UNFINISHED, Run
from staffroom_cloud.features.identity.tables import Credential, Person, Role
from staffroom_cloud.features.offboarding.schemas import HeldAgent, Holdings
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.features.triggers.tables import LIVE, Trigger
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now


async def of(db: Db, person: Person) -> Holdings:
    owned = select(Agent.id, Agent.name, Agent.host).where(Agent.owner_id == person.id).order_by(Agent.name)
    agents = [HeldAgent.of(row) for row in await db.execute(owned)]
    holders = [person.id, *(agent.id for agent in agents)]
    unexpired = func.coalesce(Credential.expires_at > now(), True)
    triggers = and_(Trigger.person_id == person.id, LIVE)
    counts = select(
        _count(triggers & (Trigger.audience_id == BASE)).label("triggers"),
        _count(triggers & (Trigger.audience_id != BASE)).label("private_triggers"),
        _count(Credential.holder_id.in_(holders) & unexpired).label("credentials"),
        _count(runs(person)).label("runs"),
        _count(approvals(person)).label("approvals"),
        _count(reports(person)).label("reports"),
        _count(Relationship.granted_by == person.id).label("relationships"),
        _count(assignments(person)).label("assignments"),
    )
    return Holdings.of((await db.execute(counts)).one(), agents=agents)


def runs(person: Person) -> ColumnElement[bool]:
    """Whatever works for them, or on their laptop."""
    laptops = select(Agent.id).where(Agent.owner_id == person.id, Agent.host == HostKind.DESKTOP)
    return and_(UNFINISHED, or_(Run.requester_id == person.id, Run.agent_id.in_(laptops)))


def approvals(person: Person) -> ColumnElement[bool]:
    """Those that wait for them as an owner or a manager. Those of their own runs end with the runs."""
    managed = select(Agent.id).where(or_(Agent.owner_id == person.id, assignments(person)))
    as_owner = and_(Approval.agreed_by.is_(None), Approval.route == Route.OWNER, Run.agent_id.in_(managed))
    as_manager = and_(Approval.agreed_by.is_not(None), Run.requester_id.in_(select(Person.id).where(reports(person))))
    waiting = and_(Approval.status == ApprovalStatus.PENDING, Approval.run_id == Run.id, ~runs(person))
    return and_(waiting, or_(as_owner, as_manager))


def reports(person: Person) -> ColumnElement[bool]:
    return and_(Person.manager_id == person.id, ~Person.disabled)


def assignments(person: Person) -> ColumnElement[bool]:
    return any_(Agent.admin_ids) == person.id if person.role == Role.AGENT_ADMIN else false()


def _count(condition: ColumnElement[bool]) -> ScalarSelect[int]:
    return select(func.count()).where(condition).correlate(None).scalar_subquery()
