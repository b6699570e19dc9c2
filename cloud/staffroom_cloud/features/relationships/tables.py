from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import ColumnElement, ForeignKey, UniqueConstraint, exists, func, select
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.orm import Mapped, QueryableAttribute, aliased, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Relationship(TenantTable):
    """An agent may write to a participant. An answer needs none of its own."""

    __tablename__ = "relationships"
    __table_args__ = (UniqueConstraint("agent_id", "participant_id"),)

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    participant_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id))
    granted_by: Mapped[UUID]
    """It lets the agent reach another only for as long as this person can."""
    kind: Mapped[str]
    description: Mapped[str]
    created_at: Mapped[Stamp]


_people = Person.__table__.alias("leavers")
STILL_HERE = ~exists().where(_people.c.id == Relationship.participant_id, _people.c.disabled)


def colleagues_of(agent_id: QueryableAttribute[UUID]) -> ColumnElement[Sequence[str] | None]:
    """A line for each, as the agent's prompt has them. None if it has none."""
    other = aliased(Participant)
    about = func.nullif(Relationship.description, "")
    line = func.concat_ws(": ", other.name + " (" + other.kind + ", " + Relationship.kind + ")", about)
    lines = func.array_agg(aggregate_order_by(line, Relationship.created_at))
    theirs = select(lines).join_from(Relationship, other, other.id == Relationship.participant_id)
    theirs = theirs.where(Relationship.agent_id == agent_id, STILL_HERE)
    return theirs.correlate_except(Relationship, other).scalar_subquery()
