"""Who may see that a run happened, and who may read its words."""

from sqlalchemy import ColumnElement, and_, exists, or_, select, true

from staffroom_cloud.features.agents.access import managed_by
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audiences.tables import Membership
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes.tables import BASE


def visible_to(person: Person) -> ColumnElement[bool]:
    return or_(Run.requester_id == person.id, _manages_its_agent(person), _in_audience(person))


def spoken_to(person: Person) -> ColumnElement[bool]:
    return or_(_in_audience(person), and_(Run.audience_id == BASE, _manages_its_agent(person)))


def _manages_its_agent(person: Person) -> ColumnElement[bool]:
    return true() if person.is_admin else Run.agent_id.in_(select(Agent.id).where(managed_by(person)).correlate(None))


def _in_audience(person: Person) -> ColumnElement[bool]:
    was_member = exists().where(
        Membership.group_id == Run.audience_id,
        Membership.member_id == person.id,
        Membership.joined_at <= Run.created_at,
    )
    # Most runs are for whoever asked, and need no look at groups.
    return or_(Run.audience_id == person.id, and_(Run.audience_id != Run.requester_id, was_member))
