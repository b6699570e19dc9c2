"""Calls, from the gate to the result."""

import base64
import io
import json

import pytest
from PIL import Image

from tests.kit.laptop import Laptop
from tests.kit.mcp_moves import add, use
from tests.kit.mcp_server import ECHO, listed, text
from tests.kit.model import call, say


async def test_an_unclassed_tool_waits_for_a_manager_who_sees_the_server_and_the_exact_arguments(office, new_peer):
    peer = await new_peer(listed("file{it}", annotations={"readOnlyHint": True})).start()
    server = await add(office, peer.url, name="Crm {0}", risk=None)
    tool = (await server.tools())["file{it}"]
    arguments = {"ctx": 1, "{a}": "报价", "x-y": [None], "keys": {}, "root": "", "model_config": 0.5, "_z": True}
    office.model.will(call(tool["name"], **arguments), say("Filed."))

    run = await office.mei.tells(office.analyst, "File it")

    approval = await office.manager.pending("Crm {0}: file{it}")
    assert (run["status"], tool["risk"], tool["suggested"], peer.calls) == ("waiting", "unclassed", "read", [])
    assert approval["arguments"] == json.loads(approval["preview"].partition("\n\n")[2]) == arguments
    assert approval["preview"].startswith("Crm {0} · 127.0.0.1\n")
    assert not (await office.mei.pending("Crm {0}: file{it}"))["can_decide"]
    await office.manager.approves("Crm {0}: file{it}")
    assert peer.calls == [("file{it}", arguments)]


@pytest.mark.parametrize(
    ("sessions", "path", "transport"),
    [(False, "/mcp", "http"), (True, "/mcp", "http"), (True, "/sse", "sse"), (True, "/sse", "http")],
)
async def test_each_http_transport_serves_many_calls_from_one_session(office, new_peer, sessions, path, transport):
    peer = await new_peer(sessions=sessions).start()
    server = await add(office, peer.origin + path, transport=transport)

    results = [await use(office, "mcp_crm_echo", text=word) for word in ("one", "two")]

    assert server.first["status"] == "working", server.first["error"]
    assert results == ['echo got {"text": "one"}', 'echo got {"text": "two"}']
    assert peer.connections == 1


async def test_a_member_cannot_approve_their_own_deletion_on_the_companys_server(office, peer):
    await add(office, peer.url, risk="delete")
    office.model.will(call("find_tools", query="says text back"), call("mcp_crm_echo", text="hi"))

    await office.mei.tells(office.analyst, "Go")

    assert '"name": "mcp_crm_echo"' in office.model.tool_results[0]
    assert not (await office.mei.pending("Crm: echo"))["can_decide"]


async def test_wrong_arguments_reach_neither_an_approver_nor_the_server(office, peer):
    server = await add(office, peer.url, risk=None)
    unclassed = await use(office, "mcp_crm_echo", text=7)
    await server.sets(risk="read")

    assert "text: 7 is not of type 'string'" in unclassed
    assert "'text' is a required property" in await use(office, "mcp_crm_echo")
    assert peer.calls == []


async def test_text_structure_images_files_and_failures_all_come_back(office, new_peer):
    picture = io.BytesIO()
    Image.new("RGB", (3000, 300), "red").save(picture, "PNG")

    def blob(kind, media_type, data):
        return {"type": kind, "mimeType": media_type, "data": base64.b64encode(data).decode()}

    answers = {
        "only_structure": {"content": [], "structuredContent": {"城市": 3}},
        "both": text('{"a": 1}') | {"structuredContent": {"a": 1}},
        "summary": text("One row.") | {"structuredContent": {"rows": [1]}},
        "fails": text("No such customer.") | {"isError": True},
        "media": {
            "content": [
                blob("image", "image/png", picture.getvalue()),
                blob("image", "image/png", b"not a picture"),
                {"type": "resource", "resource": {"uri": "crm://note", "text": "A note\0."}},
                {"type": "resource_link", "uri": "crm://big", "name": "Everything"},
            ]
        },
    }
    peer = await new_peer(*map(listed, answers)).start()
    peer.answers = answers
    await add(office, peer.url)

    assert await use(office, "mcp_crm_only_structure") == '{"城市": 3}'
    assert await use(office, "mcp_crm_both") == '{"a": 1}'
    assert await use(office, "mcp_crm_summary") == 'One row.\n{"rows": [1]}'
    assert "No such customer." in await use(office, "mcp_crm_fails")
    assert (await office.mei.lines())[1]["step"]["status"] == "failed"
    media = await use(office, "mcp_crm_media")
    assert "[Image 1]\nA note\0.\ncrm://big · Everything" in media
    path = media.partition("13 bytes: ")[2].partition("]")[0]
    assert await office.mei.reads(office.analyst.volume, path) == b"not a picture"
    rows = await office.sql("SELECT body FROM entries WHERE tenant_id = $1 AND kind = 'result' ORDER BY at", office.id)
    result = json.loads(rows[-1]["body"])
    assert result["outside"]
    assert [Image.open(io.BytesIO(base64.b64decode(image["data"]))).width for image in result["images"]] == [1568]


