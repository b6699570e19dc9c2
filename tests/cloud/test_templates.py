"""Hiring from a template, a colleague or an archive."""

import json
import re

import pytest

from staffroom_cloud.features.templates.catalogue import templates
from tests.kit.model import call, say
from tests.kit.office import Employee
from tests.kit.skills import link, skill_file, unzipped, upload, zipped

LOOSE = {"autonomy": {"delete": "L1", "web": "L4"}, "max_llm_calls_per_day": 9000, "max_tool_rounds": 200}


def archive_of(files=None, version=1, **settings):
    manifest = {"format": "staffroom-employee", "version": version, "settings": {"name": "Scout"} | settings}
    return zipped({"employee.json": json.dumps(manifest)} | (files or {}))


async def imports(person, data, **params):
    return (await person.request("POST", "/agents/import", content=data, params=params)).json()


async def exports(person, employee, **params):
    return (await person.request("GET", f"/agents/{employee.id}/export", params=params)).raise_for_status().content


async def paths_of(person, hired):
    return {item["path"] for item in await person.items(f"/volumes/{hired['workspace_volume_id']}/entries", q=".")}


@pytest.fixture
async def veteran(office):
    analyst = office.analyst
    for path in ("skills/tax.md", "MEMORY.md", "memory/2027-01-01.md", "prices.csv", "app/.env"):
        await analyst.gets_file(path, skill_file("tax"))
    await analyst.gets_file("diary.md", b"PRIVATE", by=office.mei)
    await analyst.gets_file("prices.csv", b"PRIVATE", scope="personal")
    office.model.will(say("PRIVATE"))
    await office.mei.tells(analyst, "PRIVATE")
    await office.manager.patch(f"/agents/{analyst.id}", job="Counts.", max_tokens_per_day=5000, **LOOSE)
    return analyst


async def test_each_template_starts_with_its_skills_and_a_short_prompt(office):
    office.model.always(lambda _: say("Hello."))
    await office.mei.tells(office.analyst, "hi")
    plain = len(office.model.last_prompt)

    assert len(await office.mei.items("/templates")) >= 6
    for name, template in templates().items():
        hired = Employee(office, office.mei, await office.mei.post(f"/templates/{name}/hire", name=template.en.name))
        await office.mei.tells(hired, "hi")

        assert template.en.job in office.model.last_prompt
        assert all(f"- skills/{skill}/SKILL.md: " in office.model.last_prompt for skill in template.skills)
        assert office.model.last_prompt.count("# How I work") == 1
        assert len(office.model.last_prompt) - plain < 1500


async def test_a_template_takes_the_companys_own_version_of_a_skill(office):
    await upload(office.manager, skill_file("write-report", "Our house style."), replace=True)

    hired = await office.mei.post("/templates/researcher/hire", name="Ren", job="")

    skills = {item["name"]: item["description"] for item in await office.mei.items(f"/agents/{hired['id']}/skills")}
    assert (skills["write-report"], hired["job"]) == ("Our house style.", "")
    assert await office.mei.status("POST", "/templates/nobody/hire", {"name": "Ren"}) == 404
    assert await office.mei.status("POST", "/templates/support/hire", {"name": "Ren", "host": "external"}) == 422


async def test_an_export_holds_nothing_private_and_memory_only_if_asked(office, veteran):
    plain = unzipped(await exports(office.manager, veteran))
    whole = unzipped(await exports(office.manager, veteran, memory=True))
    bare = unzipped(await exports(office.manager, veteran, files=False))

    assert bare.keys() == {"employee.json", "workspace/soul.md", "workspace/skills/tax.md"}
    assert plain.keys() - bare.keys() == {"workspace/prices.csv"}
    assert whole.keys() - plain.keys() == {"workspace/MEMORY.md", "workspace/memory/2027-01-01.md"}
    assert not re.search(rb"PRIVATE|sk-test|[0-9a-f]{8}-[0-9a-f]{4}", b"".join(whole.values()))
    assert json.loads(whole["employee.json"])["left_out"] == ["app/.env"]
    assert len(await office.audit(action="agent.exported")) == 3
    assert await office.mei.status("GET", f"/agents/{veteran.id}/export") == 403
    assert await office.mei.status("POST", f"/agents/{veteran.id}/clone", {"name": "Mine"}) == 403


