"""Servers that run as a process of ours."""

import asyncio
import json
from contextlib import suppress

import psutil
import pytest

from tests.kit.laptop import Laptop
from tests.kit.mcp_moves import add, promote, use
from tests.kit.mcp_server import COMMAND
from tests.kit.model import call
from tests.kit.office import Office
from tests.kit.server import Server
from tests.kit.waiting import eventually


class Tree:
    """The processes that the server's tools have told of."""

    def __init__(self, folder):
        self.file = folder / "pids"
        self.file.touch()

    def alive(self):
        return [pid for pid in map(int, self.file.read_text().split()) if _runs(pid)]

    async def add_to(self, office, **settings):
        await promote(office)
        values = {"PIDS": str(self.file), "TOKEN": "entered-token"}
        server = await add(office, COMMAND, transport="stdio", values=values, **settings)
        await eventually(server.tools)
        await server.sets(risk="write")
        return server

    async def ends(self):
        assert self.file.read_text()
        await eventually(lambda: not self.alive())


def _runs(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def tree(tmp_path):
    return Tree(tmp_path)


async def test_only_a_platform_admin_adds_or_changes_one_or_sees_its_command(office):
    body = {"name": "Local", "transport": "stdio", "address": "no-such-program --password hunter22"}
    pasted = {"config": '{"mcpServers": {"local": {"command": "no-such-program"}}}'}
    assert await office.manager.status("POST", "/mcp/servers", body) == 403
    assert await office.manager.status("POST", "/mcp/paste", pasted) == 403
    admin = await office.adds("Ada", role="org_admin")
    await promote(office)

    server = await office.manager.post("/mcp/servers", **body)

    assert "Cannot run no-such-program: No such file" in server["error"]
    path = f"/mcp/servers/{server['id']}"
    assert (await admin.get(path))["address"] == ""
    for change in ({"address": "true"}, {"values": {"LD_PRELOAD": "x.so"}}, {"for_everyone": True}):
        assert await admin.status("PATCH", path, change) == 403


async def test_one_process_serves_every_call_and_gets_only_what_was_entered_for_it(office):
    await promote(office)
    await office.manager.post("/secrets", name="DB", value="db-password", hosts=["db.example"])
    values = {"HANDSHAKE": "no", "TOKEN": "entered-token", "DB": "{{secret:DB}}"}
    server = await add(office, f"{COMMAND} 'a b; $HOME' --db={{{{secret:DB}}}}", transport="stdio", values=values)
    await eventually(server.tools)
    await server.sets(risk="read")

    first, *later = [json.loads(await use(office, "mcp_crm_about")) for _ in range(5)]

    assert {about["pid"] for about in later} == {first["pid"]}
    assert first["arguments"] == ["a b; $HOME", "--db=[secret DB]"]
    environment = first["environment"]
    assert [environment.pop(name) for name in values] == ["no", "[hidden]", "[secret DB]"]
    assert environment.keys() <= {"HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER", "LC_CTYPE"}
    await office.manager.delete(server.path)
    await eventually(lambda: not _runs(first["pid"]))


async def test_the_whole_tree_ends_after_a_timeout_and_after_a_crash_and_the_next_call_works(office, tree):
    server = await tree.add_to(office, timeout_seconds=2)

    assert "unknown" in await use(office, "mcp_crm_hang")
    await tree.ends()
    crashed = await use(office, "mcp_crm_crash")
    await tree.ends()

    assert ("unknown" in crashed, "Bad token [hidden]" in crashed) == (True, True)
    assert "Its process ended" in (await server.now())["error"]
    assert len(tree.file.read_text().splitlines()) == 2


async def test_the_whole_tree_ends_on_stop_and_on_removal_and_a_process_that_died_is_replaced(office, tree):
    server = await tree.add_to(office)
    await use(office, "mcp_crm_leave")
    psutil.Process(tree.alive()[1]).kill()
    await tree.ends()

    office.model.will(call("mcp_crm_hang"))
    await office.mei.sends(office.analyst, "Go")
    await eventually(tree.alive)
    await office.mei.post(f"{office.mei.conversation}/stop")
    await tree.ends()

    assert await use(office, "mcp_crm_leave") == "Left."
    assert len(tree.alive()) == 4
    await office.manager.delete(server.path)
    await tree.ends()


async def test_the_whole_tree_ends_when_staffroom_is_killed_or_stopped(new_data_dir, model_server, tree):
    with Server(new_data_dir(), STAFFROOM_ALLOWED_HOSTS='["127.0.0.1"]') as server:
        async with Office(server, server.set_up(), model_server.new_script()) as office:
            await tree.add_to(office)
            await use(office, "mcp_crm_leave")
            await office.restart()
            await tree.ends()

            assert await use(office, "mcp_crm_leave") == "Left."
            assert await asyncio.to_thread(server.stop) == 0
            assert tree.alive() == []
            assert "Traceback" not in server.output


async def test_stop_on_a_laptop_ends_the_call_on_the_server(office, tree, tmp_path):
    assistant = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    server = await tree.add_to(office)
    await office.manager.patch(server.path, agent_ids=[assistant.id])
    async with Laptop(tmp_path / "laptop", assistant.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        await laptop.start()
        office.model.will(call("mcp_crm_hang"))
        await office.mei.sends(assistant, "Go")
        await eventually(tree.alive)

        await office.mei.post(f"{office.mei.conversation}/stop")

        await tree.ends()
