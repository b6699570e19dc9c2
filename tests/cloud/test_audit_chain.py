"""The audit log's chain: sealing, and finding what someone with the database's keys did to it."""

import asyncio
import re
import subprocess
from contextlib import asynccontextmanager
from hashlib import sha256
from itertools import accumulate
from uuid import UUID, uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_cloud.features.audit import sealing, service
from staffroom_cloud.features.audit.chain import Head, linked
from staffroom_cloud.features.audit.verifying import Check, verify
from staffroom_cloud.kit.installation import open_kit
from staffroom_cloud.kit.postgres import Postgres
from staffroom_cloud.kit.settings import Settings
from tests.kit.audit import tamper
from tests.kit.server import PROGRAMS, Server, environment
from tests.kit.waiting import eventually

RECORD_ONLY = "INSERT INTO audit_events (tenant_id, at, action, detail) VALUES ($1, now(), 'agent.hired', '{}')"


@asynccontextmanager
async def another_process(office):
    async with open_kit(Settings(data_dir=office.server.data_dir), Postgres(office.server.database_url)) as kit:
        yield kit


async def damage(office, **body):
    return [(item["harm"], item["event_id"]) for item in (await office.manager.post("/audit/verify", **body))["damage"]]


async def sealed_ids(office):
    await office.manager.get("/audit/head")
    links = await office.sql("SELECT event_id FROM audit_links WHERE tenant_id = $1 ORDER BY position", office.id)
    return [link["event_id"] for link in links]


