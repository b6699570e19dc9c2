"""The schema, and the databases on which the server will and will not start."""

import asyncio

import asyncpg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.ext.asyncio import create_async_engine

from staffroom_cloud.kit.errors import CannotStart
from staffroom_cloud.kit.migrate import SCRIPTS, migrate
from staffroom_cloud.kit.postgres import Postgres
from staffroom_cloud.schema import METADATA
from tests.kit.model import say
from tests.kit.office import Office
from tests.kit.server import Server, refusal
from tests.kit.waiting import eventually

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname IN ('public', 'procrastinate')"


def test_there_is_one_head():
    assert len(ScriptDirectory(str(SCRIPTS)).get_heads()) == 1


async def test_two_processes_migrate_at_once_to_what_the_models_say(database, new_data_dir):
    runs = [Server(new_data_dir(), "migrate", STAFFROOM_DATABASE_URL=database.url()).run for _ in range(2)]

    assert await asyncio.gather(*map(asyncio.to_thread, runs)) == [(0, "The database is up to date.\n")] * 2

    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection, opts={"compare_type": True}), METADATA)

    engine = create_async_engine("postgresql+asyncpg://", async_creator=lambda: asyncpg.connect(database.url()))
    async with engine.connect() as connection:
        assert await connection.run_sync(differences) == []
    await engine.dispose()


async def test_a_migration_that_is_killed_leaves_nothing_and_can_be_run_again(database, new_data_dir):
    command = Server(new_data_dir(), "migrate", STAFFROOM_DATABASE_URL=database.url())
    async with command.database() as blocker:
        # The migration makes this schema after its own tables, so it waits there.
        await blocker.execute("BEGIN; CREATE SCHEMA procrastinate")
        command.launch()
        await eventually(lambda: database.run("SELECT 1 FROM pg_locks WHERE NOT granted"), seconds=60)
        command.kill()

    assert database.run(TABLES) == []
    await migrate(Postgres(database.url()))
    assert {name for (name,) in database.run(TABLES)} > METADATA.tables.keys()


def test_a_failed_migration_stops_the_start_and_changes_nothing(database, new_data_dir):
    database.run("CREATE TABLE runs (someone_elses text)")

    line = refusal(Server(new_data_dir(), STAFFROOM_DATABASE_URL=database.url()))

    assert line == 'The database could not be migrated, and was left as it was: relation "runs" already exists'
    assert database.run(TABLES) == [("runs",)]


async def test_a_database_from_a_newer_version_is_left_alone(database):
    await migrate(Postgres(database.url()))
    database.run("UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(CannotStart, match="newer Staffroom"):
        await migrate(Postgres(database.url()))


def test_a_role_that_bypasses_the_policies_is_refused(database, new_data_dir):
    server = Server(new_data_dir(), STAFFROOM_DATABASE_URL=database.new_owner("BYPASSRLS"))

    assert "bypasses row-level security" in refusal(server)


async def test_a_role_that_can_make_roles_works_where_another_made_the_applications(cluster, database):
    cluster.run("DO $$ BEGIN CREATE ROLE staffroom_app; EXCEPTION WHEN duplicate_object THEN NULL; END $$")
    login = Postgres(database.new_owner("CREATEROLE"))

    await migrate(login)

    assert await (await login.as_application()).fetch_value("SELECT count(*) FROM installation") == 0


async def test_a_plain_role_serves_companies_and_keeps_them_through_another_migration(
    database, new_data_dir, model_server
):
    url = database.new_owner().replace("postgresql:", "postgres:") + "&connect_timeout=5&application_name=staffroom"
    settings = {"STAFFROOM_DATABASE_URL": url, "STAFFROOM_ALLOWED_HOSTS": '["127.0.0.1"]'}
    with Server(new_data_dir(), **settings) as server:
        async with Office(server, server.set_up(), model_server.new_script()) as office:
            office.model.always(lambda _: say("Hello."))
            await office.mei.tells(office.analyst, "hi")
            assert [person["name"] for person in await office.root.items("/users")] == ["Root"]
            server.stop()

            assert Server(server.data_dir, "migrate", **settings).run()[0] == 0
            assert "another secret key" in refusal(Server(server.data_dir, STAFFROOM_SECRET_KEY="k" * 32, **settings))
            key = (server.data_dir / "secret-key").read_text()
            assert "files are not in" in refusal(Server(new_data_dir(), STAFFROOM_SECRET_KEY=key, **settings))

            server.start()
            await office.mei.tells(office.analyst, "again")
            assert [text for _, text in await office.mei.transcript()] == ["hi", "Hello.", "again", "Hello."]


async def test_a_database_that_cannot_hold_every_text_is_refused(cluster):
    cluster.run("CREATE DATABASE ascii ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")

    with pytest.raises(CannotStart, match="needs UTF8"):
        await migrate(Postgres(cluster.url().replace("/postgres?", "/ascii?")))


def test_an_unknown_setting_is_named_and_stops_nothing(database, new_data_dir):
    command = Server(new_data_dir(), "migrate", STAFFROOM_DATABASE_URL=database.url(), STAFFROOM_PUBLIC_ULR="x")

    assert command.run() == (
        0,
        "STAFFROOM_PUBLIC_ULR is not a setting of this version, and has no effect.\nThe database is up to date.\n",
    )
