from uuid import UUID

from sqlalchemy import ARRAY, Text, UniqueConstraint, Uuid
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Secret(TenantTable):
    __tablename__ = "secrets"
    __table_args__ = (UniqueConstraint("tenant_id", "name"),)

    id: Mapped[Id]
    name: Mapped[str]
    description: Mapped[str]
    sealed_value: Mapped[str]
    hosts: Mapped[list[str]] = mapped_column(ARRAY(Text))
    """In lower-case ASCII. `*.example.com` stands for everything under that name."""
    agent_ids: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid))
    for_all_agents: Mapped[bool]
    updated_at: Mapped[Stamp]

    def goes_to(self, host: str) -> bool:
        return any(host.endswith(own[1:]) if own.startswith("*.") else host == own for own in self.hosts)

    def is_for(self, agent_id: UUID) -> bool:
        return self.for_all_agents or agent_id in self.agent_ids
