"""Opens everything that a process needs, and checks that it belongs together."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.embedded import embedded_postgres
from staffroom_cloud.kit.errors import CannotStart
from staffroom_cloud.kit.events import Events
from staffroom_cloud.kit.migrate import migrate
from staffroom_cloud.kit.outbound import Outbound
from staffroom_cloud.kit.packs import PackStore
from staffroom_cloud.kit.postgres import Postgres
from staffroom_cloud.kit.settings import Settings
from staffroom_cloud.kit.tables import Table
from staffroom_cloud.kit.vault import Vault

POOL_SIZE = 16


class Installation(Table):
    """One row."""

    __tablename__ = "installation"

    only: Mapped[bool] = mapped_column(primary_key=True, default=True)
    key_fingerprint: Mapped[str]
    store_id: Mapped[str]
    is_set_up: Mapped[bool] = mapped_column(default=False)


@contextmanager
def database(settings: Settings, *, exclusive: bool) -> Iterator[Postgres]:
    """The configured database, or else the embedded one, which always needs the data folder to itself."""
    with ExitStack() as stack:
        try:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            if exclusive or not settings.database_url:
                stack.enter_context(FileLock(settings.data_dir / "lock", timeout=0))
        except Timeout as cause:
            raise CannotStart(
                f"Another Staffroom server is using {settings.data_dir}. Stop it, or choose another --data-dir."
            ) from cause
        except OSError as cause:
            raise CannotStart(f"Cannot use {settings.data_dir} as the data folder: {cause.strerror}.") from cause
        if settings.database_url:
            yield Postgres(settings.database_url.get_secret_value())
        else:
            yield Postgres(stack.enter_context(embedded_postgres(settings.data_dir)))


@asynccontextmanager
async def open_kit(settings: Settings, login: Postgres) -> AsyncIterator[Kit]:
    await migrate(login)
    postgres = await login.as_application()
    packs = PackStore(settings.data_dir / "chunks")
    outbound = Outbound(settings.allowed_hosts, own_url=settings.public_url)
    kit = Kit(settings, postgres, postgres.engine(POOL_SIZE), Events(), packs, Vault.open(settings), outbound)
    relay = None
    try:
        await _check_fingerprints(kit)
        if settings.database_url:
            connected = asyncio.Event()
            relay = asyncio.create_task(kit.events.relay(postgres, connected))
            await connected.wait()
        yield kit
    finally:
        if relay:
            relay.cancel()
        await kit.residents.close()
        await outbound.close()
        await kit.engine.dispose()


async def _check_fingerprints(kit: Kit) -> None:
    fingerprint = kit.vault.derive("fingerprint").hex()
    async with kit.begin() as db:
        first = insert(Installation).values(key_fingerprint=fingerprint, store_id=kit.packs.id)
        await db.execute(first.on_conflict_do_nothing())
        known = (await db.scalars(select(Installation))).one()
    if known.key_fingerprint != fingerprint:
        raise CannotStart("This database was set up with another secret key. Set STAFFROOM_SECRET_KEY to that one.")
    if known.store_id != kit.packs.id:
        raise CannotStart(
            f"This database's files are not in {kit.settings.data_dir}. Give the --data-dir that has them."
        )
