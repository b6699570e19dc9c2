"""Connecting to Postgres, as a role that row-level security binds."""

import logging
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

import asyncpg
from sqlalchemy import event
from sqlalchemy.engine import AdaptedConnection, ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from staffroom_cloud.kit.errors import CannotStart, DatabaseAway

log = logging.getLogger(__name__)

APP_ROLE = "staffroom_app"
SEARCH_PATH = "public,procrastinate"
CONNECTION_ERRORS = (DatabaseAway, OSError, asyncpg.PostgresError, asyncpg.InterfaceError)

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
        async def connect() -> object:
            try:
                return await self.connect()
            except CONNECTION_ERRORS as cause:
                log.warning("Cannot connect to the database: %s", cause)
                raise DatabaseAway from cause

        engine = create_async_engine(
            "postgresql+asyncpg://", async_creator=connect, pool_size=size, max_overflow=0, hide_parameters=True
        )
        event.listen(engine.sync_engine, "checkout", _replace_if_closed)
        event.listen(engine.sync_engine, "handle_error", _explain_disconnection)
        return engine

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
        except ValueError as cause:
            # Its text can quote part of the password.
            raise CannotStart(
                "STAFFROOM_DATABASE_URL is not of the form postgresql://user:password@host:port/database. "
                "Percent-encode any punctuation in the password."
            ) from cause
        except CONNECTION_ERRORS as cause:
            reason = str(cause).partition("\n")[0] or "it did not answer"
            raise CannotStart(f"Cannot connect to the database: {reason}. Check STAFFROOM_DATABASE_URL.") from cause
        try:
            return await connection.fetchval(query)
        finally:
            await connection.close()


def _replace_if_closed(connection: AdaptedConnection, *_: object) -> None:
    """Unlike a ping, this costs no round trip."""
    if connection.driver_connection.is_closed():
        raise DisconnectionError


def _explain_disconnection(context: ExceptionContext) -> None:
    # A cancelled query counts as a disconnection too, and must stay a cancellation.
    if context.is_disconnect and context.sqlalchemy_exception:
        raise DatabaseAway
