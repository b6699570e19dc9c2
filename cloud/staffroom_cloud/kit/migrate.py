"""Brings the schema up to date: all of the way or not at all, and one process at a time."""

from pathlib import Path

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from staffroom_cloud.kit.errors import CannotStart
from staffroom_cloud.kit.postgres import Postgres

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top.
SCRIPTS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent.parent / "alembic"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config


async def migrate(postgres: Postgres) -> None:
    if (encoding := await postgres.fetch_value("SHOW server_encoding")) != "UTF8":
        raise CannotStart(
            f"The database's encoding is {encoding}, and Staffroom needs UTF8. "
            "Make one with: createdb --encoding=UTF8 --template=template0 staffroom"
        )
    engine = postgres.engine(1)
    try:
        async with engine.begin() as connection:
            await connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('staffroom.migrate'))"))
            # Adding a foreign key reads its table, which raises outside any tenant. Under this one, it looks empty.
            await connection.execute(text("SELECT set_config('staffroom.tenant', '*', true)"))
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))
    except CommandError as cause:
        raise CannotStart("This database was made by a newer Staffroom. Upgrade this installation.") from cause
    except (DBAPIError, asyncpg.PostgresError) as cause:
        reason = str(getattr(cause, "orig", cause)).splitlines()[0]
        raise CannotStart(f"The database could not be migrated, and was left as it was: {reason}") from cause
    finally:
        await engine.dispose()
