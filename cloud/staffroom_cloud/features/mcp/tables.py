from datetime import datetime
from enum import StrEnum
from urllib.parse import urlsplit
from uuid import UUID

from sqlalchemy import ARRAY, ColumnElement, ForeignKey, Text, UniqueConstraint, Uuid, and_, any_, or_
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import CURRENT_TENANT, Id, Stamp, TenantTable
from staffroom_shared.wire.policy import Risk


class Transport(StrEnum):
    HTTP = "http"
    """Streamable HTTP, or SSE if the server turns out to speak only that."""
    SSE = "sse"
    STDIO = "stdio"


class Server(TenantTable):
    __tablename__ = "mcp_servers"
    __table_args__ = (UniqueConstraint("tenant_id", "slug"),)

    id: Mapped[Id]
    name: Mapped[str]
    slug: Mapped[str]
    """Part of its tools' names, so it outlives a change of name."""
    transport: Mapped[Transport] = mapped_column(Text)
    address: Mapped[str]
    """A command line, or a URL without its query."""
    sealed: Mapped[str]
    """A `Hidden`."""
    trusted: Mapped[bool]
    """A platform admin entered the address, so it may be a private one."""
    imported_by: Mapped[UUID | None]
    """The agent that wrote its headers, which therefore reach only that agent's secrets."""
    for_everyone: Mapped[bool]
    agent_ids: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid))
    timeout_seconds: Mapped[int]
    error: Mapped[str | None]
    created_at: Mapped[Stamp]
    changed_at: Mapped[Stamp]
    """When the way to reach it last changed."""
    checked_at: Mapped[datetime | None]
    listed_at: Mapped[datetime | None]

    @property
    def host(self) -> str | None:
        return None if self.transport == Transport.STDIO else urlsplit(self.address).hostname


class Method(StrEnum):
    CALL = "tools/call"
    LIST_RESOURCES = "resources/list"
    READ_RESOURCE = "resources/read"


class Flaw(StrEnum):
    """Why a tool is left out."""

    MALFORMED = "malformed"
    DUPLICATE = "duplicate"
    BAD_SCHEMA = "bad_schema"
    BAD_REFERENCE = "bad_reference"
    TOO_LARGE = "too_large"
    NEEDS_TASKS = "needs_tasks"


class ListedTool(TenantTable):
    """A tool as its server last listed it."""

    __tablename__ = "mcp_tools"
    __table_args__ = (UniqueConstraint("tenant_id", "name"),)

    id: Mapped[Id]
    server_id: Mapped[UUID] = mapped_column(ForeignKey(Server.id, ondelete="CASCADE"), index=True)
    name: Mapped[str]
    """What models call it."""
    own_name: Mapped[str]
    method: Mapped[Method] = mapped_column(Text)
    description: Mapped[str]
    parameters: Mapped[str]
    """JSON as text, which keeps the order of the arguments."""
    fingerprint: Mapped[str]
    flaw: Mapped[Flaw | None] = mapped_column(Text)
    suggested: Mapped[Risk | None] = mapped_column(Text)
    """What its server says of it, which only an admin can make count."""
    risk: Mapped[Risk] = mapped_column(Text, default=Risk.UNCLASSED)
    lost_class: Mapped[bool] = mapped_column(default=False)
    enabled: Mapped[bool] = mapped_column(default=True)
    offered: Mapped[bool] = mapped_column(default=True)
    """One that was switched off is remembered while its server omits it, so that it cannot come back switched on."""


class Registry(TenantTable):
    """Where `discover_resources` may look outside the company. Without a row, nowhere."""

    __tablename__ = "mcp_registries"

    tenant_id: Mapped[UUID] = mapped_column(primary_key=True, server_default=CURRENT_TENANT)
    url: Mapped[str]
    enabled: Mapped[bool]
    trusted: Mapped[bool]


USABLE = and_(ListedTool.offered, ListedTool.enabled, ListedTool.flaw.is_(None))


def given_to(agent_id: UUID) -> ColumnElement[bool]:
    return or_(Server.for_everyone, any_(Server.agent_ids) == agent_id)


def server_topic(server_id: UUID) -> str:
    """Announced when every process should end its session with this server."""
    return f"mcp:{server_id}"