async def test_an_export_is_looked_at_and_hired_in_another_company(office, veteran, new_office):
    other, exported = await new_office(), await exports(office.manager, veteran, memory=True)
    rezipped = zipped({f"Analyst/{path}": data for path, data in unzipped(exported).items()} | {"__MACOSX/._A": b""})

    held = await imports(other.manager, rezipped, preview=True)

    assert [file["path"] for file in held["instructions"]] == ["soul.md", "skills/tax.md"]
    assert held["instructions"][1]["text"] == skill_file("tax").decode()
    assert (len(held["memory"]), list(held["files"]), held["freer"]) == (2, ["prices.csv"], {"delete": "L1"})
    assert len(await other.manager.items("/agents")) == 1

    hired = Employee(other, other.manager, await imports(other.manager, rezipped, loosen=True))

    again = unzipped(await exports(other.manager, hired, memory=True))
    assert (
        json.loads(again.pop("employee.json"))["settings"]
        == json.loads(unzipped(exported)["employee.json"])["settings"]
    )
    assert again == {path: data for path, data in unzipped(exported).items() if path != "employee.json"}


async def test_an_archive_loosens_nothing_unasked_and_never_past_the_importers_reach(office):
    claims = {"visibility": "company", "owner_id": office.manager.id, "admin_ids": [office.mei.id]}
    archive = archive_of(max_tokens_per_day=5000, **LOOSE, **claims)

    for person, loosen, delete, rounds, calls in (
        (office.manager, False, "L3", 50, 1000),
        (office.mei, True, "L1", 200, 1000),
        (office.manager, True, "L1", 200, 9000),
    ):
        hired = await imports(person, archive, loosen=loosen)
        assert (hired["levels"]["delete"], hired["max_tool_rounds"]) == (delete, rounds)
        assert (hired["max_llm_calls_per_day"], hired["max_tokens_per_day"]) == (calls, 5000)
        assert (hired["levels"]["web"], hired["visibility"]) == ("L4", "private")
        assert (hired["owner_id"], hired["admin_ids"]) == (person.id, [])

    raised = (await imports(office.mei, archive, preview=True))["raised"]
    assert {limit["name"]: limit["allowed"] for limit in raised} == {
        "max_tool_rounds": True,
        "max_llm_calls_per_day": False,
    }
    assert (await imports(office.mei, archive, owner_id=office.manager.id))["code"] == "admins_only"


async def test_what_the_company_forbids_is_refused_however_an_employee_was_hired(office):
    await office.manager.patch("/company", floor={"write": "L4"})

    for hired in (
        await office.manager.post("/templates/engineer/hire", name="Eng"),
        await office.manager.post(f"/agents/{office.analyst.id}/clone", name="Twin"),
        await imports(office.manager, archive_of(autonomy={"write": "L1"}), loosen=True),
    ):
        office.model.will(call("write_file", path="a.md", content="x"), say("I may not."))
        await office.manager.tells(Employee(office, office.manager, hired), "Write it")
        assert "forbid" in office.model.tool_results[0]


async def test_a_bad_archive_hires_nobody_and_says_why(office):
    for code, data in (
        ("not_a_zip", b"hello"),
        ("not_an_employee", zipped({"SKILL.md": skill_file("tax")})),
        ("archive_too_new", archive_of(version=2)),
        ("archive_damaged", zipped({"employee.json": b"{"})),
        ("archive_damaged", archive_of(autonomy={"delete": "L0"})),
        ("archive_damaged", archive_of(name="a\0b")),
        ("zip_unsafe", archive_of({"workspace/../../x": b""})),
        ("zip_unsafe", archive_of({link("workspace/soul.md"): b"../x"})),
        ("path_taken", archive_of({"workspace/mirrors/a.md": b""})),
        ("path_taken", archive_of({"workspace/soul.md/a.md": b""})),
        ("archive_too_large", archive_of({"workspace/soul.md": bytes(51 << 20)})),
    ):
        assert (await imports(office.mei, data))["code"] == code

    assert len(await office.manager.items("/agents")) == 1


async def test_an_imported_soul_in_capitals_is_the_only_one(office):
    hired = await imports(office.mei, archive_of({"workspace/SOUL.md": b"Be brief."}))

    assert await paths_of(office.mei, hired) == {"SOUL.md"}


async def test_a_clone_has_the_settings_and_shared_files_and_then_goes_its_own_way(office, veteran):
    await office.manager.patch(f"/agents/{veteran.id}", owner_id=office.mei.id)

    twin = await office.mei.post(f"/agents/{veteran.id}/clone", name="Twin")
    wise = await office.manager.post(f"/agents/{veteran.id}/clone", name="Wise", memory=True, files=False)

    assert (twin["job"], twin["autonomy"], twin["visibility"]) == ("Counts.", LOOSE["autonomy"], "private")
    assert (twin["max_llm_calls_per_day"], wise["max_llm_calls_per_day"]) == (1000, 9000)
    assert await paths_of(office.mei, twin) == {"soul.md", "skills/tax.md", "prices.csv"}
    assert await paths_of(office.manager, wise) == {"soul.md", "skills/tax.md", "MEMORY.md", "memory/2027-01-01.md"}
    await Employee(office, office.mei, twin).gets_file("prices.csv", b"new")
    assert await office.mei.reads(veteran.volume, "prices.csv") == skill_file("tax")
