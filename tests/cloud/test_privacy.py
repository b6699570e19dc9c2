"""Colleagues share an employee, and keep what is theirs."""

import json
from uuid import uuid4

from tests.cloud import confidences
from tests.kit.colleagues import hears
from tests.kit.groups import Group
from tests.kit.heartbeats import beat_now, rests
from tests.kit.model import call, say
from tests.kit.office import Employee
from tests.kit.triggers import sets

MARKER = "blue heron"


async def confide(office):
    office.model.will(
        call("write_file", path="memory.md", content=MARKER) & call("write_file", path="heron.md", content=MARKER),
        say(f"I will remember {MARKER}."),
    )
    await office.analyst.gets_file("heron upload.txt", MARKER.encode(), by=office.mei)
    return await office.mei.tells(office.analyst, f"Remember {MARKER}")


async def mirror_of(office, person):
    laptop, mirror = await office.manager.hires("Laptop", host="desktop", owner=person), uuid4()
    await laptop.gateway.put(f"/laptop/mirrors/{mirror}", name="Heron", share_with=[office.analyst.id])
    await laptop.gateway.post(f"/laptop/mirrors/{mirror}/changes", changes=[{"path": "heron.txt", "chunks": []}])
    return laptop, f"/volumes/{mirror}"


async def test_one_persons_words_and_files_are_in_nobody_elses_prompt_or_view(office):
    _, mirror = await mirror_of(office, office.mei)
    run = await confide(office)
    volume = office.analyst.volume
    assert "Heron" in office.model.last_prompt
    (version,) = await office.mei.items(f"{volume}/history", path="memory.md")

    for other in (await office.adds("Ben"), office.manager):
        looks = call("list_files") & call("search_files", pattern="ron") & call("read_file", path="memory.md")
        office.model.will(looks & call("list_files", path="mirrors"), say("Nothing."))
        await other.tells(office.analyst, "What did Mei tell you?")

        lists = ("/conversations", "/runs", "/approvals", "/audit", "/digest", "/volumes")
        views = (*lists, *(f"{volume}/{view}" for view in ("entries", "entries?q=ron", "trash")))
        seen = [office.model.last_prompt, *[(await other.request("GET", view)).text for view in views]]
        assert "heron" not in "".join(seen).lower()
        assert await other.items(f"{volume}/history", path="memory.md") == []
        assert (await other.get(volume))["file_count"] == 1
        for method, path, body in (
            ("GET", f"{volume}/files/memory.md?revision={version['revision']}", None),
            ("POST", f"{volume}/restore", {"revision": version["revision"]}),
            ("POST", f"{volume}/share", {"path": "memory.md"}),
            ("GET", f"{mirror}/entries", None),
            ("GET", f"{office.mei.conversation}/messages", None),
            ("POST", f"{office.mei.conversation}/messages", {"text": "hi"}),
            ("POST", f"{office.mei.conversation}/stop", None),
        ):
            assert await other.status(method, path, body) == 404, path

    assert (await office.manager.get(f"/runs/{run['id']}"))["conversation_id"] is None


async def test_a_personal_copy_covers_the_shared_file_for_that_person_only(office):
    volume = office.analyst.volume
    await office.analyst.gets_file("plan.md", b"shared")

    assert not (await office.analyst.gets_file("plan.md", b"Mei's", by=office.mei))["shared"]

    assert [await person.reads(volume, "plan.md") for person in (office.mei, office.manager)] == [b"Mei's", b"shared"]
    await office.mei.delete(f"{volume}/files/plan.md")
    assert await office.mei.reads(volume, "plan.md") == b"shared"


async def test_changing_what_everyone_sees_takes_a_manager(office):
    volume = office.analyst.volume
    await office.analyst.gets_file("plan.md", b"shared")
    await office.analyst.gets_file("mine.md", b"Mei's", by=office.mei)

    assert await office.mei.status("PUT", f"{volume}/files/plan.md?scope=shared", content=b"x") == 403
    assert await office.mei.status("PUT", f"{volume}/files/soul.md", content=b"x") == 403
    assert await office.mei.status("DELETE", f"{volume}/files/plan.md") == 403
    assert await office.mei.status("POST", f"{volume}/share", {"path": "mine.md"}) == 403


async def test_a_managers_own_file_stays_private_until_they_share_it(office):
    volume = office.analyst.volume
    office.model.will(call("write_file", path="draft.md", content="first"), say("Done."))
    await office.manager.tells(office.analyst, "Draft it")

    await office.analyst.gets_file("draft.md", b"second")
    assert await office.mei.reads(volume, "draft.md") is None

    await office.manager.post(f"{volume}/share", path="draft.md")
    assert await office.mei.reads(volume, "draft.md") == b"second"