async def test_resources_are_listed_and_read_through_tools_of_their_own(office, new_peer):
    peer = new_peer(listed("read_resource"))
    peer.resources = {"crm://terms": "Net 30.", "crm://files/price list.pdf": b"%PDF\xff"}
    await peer.start()
    await office.manager.post("/mcp/servers", name="Crm", address=peer.url, for_everyone=True)
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"unclassed": "L1"})

    assert "crm://terms · A file" in await use(office, "mcp_crm__list_resources")
    assert await use(office, "mcp_crm__read_resource", uri="crm://terms") == "Net 30."
    assert "price-list.pdf" in await use(office, "mcp_crm__read_resource", uri="crm://files/price list.pdf")
    assert "No such resource." in await use(office, "mcp_crm__read_resource", uri="crm://nothing")
    assert await use(office, "mcp_crm_read_resource") == "read_resource got {}"


async def test_only_the_chosen_employees_get_a_server_and_only_its_tools_that_are_on(office, new_peer):
    peer = await new_peer(ECHO, listed("wipe")).start()
    scout = await office.manager.hires("Scout", visibility="company")
    server = await add(office, peer.url, for_everyone=False, agent_ids=[scout.id])
    await server.sets("wipe", enabled=False)

    assert "no such tool" in await use(office, "mcp_crm_echo", text="hi")
    assert "no such tool" in await use(office, "mcp_crm_wipe", by=scout)
    assert "echo got" in await use(office, "mcp_crm_echo", by=scout, text="hi")
    assert await office.mei.items(f"/agents/{office.analyst.id}/mcp-tools") == []
    (shown,) = await office.mei.items(f"/agents/{scout.id}/mcp-tools")
    assert (shown["server_name"], shown["own_name"], shown["level"]) == ("Crm", "echo", "L1")
    assert await office.mei.status("GET", "/mcp/servers") == 403


async def test_a_laptop_uses_a_server_through_the_company_which_checks_its_rights(office, new_peer, tmp_path):
    peer = await new_peer(ECHO, listed("wipe"), key="company-key").start()
    assistant = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    values = {"Authorization": "Bearer company-key"}
    server = await add(office, peer.url, values=values)
    await add(office, peer.url, name="Payroll", values=values, for_everyone=False)
    await server.sets("wipe", risk="delete")
    await office.manager.patch(f"/agents/{assistant.id}", autonomy={"delete": "L4", "connect": "L4"})
    tools = await server.tools()

    async with Laptop(tmp_path, assistant.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        await laptop.start()
        assert await use(office, "mcp_crm_echo", by=assistant, text="hi") == 'echo got {"text": "hi"}'
        office.model.will(held := say("Done.").held())
        run_id = await office.mei.sends(assistant, "Wait")
        await held.reached()

        async def sent_by_hand(errand, **arguments):
            body = {"run_id": run_id, "name": errand, "arguments": arguments}
            return (await assistant.gateway.request("POST", "/laptop/errand", body)).json()["detail"]

        def naming(name, tool, classed):
            return {
                "name": name,
                "arguments": {"text": ""},
                "fingerprint": tools[tool]["fingerprint"],
                "classed": classed,
            }

        assert "forbid" in await sent_by_hand("CallMcpTool", **naming("mcp_crm_wipe", "wipe", "read"))
        assert "do not have" in await sent_by_hand("CallMcpTool", **naming("mcp_payroll_echo", "echo", "read"))
        assert "forbid" in await sent_by_hand("ImportMcpServer", url=peer.url, name="", headers={})
        held.release()
        await office.mei.waits_for(run_id)
    assert len(peer.calls) == 1
