"""Who may see that a run happened, and who may read its words."""

from sqlalchemy import ColumnElement, and_, exists, or_

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.audiences.tables import Membership
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes.tables import BASE


def _in_audience(person: Person) -> ColumnElement[bool]:
    in_group = exists().where(
        Membership.group_id == Run.audience_id,
        Membership.member_id == person.id,
        Membership.joined_at <= Run.created_at,
    )
    return or_(Run.audience_id == person.id, in_group)


def visible_to(person: Person) -> ColumnElement[bool]:
    """For a query that joins the run's agent, as is `spoken_to`."""
    return or_(Run.requester_id == person.id, agents.managed_by(person), _in_audience(person))


def spoken_to(person: Person) -> ColumnElement[bool]:
    return or_(_in_audience(person), and_(Run.audience_id == BASE, agents.managed_by(person)))
