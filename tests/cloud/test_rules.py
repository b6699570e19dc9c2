"""Levels by tool, the company's floor and instructions, and the explanation of each decision."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from staffroom_cloud.features.approvals.digest import next_due
from tests.kit.autonomy import jobs_fall_due, rule_of, tries
from tests.kit.model import call, say
from tests.kit.waiting import eventually


async def test_a_tool_that_the_company_switches_off_is_refused_to_every_employee_however_it_was_hired(office):
    manager, older = office.manager, office.analyst
    await manager.patch(f"/agents/{older.id}/autonomy", tools={"write_file": "L1"})
    archive = (await manager.request("GET", f"/agents/{older.id}/export")).raise_for_status().content
    await manager.patch("/rules", tools={"write_file": "L4"})
    by_form = await manager.hires("New")
    templated = await manager.post("/templates/analyst/hire", name="Templated")
    imported = await manager._json("POST", "/agents/import", content=archive, params={"name": "Twin", "loosen": True})

    for employee in (older, by_form, *(SimpleNamespace(**hired) for hired in (templated, imported))):
        run = await tries(manager, employee, "write_file", path="a.md", content="x")
        assert "forbid" in office.model.tool_results[-1]
        assert await rule_of(office, run["id"]) == ("L4", "tool_floor")

    await manager.patch("/rules", tools={"write_file": None})
    assert await rule_of(office, (await tries(manager, older, "write_file", path="a.md", content="x"))["id"]) == (
        "L1",
        "tool",
    )


async def test_a_tools_own_level_also_covers_the_files_that_it_saves(office):
    levels = {"classes": {"write": "L4"}, "tools": {"write_word": "L1"}}
    await office.manager.patch(f"/agents/{office.analyst.id}/autonomy", **levels)

    await tries(office.mei, office.analyst, "write_word", path="a.docx", markdown="# A")
    await tries(office.mei, office.analyst, "write_file", path="a.md", content="x")

    assert [await office.analyst.has_file(path, seen_by=office.mei) for path in ("a.docx", "a.md")] == [True, False]


async def test_a_copy_keeps_what_its_original_may_not_do(office):
    await office.manager.patch(f"/agents/{office.analyst.id}/autonomy", tools={"web_search": "L4", "delete_file": "L1"})
    copy = await office.manager.post(f"/agents/{office.analyst.id}/clone", name="Copy")
    assert (await office.manager.get(f"/agents/{copy['id']}/autonomy"))["tool_levels"] == {"web_search": "L4"}


async def test_a_read_only_employee_reads_and_changes_nothing(office):
    own = f"/agents/{office.analyst.id}/autonomy"
    await office.analyst.gets_file("a.md", b"North")
    await office.manager.patch(own, tools={"write_file": "L1"})
    assert (await office.manager.patch(own, preset="read_only"))["preset"] == "read_only"
    changes = (
        call("write_file", path="b.md", content="x") & call("delete_file", path="a.md") & call("remember", fact="x")
    )
    office.model.will(call("read_file", path="a.md") & changes, say("Read."))

    assert (await office.mei.tells(office.analyst, "Go"))["status"] == "answered"

    read, *refused = office.model.tool_results
    assert "North" in read
    assert ["forbid" in text for text in refused] == [True] * 3


async def test_only_those_who_may_can_set_levels_and_a_misspelt_tool_is_refused(office):
    assert await office.mei.status("PATCH", f"/agents/{office.analyst.id}/autonomy", {"preset": "standard"}) == 403
    assert await office.mei.status("PATCH", "/rules", {"instructions": ""}) == 403
    reply = await office.manager.request("PATCH", "/rules", {"tools": {"wirte_file": "L4"}})
    assert (reply.status_code, reply.json()["detail"]) == (422, "There is no tool named wirte_file.")


async def test_a_what_if_says_what_the_gate_then_says(office):
    await office.manager.patch("/rules", classes={"delete": "L3"})
    await office.manager.patch(f"/agents/{office.analyst.id}/autonomy", classes={"outward": "L1", "delete": "L1"})
    await office.analyst.gets_file("old.csv", b"x")

    async def explained(**what):
        answer = await office.mei.post(f"/agents/{office.analyst.id}/explain", **what)
        return answer["rule"]["level"], answer["rule"]["source"], answer["route"]

    assert await explained(tool="http_request", sends=True) == ("L1", "class", None)
    assert await explained(tool="http_request", sends=True, exposed=True) == ("L3", "outside", "requester")
    assert await explained(tool="write_file", target="SOUL.md") == ("L3", "default", "owner")
    await tries(office.mei, office.analyst, "delete_file", path="old.csv")
    card = await office.manager.pending("Delete old.csv")
    foreseen = await explained(tool="delete_file", target="old.csv", shared=True)
    assert foreseen == (card["rule"]["level"], card["rule"]["source"], card["route"]) == ("L3", "floor", "owner")


async def test_the_companys_instructions_replace_the_default_in_a_conversation_that_is_open(office):
    office.model.always(lambda _: say("Hello."))
    await office.mei.tells(office.analyst, "Hi")
    assert "Never ask for or reveal passwords" in office.model.last_prompt

    await office.manager.patch("/rules", instructions="Quote prices in {euros}.\r\n报价用欧元。")
    await office.mei.tells(office.analyst, "Again")
    assert "Quote prices in {euros}.\n报价用欧元。" in office.model.requests[-1]["messages"][0]["content"]
    assert "reveal passwords" not in office.model.last_prompt
    assert "euros" not in str(await office.audit(action="rules.changed"))

    await office.manager.patch("/rules", instructions=None)
    await office.mei.tells(office.analyst, "Once more")
    assert ("reveal passwords" in office.model.last_prompt, "euros" in office.model.last_prompt) == (True, False)


async def test_an_owner_gets_one_digest_for_a_day_with_something_in_it(office):
    await office.manager.patch(f"/agents/{office.analyst.id}/autonomy", classes={"write": "L2"})
    await tries(office.mei, office.analyst, "list_files")
    assert await office.sql("SELECT FROM digests WHERE tenant_id = $1", office.id) == []
    for name in ("heron.md", "egret.md"):
        await tries(office.mei, office.analyst, "write_file", path=name, content="x")

    assert await jobs_fall_due(office, "send_digest") == 1

    (notice,) = await eventually(lambda: office.manager.items("/notices"))
    assert (notice["text"], notice["link"]) == (
        "Your daily digest lists 2 new actions by your employees.",
        "/approvals/digest",
    )
    assert "heron" not in str(await office.manager.items("/digest"))
    assert await office.sql("SELECT FROM digests WHERE tenant_id = $1", office.id) == []


@pytest.mark.parametrize(
    ("after", "zone", "due"),
    [
        ("2027-01-04T00:59", "Asia/Shanghai", "2027-01-04T01:00"),
        ("2027-01-04T01:00", "Asia/Shanghai", "2027-01-05T01:00"),
        ("2027-03-27T12:00", "Europe/Berlin", "2027-03-28T07:00"),
    ],
)
def test_a_digest_is_due_at_nine_where_its_owner_is(after, zone, due):
    after, due = (datetime.fromisoformat(moment).replace(tzinfo=UTC) for moment in (after, due))
    assert next_due(after, zone) == due
