from datetime import datetime
from enum import StrEnum
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, PrimaryKeyConstraint, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import CURRENT_TENANT, Id, Stamp, TenantTable


class Role(StrEnum):
    PLATFORM_ADMIN = "platform_admin"
    ORG_ADMIN = "org_admin"
    AGENT_ADMIN = "agent_admin"
    MEMBER = "member"


class Tenant(TenantTable):
    __tablename__ = "tenants"

    tenant_id: Mapped[UUID] = mapped_column(primary_key=True, server_default=CURRENT_TENANT)
    name: Mapped[str]
    is_sample: Mapped[bool] = mapped_column(default=False)
    floor: Mapped[dict[str, Any]] = mapped_column(default=dict)
    rules: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    """The rest of what binds every agent."""
    limits: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    """Those of `CompanyLimits` that an admin has set."""
    paused: Mapped[bool] = mapped_column(server_default=false())
    profile: Mapped[str] = mapped_column(server_default="")
    """What every agent is told about the company."""
    created_at: Mapped[Stamp]


def rules_topic(tenant_id: UUID) -> str:
    """Announced when the company's rules change, so that laptops hear at once."""
    return f"rules:{tenant_id}"


class Participant(TenantTable):
    """A person or an agent."""

    __tablename__ = "participants"
    __mapper_args__ = {"polymorphic_on": "kind", "eager_defaults": True}

    id: Mapped[Id]
    kind: Mapped[str]
    name: Mapped[str]
    created_at: Mapped[Stamp]


class Department(TenantTable):
    __tablename__ = "departments"

    id: Mapped[Id]
    name: Mapped[str]
    parent_id: Mapped[UUID | None] = mapped_column(ForeignKey("departments.id"))


class Person(Participant):
    __tablename__ = "people"
    __table_args__ = (UniqueConstraint("email", "tenant_id"),)
    __mapper_args__ = {"polymorphic_identity": "person"}

    id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True)
    _tenant_id: Mapped[UUID] = mapped_column("tenant_id", server_default=CURRENT_TENANT, index=True)
    email: Mapped[str]
    password_hash: Mapped[str | None]
    role: Mapped[Role] = mapped_column(Text)
    department_id: Mapped[UUID | None] = mapped_column(ForeignKey(Department.id, ondelete="SET NULL"))
    manager_id: Mapped[UUID | None] = mapped_column(index=True)
    title: Mapped[str] = mapped_column(server_default="")
    limits: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    """Where this person's quotas differ from the company's."""
    timezone: Mapped[str] = mapped_column(default="UTC")
    disabled: Mapped[bool] = mapped_column(default=False)

    @property
    def is_admin(self) -> bool:
        return self.role in (Role.PLATFORM_ADMIN, Role.ORG_ADMIN)


class Identity(TenantTable):
    """Who a person is to a directory, a sign-in provider or a chat service. A name never says that."""

    __tablename__ = "identities"
    __table_args__ = (PrimaryKeyConstraint("tenant_id", "provider", "subject"),)

    provider: Mapped[str]
    subject: Mapped[str]
    person_id: Mapped[UUID] = mapped_column(ForeignKey(Person.id), index=True)


class Purpose(StrEnum):
    SIGN_IN = "sign_in"
    API = "api"
    DEVICE = "device"
    INVITATION = "invitation"
    RESET = "reset"
    SCIM = "scim"


class Credential(TenantTable):
    """A secret that someone holds. Only its hash is kept, and revoking it deletes the row."""

    __tablename__ = "credentials"

    id: Mapped[Id]
    hash: Mapped[bytes] = mapped_column(unique=True)
    purpose: Mapped[Purpose] = mapped_column(Text)
    holder_id: Mapped[UUID] = mapped_column(index=True)
    """A person, an agent or an invitation, according to the purpose."""
    label: Mapped[str] = mapped_column(default="")
    created_at: Mapped[Stamp]
    expires_at: Mapped[datetime | None]
    last_used_at: Mapped[datetime | None]
    """Kept for API tokens, to the minute."""


class Invitation(TenantTable):
    """Deleted once it is accepted or revoked."""

    __tablename__ = "invitations"

    id: Mapped[Id]
    email: Mapped[str]
    role: Mapped[Role] = mapped_column(Text)
    created_at: Mapped[Stamp]
    expires_at: Mapped[datetime]