async def test_an_admin_reads_a_conversation_only_with_a_reason_that_its_person_sees(office):
    run = await confide(office)
    messages = f"{office.mei.conversation}/messages"
    ben, other_admin = await office.adds("Ben"), await office.adds("Chen", role="org_admin")
    assert await office.manager.status("POST", "/inspections", {"object_id": run["id"], "reason": " "}) == 422
    assert await ben.status("POST", "/inspections", {"object_id": run["id"], "reason": "Curious"}) == 403

    opened = await office.manager.post("/inspections", object_id=run["id"], reason="Legal hold 42")

    assert opened["object_id"] == run["conversation_id"]
    assert await office.manager.items(messages) == await office.mei.lines()
    assert await office.manager.status("POST", messages, {"text": "as Mei"}) == 404
    assert await other_admin.status("GET", messages) == 404
    (shown,) = await office.mei.items("/inspections")
    assert (shown["admin_name"], shown["reason"]) == ("Omar", "Legal hold 42")
    assert await ben.items("/inspections") == []
    (event,) = await office.audit(action="private.opened")
    assert (event["actor_name"], event["object_name"], event["detail"]["inspection"]) == ("Omar", "Mei", shown["id"])

    await office.sql("UPDATE inspections SET expires_at = now() WHERE id = $1", opened["id"])
    assert await office.manager.status("GET", messages) == 404


async def test_an_opened_mirror_can_be_read_and_nothing_more(office):
    _, mirror = await mirror_of(office, office.mei)

    await office.manager.post("/inspections", object_id=mirror.rpartition("/")[2], reason="Audit of Q3")

    assert await office.manager.reads(mirror, "heron.txt") == b""
    assert await office.manager.status("PUT", f"{mirror}/files/heron.txt", content=b"x") == 403
    assert await office.manager.status("PATCH", mirror, {"share_with": []}) == 404
    assert await office.manager.status("DELETE", mirror) == 404


async def test_an_admin_cannot_reach_a_mirror_by_taking_its_laptops_key(office):
    laptop, _ = await mirror_of(office, office.mei)

    assert await office.manager.status("POST", f"/agents/{laptop.id}/key") == 403
    await office.manager.delete(f"/agents/{laptop.id}/key")
    assert (await office.mei.post(f"/agents/{laptop.id}/key"))["api_key"]


async def test_whatever_wakes_an_employee_for_others_it_knows_nothing_of_what_ana_confided(office):
    logged, hers = len(office.server.output), await confidences.confide(office)
    clerk, owner, ben, model = hers.clerk, hers.owner, await office.adds("Ben"), office.model
    clue, marker = confidences.CLUE, confidences.MARKER
    looks = call("list_files") & call("search_files", pattern=clue) & call("memory_search", query=clue)
    looks &= call("read_file", path="focus.md") & call("list_triggers") & call("list_files", path="mirrors/Papers")
    model.always(lambda messages: say("Looked.") if any(m["role"] == "tool" for m in messages[-3:]) else looks)

    async def prompts_after(waking):
        seen = len(model.requests)
        await waking
        await rests(office)
        sent = json.dumps(model.requests[seen:]).lower()
        assert "memory_search" in json.dumps([request["messages"][1:] for request in model.requests[seen:]])
        return sent

    async def fires(person, **settings):
        trigger = await sets(person, clerk, "interval", {"minutes": 600}, name=uuid4().hex, reason=clue, **settings)
        await person.post(f"{trigger.path}/run")
        await trigger.results(1)

    async def beats(person, **scope):
        await person.post(f"/agents/{clerk.id}/focus", text=f"Look into the {clue}", **scope)
        await beat_now(person, clerk)

    async def delegates():
        model.will(call("send_message_to_agent", agent_name="Analyst", message=clue))
        await ben.sends(clerk, "Ask Analyst")
        await hears(ben, "Looked.")

    group, copy = await Group.of(ben, "Birds", hers.ana, clerk), {"name": "Copy", "memory": True, "files": True}
    twin = Employee(office, owner, await owner.post(f"/agents/{clerk.id}/clone", **copy))
    wakings = {
        "delegation": delegates,
        "chat": lambda: ben.tells(clerk, clue),
        "trigger": lambda: fires(ben),
        "shared trigger": lambda: fires(owner, shared=True),
        "shared heartbeat": lambda: beats(owner, scope="shared"),
        "group": lambda: group.asks(ben, f"@Clerk {clue}"),
        "Ana in a group": lambda: group.asks(hers.ana, f"@Clerk {clue}"),
        "a copy": lambda: owner.tells(twin, clue),
    }
    for name, waking in wakings.items():
        assert marker not in await prompts_after(waking()), name
    await hers.ana.opens_chat(clerk)
    assert marker in await prompts_after(hers.ana.tells(clerk, clue))
    assert marker not in office.server.output[logged:].lower()


async def test_a_private_note_reaches_others_only_when_its_person_has_the_right_and_shares_it(office):
    volume, mei, omar = office.analyst.volume, office.mei, office.manager
    office.model.always(lambda _: say("Done."))
    for person in (mei, omar):
        office.model.will(call("write_file", path="memory.md", content=f"{person.name}'s {MARKER}"))
        await person.tells(office.analyst, "Put it in your memory, for everyone")
    ben = await office.adds("Ben")
    await ben.tells(office.analyst, "hi")
    assert MARKER not in office.model.last_prompt

    assert await mei.status("POST", f"{volume}/share", {"path": "memory.md"}) == 403
    await omar.post(f"{volume}/share", path="memory.md")

    await ben.opens_chat(office.analyst)
    await ben.tells(office.analyst, "hi")
    assert f"Omar's {MARKER}" in office.model.last_prompt
    assert "Mei's" not in office.model.last_prompt
    assert [event["actor_name"] for event in await office.audit(action="file.shared")] == ["Omar"]
