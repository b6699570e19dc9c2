"""A run's audience is one person, a group, or everyone who can see its agent."""

from typing import Any
from uuid import UUID

from sqlalchemy import CompoundSelect, ForeignKey, Select, SQLColumnExpression, select, union_all
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.tables import CURRENT_TENANT, Stamp, TenantTable


class Group(Participant):
    """Each of its agents has a conversation of its own with it. Its row is locked before those."""

    __tablename__ = "groups"
    __mapper_args__ = {"polymorphic_identity": "group"}

    id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True)
    _tenant_id: Mapped[UUID] = mapped_column("tenant_id", server_default=CURRENT_TENANT)
    owner_id: Mapped[UUID]
    last_seq: Mapped[int] = mapped_column(default=0)
    updated_at: Mapped[Stamp]


class Membership(TenantTable):
    __tablename__ = "memberships"

    group_id: Mapped[UUID] = mapped_column(ForeignKey(Group.id), primary_key=True)
    member_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True, index=True)
    seen: Mapped[int] = mapped_column(default=0)
    """The last message that a person has read, or an agent has been given."""
    conversation_id: Mapped[UUID | None]
    """An agent's side, once it has been mentioned."""
    joined_at: Mapped[Stamp]


def groups_of(person_id: UUID) -> Select[UUID]:
    return select(Membership.group_id).where(Membership.member_id == person_id)


def members_of(audience_id: SQLColumnExpression[Any]) -> CompoundSelect[UUID]:
    """The audience itself, and whoever is in it if it is a group."""
    return union_all(select(audience_id), select(Membership.member_id).where(Membership.group_id == audience_id))
