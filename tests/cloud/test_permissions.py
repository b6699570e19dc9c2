"""Standing permissions: what "always allow" covers, and what it does not."""

import pytest

from tests.kit.autonomy import answers, rule_of, tries
from tests.kit.colleagues import cast, introduce
from tests.kit.model import call, say
from tests.kit.site import Site
from tests.kit.triggers import sets, soon
from tests.kit.waiting import eventually


@pytest.fixture
async def granted(office):
    """Omar always allows the analyst to delete the shared files in tmp/."""
    for path in ("tmp/a", "tmp/b", "tmp/deep/c", "tmp2/d", "top"):
        await office.analyst.gets_file(path, b"x")
    run = await tries(office.manager, office.analyst, "delete_file", path="tmp/a")
    card = await office.manager.pending("Delete tmp/a")
    assert card["offers"] == [{"scope": "exact", "targets": ["tmp/a"]}, {"scope": "folder", "targets": ["tmp/"]}]
    assert (await answers(office.manager, "Delete tmp/a", always="folder")).is_success
    await office.manager.waits_for(run["id"], "answered")
    return (await office.manager.items("/permissions"))[0]


async def deletes(person, employee, path):
    return (await tries(person, employee, "delete_file", path=path))["status"]


async def test_it_covers_that_folder_tool_and_employee_until_it_is_revoked(office, granted):
    other = await office.manager.hires("Other")
    await other.gets_file("tmp/b", b"x")
    await office.analyst.gets_file("tmp/own", b"x", by=office.mei)

    run = await tries(office.mei, office.analyst, "delete_file", path="tmp/deep/c")
    assert await rule_of(office, run["id"]) == ("L2", "permission")
    assert await deletes(office.mei, office.analyst, "tmp2/d") == "waiting"
    assert await deletes(office.mei, office.analyst, "tmp/own") == "waiting", "that is for Mei to allow"
    assert await deletes(office.manager, other, "tmp/b") == "waiting"
    assert await office.mei.items("/permissions") == []
    assert await office.mei.status("DELETE", f"/permissions/{granted['id']}") == 404

    await office.manager.delete(f"/permissions/{granted['id']}")

    assert await deletes(office.manager, office.analyst, "tmp/b") == "waiting"
    assert [len(await office.audit(action=f"permission.{what}")) for what in ("granted", "revoked")] == [1, 1]


async def test_after_a_restart_a_chat_a_trigger_a_colleague_and_a_node_get_the_same_decision(office, granted):
    manager, analyst, paths = office.manager, office.analyst, [f"tmp/{number}" for number in range(8)]
    for path in paths:
        await analyst.gets_file(path, b"x")
    peer, node = await manager.hires("Peer"), await manager.hires("Node", host="external")
    for colleague in (peer, node):
        await introduce(manager, colleague, analyst)
    asking = call("send_message_to_agent", agent_name="Analyst", message="Tidy up")
    cast(
        office.model,
        Analyst=lambda heard: call("delete_file", path=paths.pop()) if "Tidy up" in heard else say("Done."),
        Peer=lambda heard: asking if "Pass it on" in heard else say("Done."),
    )

    async def every_way():
        await manager.opens_chat(analyst)
        await manager.opens_chat(peer)
        await manager.tells(analyst, "Tidy up")
        await sets(manager, analyst, "once", soon(), name=f"Tidy {len(paths)}", reason="Tidy up", shared=True)
        await manager.tells(peer, "Pass it on")
        await node.gateway.post("/send-message", target="Analyst", content="Tidy up")

    async def decisions():
        details = (event["detail"] for event in await office.audit(action="tool.called"))
        rules = [detail["rule"] for detail in details if detail["tool"] == "delete_file"][1:]
        return len(rules) == 4 and {(rule["source"], rule["permission_id"]) for rule in rules}

    async def requests():
        cards = await manager.items("/approvals", status="pending")
        return len(cards) == 4 and {(card["rule"]["source"], card["route"]) for card in cards}

    await office.restart()
    await every_way()
    assert await eventually(decisions) == {("permission", granted["id"])}

    await manager.delete(f"/permissions/{granted['id']}")
    await every_way()
    assert await eventually(requests) == {("default", "owner")}


async def test_it_gives_way_to_a_floor_and_none_is_offered_under_one(office, granted):
    await office.manager.patch("/rules", tools={"delete_file": "L3"})

    assert await deletes(office.manager, office.analyst, "tmp/b") == "waiting"

    assert (await office.manager.pending("Delete tmp/b"))["offers"] == []
    assert (await answers(office.manager, "Delete tmp/b", always="exact")).json()["code"] == "cannot_always_allow"
    assert await office.manager.pending("Delete tmp/b")


async def test_it_ends_with_the_right_of_whoever_granted_it(office):
    chen = await office.adds("Chen", role="org_admin")
    for path in ("tmp/a", "tmp/b"):
        await office.analyst.gets_file(path, b"x")
    run = await tries(office.mei, office.analyst, "delete_file", path="tmp/a")
    await answers(chen, "Delete tmp/a", always="folder")
    await office.mei.waits_for(run["id"], "answered")

    await office.manager.patch(f"/users/{chen.id}", role="member")

    assert await deletes(office.mei, office.analyst, "tmp/b") == "waiting"


async def test_a_requesters_own_covers_only_their_own_files_and_its_target_is_private(office):
    li = await office.adds("Li")
    await office.analyst.gets_file("heron/shared", b"x")
    for person, path in ((office.mei, "heron/a"), (office.mei, "heron/b"), (li, "heron/b")):
        await office.analyst.gets_file(path, b"x", by=person)
    run = await tries(office.mei, office.analyst, "delete_file", path="heron/a")
    await answers(office.mei, "Delete heron/a", always="folder")
    await office.mei.waits_for(run["id"], "answered")

    assert await deletes(office.mei, office.analyst, "heron/b") == "answered"
    assert await deletes(office.mei, office.analyst, "heron/shared") == "waiting"
    assert await deletes(li, office.analyst, "heron/b") == "waiting"
    assert [(await person.items("/permissions"))[0]["targets"] for person in (office.mei, office.manager)] == [
        ["heron/"],
        None,
    ]


async def test_one_for_a_host_does_not_hold_after_outside_content(office):
    with Site() as site, Site() as elsewhere:
        post = {"method": "POST", "body": "x"}
        run = await tries(office.mei, office.analyst, "http_request", url=f"{site.url}/a", **post)
        await answers(office.mei, f"Send POST to {site.url}/a", always="exact")
        await office.mei.waits_for(run["id"], "answered")
        assert (await tries(office.mei, office.analyst, "http_request", url=elsewhere.url, **post))[
            "status"
        ] == "waiting"
        assert (await tries(office.mei, office.analyst, "http_request", url=f"{site.url}/b", **post))[
            "status"
        ] == "answered"

        office.model.will(call("http_request", url=f"{site.url}/c", **post))
        await office.mei.tells(office.analyst, "And again, now that you have read its answer")

        card = await office.mei.pending(f"Send POST to {site.url}/c")
        assert (card["rule"]["source"], card["offers"], len(site.asked), elsewhere.asked) == ("outside", [], 2, [])