def command(data_dir, *arguments):
    line = [PROGRAMS / "staffroom", "audit", "verify", "--data-dir", data_dir, *arguments]
    done = subprocess.run(line, env=environment(), capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


async def test_the_worker_seals_by_itself(office):
    async def links():
        return await office.sql("SELECT 1 FROM audit_links WHERE tenant_id = $1", office.id)

    await eventually(links, seconds=30)

    assert await damage(office) == []


async def test_commits_out_of_order_rollbacks_and_rival_sealers_leave_one_whole_chain(office):
    tenant = UUID(office.id)
    async with another_process(office) as one, another_process(office) as two:

        async def write(number):
            async with one.begin(tenant) as db:
                await service.record(db, None, "agent.changed", odd=[1e22, -0.0, 'é\u2028"\\'], number=number)
                await asyncio.sleep(number % 5 / 200)
                if number % 4 == 0:
                    raise LookupError
            await sealing.seal((one, two)[number % 2], tenant)

        async with one.begin(tenant) as slow:
            await service.record(slow, None, "rules.changed")
            outcomes = await asyncio.gather(*map(write, range(60)), return_exceptions=True)
            assert (await verify(two, tenant)).damage == []
        ids = await sealed_ids(office)

    assert [type(outcome) for outcome in outcomes if outcome] == [LookupError] * 15
    assert len(await office.audit(action="agent.changed")) == 45
    assert sorted(ids) == sorted(event["id"] for event in await office.audit())
    assert ids[-1] == (await office.audit(action="rules.changed"))[0]["id"] < ids[-2]
    assert await damage(office) == []


async def test_a_change_to_any_column_names_its_row(office):
    row = (await sealed_ids(office))[2]
    changes = {
        "at": "at + interval '1 microsecond'",
        "action": "'agent.paused'",
        "background": "NOT background",
        "detail": """detail || '{"x": 1}'""",
        **dict.fromkeys(("actor_id", "object_id", "run_id", "agent_id"), "gen_random_uuid()"),
    }
    (stored,) = await office.sql("SELECT * FROM audit_events WHERE id = $1", row)
    assert {*stored.keys()} == {*changes, "id", "tenant_id"}

    for column, value in changes.items():
        await tamper(office.server, f"UPDATE audit_events SET {column} = {value} WHERE id = $1", row)
        assert await damage(office) == [("edited", row)], column
        await tamper(office.server, f"UPDATE audit_events SET {column} = $2 WHERE id = $1", row, stored[column])
    assert await damage(office) == []


async def test_removed_inserted_and_moved_rows_are_named(new_office):
    office, neighbour = await new_office(), await new_office()
    for number in range(6):
        await office.manager.patch(f"/agents/{office.analyst.id}", job=str(number))
    ids = await sealed_ids(office)

    await tamper(office.server, "DELETE FROM audit_events WHERE id = ANY($1)", [ids[1], ids[3]])
    await tamper(office.server, "DELETE FROM audit_links WHERE event_id = $1", ids[3])
    for row, position in ((ids[7], 0), (ids[8], 8), (ids[7], 9)):
        await tamper(office.server, "UPDATE audit_links SET position = $2 WHERE event_id = $1", row, position)
    ((forged,),) = await office.sql(f"{RECORD_ONLY} RETURNING id", office.id)

    moved = [("misplaced", row) for row in (ids[8], ids[7], ids[9])]
    assert await damage(office) == [("removed", ids[1]), ("gap", ids[4]), *moved, ("inserted", forged)]
    assert await damage(neighbour) == []


async def test_a_row_is_protected_before_it_is_sealed(office):
    tenant = UUID(office.id)
    async with another_process(office) as kit:
        await office.manager.hires("Scout")
        row = (await office.audit())[-1]["id"]
        await tamper(office.server, "UPDATE audit_events SET actor_id = NULL WHERE id = $1", row)

        assert [item.event_id for item in (await verify(kit, tenant)).damage] == [row]
    assert await damage(office) == [("edited", row)]


async def test_an_earlier_head_shows_a_cut_end_and_a_rebuilt_chain(new_office):
    office = await new_office()
    last, head = (await sealed_ids(office))[-1], (await office.manager.get("/audit/head"))["head"]
    assert await damage(office, head=f" {head.upper()} ") == []

    await tamper(office.server, "DELETE FROM audit_events WHERE id = $1", last)
    await tamper(office.server, "DELETE FROM audit_links WHERE event_id = $1", last)
    assert await damage(office) == []
    assert await damage(office, head=head) == [("cut", None)]

    await office.manager.hires("Scout")
    assert await damage(office, head=head) == [("rebuilt", None)]
    for person, wrong in ((office.manager, head[:-1]), ((await new_office()).manager, head)):
        assert await person.status("POST", "/audit/verify", {"head": wrong}) == 422
    assert await office.mei.status("POST", "/audit/verify", {}) == 403


@pytest.mark.parametrize("table", ["audit_events", "audit_links"])
async def test_the_database_refuses_to_change_the_log(office, table):
    for statement in (f"UPDATE {table} SET tenant_id = tenant_id", f"DELETE FROM {table}", f"TRUNCATE {table}"):
        with pytest.raises(Exception, match="append-only"):
            await office.sql(statement)


@given(st.integers(1, 12), st.data())
def test_with_its_head_kept_a_chain_passes_only_as_it_was(length, data):
    first = Head.first(uuid4())
    texts = [f"event {number}".encode() for number in range(length)]

    def links(contents):
        digests = [sha256(content).digest() for content in contents]
        hashes = list(accumulate(digests, linked, initial=first.hash))[1:]
        return [(n, n, *parts) for n, parts in enumerate(zip(digests, hashes, contents, strict=True), 1)]

    rebuilt = data.draw(st.permutations(texts) | st.lists(st.sampled_from([*texts, b"forged"]), max_size=14))
    check = Check(first.tenant_id, [Head(first.tenant_id, length, links(texts)[-1][3])])
    check.links(links(rebuilt))

    assert (check.verdict().damaged == 0) == (rebuilt[:length] == texts)


async def test_the_command_works_beside_the_server_and_without_it(new_data_dir):
    with Server(new_data_dir()) as server:
        server.set_up()
        code, output = command(server.data_dir)
        assert (code, output.startswith("Host: intact")) == (0, True), output
        head = re.search(r"head (v1:\S+)", output)[1]
        await tamper(server, "UPDATE audit_events SET actor_id = gen_random_uuid() WHERE id = 1")

    stranger = str(Head(uuid4(), 3, bytes(32)))
    code, output = command(server.data_dir, "--head", head, "--head", stranger)

    assert code == 1
    assert re.findall(r"Row .*|The end was cut off", output) == ["Row 1 was edited.", "The end was cut off"]
    assert not (server.data_dir / "postgres/postmaster.pid").exists()


def test_the_command_does_not_take_a_wrong_folder_for_an_intact_log(tmp_path):
    code, output = command(tmp_path / "mistyped")

    assert (code, len(output.splitlines())) == (1, 1)
    assert not (tmp_path / "mistyped").exists()
