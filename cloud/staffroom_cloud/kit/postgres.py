"""Connecting to Postgres, as a role that row-level security binds."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

import asyncpg
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from staffroom_cloud.kit.errors import CannotStart

APP_ROLE = "staffroom_app"
SEARCH_PATH = "public,procrastinate"

# asyncpg would pass these on to the server, which knows nothing of them.
_LIBPQ_ONLY = ("connect_timeout", "channel_binding", "gssencmode", "keepalives", "tcp_user_timeout", "sslsni")


@dataclass(frozen=True)
class Postgres:
    url: str
    role: str | None = None

    async def connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        address, _, query = self.url.partition("?")
        kept = urlencode([pair for pair in parse_qsl(query) if not pair[0].startswith(_LIBPQ_ONLY)])
        return await asyncpg.connect(f"{address}?{kept}", server_settings=self.session_settings, timeout=10)

    @property
    def session_settings(self) -> dict[str, str]:
        return {"search_path": SEARCH_PATH, "jit": "off"} | ({"role": self.role} if self.role else {})

    def engine(self, size: int) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://", async_creator=self.connect, pool_size=size, max_overflow=0, hide_parameters=True
        )

    async def as_application(self) -> "Postgres":
        """A login that can become the application's role does so; a plain one works as itself."""
        can_switch = "SELECT pg_has_role(oid, 'MEMBER') AND has_table_privilege(oid, 'tenants', 'INSERT') FROM pg_roles"
        chosen = self
        if await self.fetch_value(f"{can_switch} WHERE rolname = '{APP_ROLE}'"):
            chosen = Postgres(self.url, APP_ROLE)
        bypasses = "SELECT rolname FROM pg_roles WHERE rolname = current_user AND (rolsuper OR rolbypassrls)"
        if role := await chosen.fetch_value(bypasses):
            raise CannotStart(
                f"The database role {role} bypasses row-level security, which keeps companies apart. "
                "Use a role with NOSUPERUSER and NOBYPASSRLS."
            )
        return chosen

    async def fetch_value(self, query: str) -> object:
        try:
            connection = await self.connect()
        except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as cause:
            raise CannotStart(f"Cannot connect to the database: {cause}. Check STAFFROOM_DATABASE_URL.") from cause
        try:
            return await connection.fetchval(query)
        finally:
            await connection.close()
