"""Servers that are off, forget, hang or talk nonsense."""

import asyncio
import socket
from dataclasses import replace
from uuid import uuid4

import httpx2
import pytest
from mcp import MCPError
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from staffroom_cloud.features.mcp import pool
from staffroom_cloud.features.mcp.tables import Transport
from staffroom_cloud.features.mcp.target import Hidden, NotSent, Target
from staffroom_cloud.features.secrets.service import Keyring
from staffroom_cloud.kit.events import Events
from tests.kit.mcp_moves import add, use
from tests.kit.mcp_server import ECHO, listed
from tests.kit.model import call, say
from tests.kit.waiting import eventually

EACH_KIND = pytest.mark.parametrize(("sessions", "path"), [(False, "/mcp"), (True, "/mcp"), (True, "/sse")])


@EACH_KIND
async def test_a_server_that_was_off_then_forgot_its_session_works_without_an_admin(office, new_peer, sessions, path):
    peer = new_peer(sessions=sessions)
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"unclassed": "L1"})
    server = await add(office, peer.origin + path)
    assert (server.first["status"], server.first["error"][:17]) == ("failing", "Could not connect")

    await peer.start()

    async def works():
        return "echo got" in await use(office, "mcp_crm_echo", text="one")

    await eventually(works)
    await peer.stop()
    await peer.start()
    assert await use(office, "mcp_crm_echo", text="two") == 'echo got {"text": "two"}'
    assert [arguments["text"] for _, arguments in peer.calls] == ["one", "two"]
    assert (await server.now())["status"] == "working"


async def test_a_server_that_is_down_keeps_its_tools_and_hurts_no_other(office, new_peer):
    down, up = await new_peer().start(), await new_peer().start()
    server = await add(office, down.url)
    await add(office, up.url, name="Wiki")
    await down.stop()

    assert "Nothing was run: Crm cannot be used now" in await use(office, "mcp_crm_echo", text="hi")
    assert "echo got" in await use(office, "mcp_wiki_echo", text="hi")
    shown = await server.refresh()
    assert (shown["status"], shown["tool_count"], shown["unclassed_count"]) == ("failing", 1, 0)


@EACH_KIND
async def test_a_write_whose_answer_is_lost_is_not_repeated(office, new_peer, sessions, path):
    peer = await new_peer(ECHO, listed("pay"), sessions=sessions).start()
    peer.answers["pay"] = lambda ctx: asyncio.sleep(60)
    await add(office, peer.origin + path, risk="write")
    paying = asyncio.create_task(use(office, "mcp_crm_pay"))
    await eventually(lambda: peer.calls)

    await peer.stop()
    await peer.start()

    assert "whether it took effect is unknown" in await paying
    assert "echo got" in await use(office, "mcp_crm_echo", text="hi")
    assert [name for name, _ in peer.calls] == ["pay", "echo"]


async def test_a_tools_own_error_is_not_taken_for_a_lost_session(office, new_peer):
    async def half_done(ctx):
        raise MCPError(401, "Paid, but the mail server's session ID was refused.")

    peer = await new_peer(listed("pay"), sessions=True).start()
    peer.answers["pay"] = half_done
    server = await add(office, peer.url, risk="write")

    assert "Paid, but" in await use(office, "mcp_crm_pay")
    assert (len(peer.calls), (await server.now())["status"]) == (1, "working")


async def test_a_call_that_times_out_spares_the_one_beside_it(office, new_peer):
    peer = await new_peer(ECHO, listed("slow")).start()
    peer.answers["slow"] = lambda ctx: asyncio.sleep(60)
    server = await add(office, peer.url, timeout_seconds=1)
    office.model.will(call("mcp_crm_slow") & call("mcp_crm_echo", text="hi"), say("Partly."))

    await office.mei.tells(office.analyst, "Go")

    slow, quick = office.model.tool_results
    assert ("unknown" in slow, "within 1 seconds" in slow, quick) == (True, True, 'echo got {"text": "hi"}')
    assert "did not answer" in (await server.now())["error"]


async def test_what_is_not_an_mcp_server_is_named_for_what_it_did(office, peer, new_peer):
    elsewhere = await new_peer().start()
    server = await add(office, peer.url, values={"X-Key": "only-for-this-host"})
    for response, said in [
        (HTMLResponse("<h1>Welcome</h1>"), "not valid MCP"),
        (JSONResponse({"hello": 1}), "not valid MCP"),
        (Response(status_code=401), "HTTP 401 Unauthorized. It needs a key"),
        (Response(status_code=404), "HTTP 404"),
        (Response(status_code=502), "HTTP 502"),
        (RedirectResponse(elsewhere.url), "not followed"),
        (Response(b" " * 17_000_000, media_type="application/json"), "over the limit of 16 MB"),
    ]:
        peer.instead = response
        assert said in (await server.refresh())["error"]

    peer.instead = None
    assert (await server.refresh())["error"] is None
    assert elsewhere.requests == []


@pytest.fixture
async def target(peer, tmp_path):
    async with httpx2.AsyncClient() as http:
        yield Target(uuid4(), uuid4(), Transport.HTTP, [peer.url], {}, http, tmp_path, Hidden(), Keyring())


async def connection_of(connection):
    return connection


async def test_a_session_is_shared_until_it_is_idle_and_never_between_companies(target, monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0.5)
    sessions, events = pool.Pool(), Events()
    tasks = len(asyncio.all_tasks())

    at_once = await asyncio.gather(*(sessions.run(target, events, connection_of) for _ in range(20)))
    theirs = await sessions.run(replace(target, tenant_id=uuid4()), events, connection_of)

    assert len({*at_once, theirs}) == 2
    await eventually(lambda: len(asyncio.all_tasks()) == tasks)
    assert await sessions.run(target, events, connection_of) is not at_once[0]
    await sessions.close()


async def test_a_server_that_never_answers_is_given_up_on(target, monkeypatch):
    monkeypatch.setattr(pool, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        target = replace(target, words=[f"http://127.0.0.1:{silent.getsockname()[1]}/mcp"])
        with pytest.raises(NotSent, match="did not answer within"):
            await pool.Pool().run(target, Events(), connection_of)
