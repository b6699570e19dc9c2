"""The company's rules on a laptop."""

import asyncio
from uuid import uuid4

from tests.kit.autonomy import answers, rule_of, tries
from tests.kit.model import call, say
from tests.kit.waiting import eventually


async def test_a_pause_stops_a_chat_in_the_app_and_what_is_sent_meanwhile_waits(office, assistant, laptop):
    office.model.will(held := call("write_file", path="late.md", content="x").held())
    asking = asyncio.create_task(laptop.types("ask", "Write it"))
    await held.reached()

    await office.manager.put("/pause")

    stopped = await asking
    held.release()
    assert (stopped.returncode, "paused" in stopped.stderr, laptop.file("late.md").exists()) == (1, True, False)
    assert "paused" in (await laptop.types("ask", "Still there?")).stderr
    waiting = await office.mei.sends(assistant, "For later")
    assert "paused" in (await office.mei.lines())[-1]["text"]

    await office.manager.patch("/rules", instructions="Quote prices in euros.")
    office.model.will(say("Back."))
    await office.manager.delete("/pause")

    await office.mei.waits_for(waiting, "answered")
    assert (len(office.model.requests), "Quote prices in euros." in office.model.last_prompt) == (2, True)


async def test_always_allow_is_for_the_owner_and_is_revoked_at_once(office, assistant, laptop):
    for name in "abc":
        laptop.file(f"tmp/{name}", "x")
    first = await tries(office.mei, assistant, "delete_file", path="tmp/a")
    await laptop.runs("approve", (await laptop.pending())["asked"]["approval_id"][:8], "--always-in-folder")
    await office.mei.waits_for(first["id"], "answered")

    second = await tries(office.mei, assistant, "delete_file", path="tmp/b")
    assert await rule_of(office, second["id"]) == ("L2", "permission")
    assert (await tries(office.manager, assistant, "delete_file", path="tmp/c"))["status"] == "waiting"

    await office.mei.delete(f"/permissions/{(await office.mei.items('/permissions'))[0]['id']}")

    assert (await tries(office.mei, assistant, "delete_file", path="tmp/c"))["status"] == "waiting"
    assert laptop.trash == ["a", "b"]


async def test_what_its_owner_passes_on_to_a_manager_leaves_the_laptops_list(office, assistant, laptop):
    await office.manager.patch("/rules", needs_manager=["delete"])
    laptop.file("old.csv", "x")
    await tries(office.mei, assistant, "delete_file", path="old.csv")
    approval_id = (await laptop.pending())["asked"]["approval_id"]

    assert "A manager must agree" in await laptop.command("decide", short_id=approval_id[:8], approve=True, reason="")

    await laptop.reaches(approvals=[])
    assert await assistant.gateway.status("POST", f"/laptop/approvals/{approval_id}/decision", {"approve": True}) == 404
    assert laptop.trash == []
    await answers(office.manager, "Delete old.csv")
    await eventually(lambda: laptop.trash == ["old.csv"])


async def test_the_server_refuses_the_errands_of_a_forbidden_tool_and_access_that_nobody_approved(office, assistant):
    async def errand(name, **arguments):
        body = {"run_id": str(uuid4()), "name": name, "arguments": arguments}
        return (await assistant.gateway.request("POST", "/laptop/errand", body)).json()

    assert "text" in await errand("ListSecrets")
    await office.manager.patch("/rules", tools={"list_secrets": "L4", "browser_look": "L4"})

    assert (await errand("ListSecrets"))["code"] == "forbidden"
    assert (await errand("Browse", conversation_id=str(uuid4()), move={"kind": "screenshot"}))["code"] == "forbidden"
    assert "Nobody has approved" in (await errand("TakeAccess", call_id=str(uuid4())))["detail"]
    await office.manager.put(f"/agents/{assistant.id}/pause")
    assert (await errand("ListMcpTools"))["code"] == "agent_paused"
