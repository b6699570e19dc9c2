import json

import pytest
from playwright.async_api import expect

from tests.kit.mcp_server import ECHO, HttpPeer, listed
from tests.kit.model import call, say


@pytest.fixture
async def peer():
    peer = await HttpPeer(ECHO, listed("pay"), listed("odd", schema={"type": "array"}), key="crm-key-1").start()
    yield peer
    await peer.close()


async def test_an_admin_adds_a_server_mends_its_key_classes_a_tool_and_sees_it_used(office, manager, peer):
    await manager.opens("/tools")
    await manager.clicks("Add a server")
    await manager.clicks("Add a header")
    await manager.fills({"Name": "Crm", "Address": peer.url, "Header": "Authorization", "Value": "Bearer wrong"})
    await manager.field("Analyst").check()
    await manager.clicks("Connect")
    await manager.sees("HTTP 401")
    await manager.clicks("Edit")
    await manager.fills({"Value": "Bearer crm-key-1"})
    await manager.clicks("Save")

    await manager.sees("Its definition is not valid MCP.")
    await manager.clicks("The server suggests: Reads")
    await expect(manager.field("Class of echo")).to_have_value("read")
    await manager.opens(f"/employees/{office.analyst.id}/tools")
    await expect(manager.section("Crm").get_by_role("listitem")).to_contain_text(["Allowed", "Asks first"])

    office.model.will(call("mcp_crm_echo", text="hi"), call("mcp_crm_pay", euros=5), say("Paid."))
    await manager.asks("Analyst", "Pay")
    await expect(manager.approval("Crm: pay")).to_contain_text('"euros": 5')
    await manager.approves("Crm: pay")
    await manager.sees_reply("Paid.")
    assert peer.calls == [("echo", {"text": "hi"}), ("pay", {"euros": 5})]


async def test_a_pasted_server_keeps_its_key_through_an_edit_and_can_be_removed(office, manager, peer):
    manager.expects_refusal(404)
    config = {"mcpServers": {"crm": {"url": peer.url, "headers": {"Authorization": "Bearer crm-key-1"}}}}
    await manager.opens("/tools?new")
    await manager.picks("How to add it", "Paste")
    await manager.fills({"JSON": json.dumps(config)})
    await manager.clicks("Connect")
    await manager.sees("Nobody yet")

    await manager.picks("Class the 2 unclassed shown…", "Writes")
    await manager.clicks("Save")
    await manager.clicks("Edit")
    await manager.picks("Who gets it", "Every employee")
    await manager.clicks("Save")
    await manager.clicks("Refresh")
    await manager.sees("crm answered")
    await manager.follows("Back")
    await expect(manager.row("crm")).to_contain_text("Working2 toolsEvery employee")

    await manager.chooses("Remove", "crm")
    await manager.clicks("Remove")
    await manager.sees("No MCP servers yet")
