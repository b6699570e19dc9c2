"""Two companies with the same names on one server."""

from uuid import uuid4

import asyncpg
import pytest

from tests.cloud.walk import SEALED_IN_THE_BACKGROUND, TABLES, WITHOUT_A_TENANT, furnish, routes, rows_of, tenant_tables
from tests.kit.model import call, say

OPEN_TO_ANYONE = {
    "GET /api/health",
    "GET /api/setup",
    "POST /api/setup",
    "POST /api/setup/sample",
    "POST /api/auth/login",
    "GET /api/auth/ways",
    "POST /api/auth/reset",
    "POST /api/auth/reset/preview",
    "POST /api/auth/reset/finish",
    "POST /api/auth/sso/preview",
    "POST /api/auth/sso/start",
    "POST /api/auth/sso/finish",
    "POST /api/invitations/preview",
    "POST /api/invitations/accept",
}
NOT_FOR_AN_ADMIN = {"/api/gateway/setup-guide/{agent_id}", "/api/tenants"}
# A laptop makes up these ids, so an unknown one is created where a foreign one is refused.
CHOSEN_BY_THE_CALLER = {
    ("PUT /api/gateway/laptop/mirrors/{mirror_id}", "mirror_id"),
    ("POST /api/gateway/laptop/errand", "run_id"),
    ("POST /api/gateway/laptop/model", "run_id"),
    ("POST /api/gateway/laptop/report", "run_id"),
    ("POST /api/gateway/laptop/report", "approval_id"),
}


async def test_on_every_route_a_foreign_id_is_the_same_as_a_missing_one(new_office):
    ours, theirs = await new_office(), await new_office()
    good, foreign = await furnish(ours, "ours"), await furnish(theirs, "theirs")
    before = await rows_of(theirs)
    empty = set(await tenant_tables(theirs)) - SEALED_IN_THE_BACKGROUND - {table for table, _ in before}
    assert not empty, "`furnish` should put a row in every table"

    for route in await routes(ours, good):
        for slot in route.id_slots():
            where = (str(route), slot.name)
            for their_id in [foreign[slot.name], *[foreign["mirror_id"]] * (slot.name in ("volume_id", "object_id"))]:
                reply = await route.send(slot.fill(their_id))
                if where in CHOSEN_BY_THE_CALLER:
                    assert reply.status_code == 404, where
                    continue
                missing = await route.send(slot.fill(str(uuid4())))
                assert reply.status_code == missing.status_code, where
                if f"{{{slot.name}}}" in route.path:
                    assert reply.status_code == (403 if "setup-guide" in route.path else 404), where
                # A laptop's replies change as it goes, and the ids that it only mentions name nothing.
                assert reply.text == missing.text or (reply.is_success and "/laptop/" in route.path), where
                assert their_id not in reply.text, where

    assert await rows_of(theirs) == before


async def test_the_same_requests_find_the_callers_own_things(office):
    good = await furnish(office, "ours")

    lost = [
        str(route)
        for route in await routes(office, good)
        if route.id_slots() and (await route.send(route.good())).status_code == 404
    ]

    # The approval is not the laptop's, and by the last of these the mirror has been removed once already.
    assert lost == ["POST /api/gateway/laptop/approvals/{approval_id}/decision", "DELETE /api/volumes/{volume_id}"]


async def test_no_list_shows_a_foreign_row(new_office):
    ours, theirs = await new_office(), await new_office()
    good, foreign = await furnish(ours, "ours"), await furnish(theirs, "theirs")
    secrets = ["theirs", theirs.id, theirs.manager.id, *(value for name, value in foreign.items() if "_id" in name)]

    for route in await routes(ours, good):
        if route.method == "GET":
            for search in ({}, {"q": "e"}):
                reply = await route.send(route.good() | search)
                assert reply.is_success or route.path in NOT_FOR_AN_ADMIN, str(route)
                assert not [secret for secret in secrets if secret in reply.text], str(route)

    assert [person["name"] for person in await ours.mei.items("/users")] == ["Mei", "Omar"]
    own_agents = await ours.sql("SELECT id::text FROM agents WHERE tenant_id = $1", ours.id)
    assert {agent["id"] for agent in await ours.manager.items("/agents")} == {row["id"] for row in own_agents}


async def test_every_route_asks_who_is_calling_and_a_key_is_not_a_token(office):
    good = await furnish(office, "ours")
    swapped = {"authorization": f"Bearer {good['key']}", "x-api-key": office.manager.token}

    for route in await routes(office, good):
        if str(route) not in OPEN_TO_ANYONE:
            for headers in ({}, swapped):
                assert (await route.send(route.good(), headers=headers)).status_code == 401, str(route)


async def test_every_table_has_forced_row_level_security(office):
    tables = [table for table in await office.sql(TABLES) if table["relname"] not in WITHOUT_A_TENANT]
    required = "SELECT attnotnull FROM pg_attribute WHERE attrelid = $1 AND attname = 'tenant_id'"

    assert len(tables) > 15
    for table in tables:
        assert table["relrowsecurity"], table["relname"]
        assert table["relforcerowsecurity"], table["relname"]
        assert [row[0] for row in await office.sql(required, table["oid"])] == [True], table["relname"]


async def test_a_query_outside_a_tenant_raises_and_one_inside_cannot_reach_another(new_office):
    ours, theirs = await new_office(), await new_office()
    await furnish(theirs, "theirs")
    tables = await tenant_tables(ours)

    async with ours.server.database() as connection:
        await connection.execute("SET ROLE staffroom_app")
        for _never_set_then_left_behind in range(2):
            for table in tables:
                with pytest.raises((asyncpg.UndefinedObjectError, asyncpg.InvalidTextRepresentationError)):
                    await connection.fetch(f"SELECT * FROM {table}")
            await connection.execute("SELECT set_config('staffroom.tenant', $1, true)", ours.id)

        await connection.execute("SELECT set_config('staffroom.tenant', $1, false)", ours.id)
        for table in tables:
            assert await connection.fetchval(f"SELECT count(*) FROM {table} WHERE tenant_id <> $1", ours.id) == 0
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await connection.execute("UPDATE models SET tenant_id = $1", theirs.id)
        with pytest.raises(asyncpg.RaiseError, match="append-only"):
            await connection.execute("DELETE FROM audit_events")

        await connection.execute("SET staffroom.tenant = '*'")
        assert await connection.fetchval("SELECT count(*) FROM people") == 0


async def test_events_reach_neither_another_company_nor_a_colleague(new_office):
    ours, theirs = await new_office(), await new_office()
    stranger, colleague, mei = await theirs.mei.listens(), await ours.manager.listens(), await ours.mei.listens()
    ours.model.will(call("write_file", path="diary.md", content="x"), say("A private answer."), say("Omar's."))
    theirs.model.will(say("Theirs."))

    await ours.mei.tells(ours.analyst, "A private question")
    await ours.manager.hires("Scout")

    assert (await mei.until("run.ended"))["outcome"] == "answered"
    for listener, office, person in ((stranger, theirs, theirs.mei), (colleague, ours, ours.manager)):
        own = await person.tells(office.analyst, "hi")
        await listener.until("run.ended")
        about_others = [event for event in listener.heard if event.get("conversation_id") != own["conversation_id"]]
        assert about_others == ([] if office is theirs else [{"type": "agents.changed"}])
