"""The library, and how a skill gets from there to an employee."""

import random
import struct
import zipfile
from contextlib import suppress

import pytest

from staffroom_cloud.features.skills.uploads import read_upload
from staffroom_cloud.features.skills.zips import MAX_ENTRIES
from staffroom_cloud.kit.errors import Invalid
from tests.kit.model import call, say
from tests.kit.skills import link, skill_file, unzipped, upload, zipped

REFUNDS = skill_file("refunds")
SCRIPT = b"import sys\nprint('refunded', sys.argv)\n"
WITH_SCRIPT = zipped({"refunds/SKILL.md": REFUNDS, "refunds/scripts/pay.py": SCRIPT, "refunds/logo.png": b"\x89PNG\0"})


def found_in(files, filename="upload.zip"):
    read = read_upload(zipped(files), filename)
    return {name: sorted(bundle.files) for name, bundle in read.skills.items()}, {s.path: s.code for s in read.skipped}


async def skills_of(person, employee):
    return {item["path"]: item for item in await person.items(f"/agents/{employee.id}/skills")}


@pytest.mark.parametrize(
    ("files", "other"),
    [
        ({"SKILL.md": REFUNDS, "a/b.txt": b""}, "a/b.txt"),
        ({"r\\skill.md": REFUNDS, "r\\a\\": b"", "r\\a\\b.txt": b"", "r\\Thumbs.db": b""}, "a/b.txt"),
        (
            {
                "r/": b"",
                "r/SKILL.md": REFUNDS,
                "r/.DS_Store": b"",
                "r/Icon\r": b"",
                "__MACOSX/r/._SKILL.md": b"\0",
                "r/re\u0301sume\u0301.md".encode(): b"",
            },
            "résumé.md",
        ),
        ({"r/SKILL.md": REFUNDS, "r/退款说明.md".encode("gbk"): b""}, "退款说明.md"),
        ({"r/SKILL.md": REFUNDS, "r/résumé.md".encode("cp850"): b""}, "résumé.md"),
    ],
    ids=["no folder", "PowerShell", "Finder", "Explorer in Chinese", "Explorer in French"],
)
def test_a_zip_is_read_whichever_program_made_it(files, other):
    assert found_in(files) == ({"refunds": ["SKILL.md", other]}, {})


def test_a_repository_gives_each_of_its_skills_and_says_which_it_could_not():
    files = {
        "kit-main/README.md": b"# Kit",
        link("kit-main/CLAUDE.md"): b"README.md",
        "kit-main/docs/guide.md": skill_file("guide"),
        "kit-main/skills/tax.md": b"---\ndescription: Tax.\n---",
        "kit-main/skills/refunds/SKILL.md": REFUNDS,
        "kit-main/skills/refunds/notes.md": b"",
        "kit-main/skills/refunds/cards/SKILL.md": skill_file("../Card Refunds"),
        "kit-main/skills/twin/SKILL.md": REFUNDS,
        "kit-main/skills/bare/SKILL.md": b"# Bare",
        "kit-main/skills/linked/SKILL.md": skill_file("linked"),
        link("kit-main/skills/linked/key"): b"../../../key",
    }

    assert found_in(files) == (
        {"tax": ["SKILL.md"], "refunds": ["SKILL.md", "notes.md"], "card-refunds": ["SKILL.md"]},
        {
            "kit-main/skills/twin/SKILL.md": "skill_twice",
            "kit-main/skills/bare/SKILL.md": "skill_no_header",
            "kit-main/skills/linked/SKILL.md": "zip_unsafe",
        },
    )
    assert found_in({"SKILL.md": b"---\ndescription: x\n---"}, "报销 流程.zip")[0] == {"报销-流程": ["SKILL.md"]}
    assert found_in({"a.md": skill_file("a"), "b.md": skill_file("b")})[0].keys() == {"a", "b"}


def test_a_zips_own_entries_are_limited_and_those_of_a_zip_inside_it_are_not():
    crowded = zipped({f"{number}": b"" for number in range(MAX_ENTRIES + 1)}, zipfile.ZIP_STORED)

    with pytest.raises(Invalid, match="more than 20,000 files"):
        read_upload(crowded, "")
    assert read_upload(zipped({"SKILL.md": REFUNDS, "form.docx": crowded}, zipfile.ZIP_STORED), "").skills


def altered(data, offset, value):
    """A field of the last file's entry in the zip's directory."""
    at = data.rindex(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


async def test_a_bad_upload_is_refused_with_its_cause_and_adds_nothing(office):
    bomb = zipped({"SKILL.md": REFUNDS, "zeros": bytes(11 << 20)})
    before = await office.mei.items("/skills")

    for code, data in (
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, "../soul.md": b""})),
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, "/soul.md": b""})),
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, "C:\\soul.md": b""})),
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, "./SKILL.md": b""})),
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, "a": b"", "a/b": b""})),
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, "run.py": b"", "Run.py": b""})),
        ("zip_unsafe", zipped({"SKILL.md": REFUNDS, link("notes"): b"../soul.md"})),
        ("zip_too_large", bomb),
        ("zip_too_large", altered(bomb, 24, struct.pack("<I", 2**31))),
        ("zip_too_large", zipped({"SKILL.md": REFUNDS} | {f"{number}": b"" for number in range(500)})),
        ("zip_damaged", altered(bomb, 24, struct.pack("<I", 10))),
        ("zip_encrypted", altered(WITH_SCRIPT, 8, b"\x01")),
        ("zip_method", zipped({"SKILL.md": REFUNDS}, zipfile.ZIP_BZIP2)),
        ("not_a_zip", WITH_SCRIPT[:-40]),
        ("no_skills", zipped({"photo.png": b""})),
        ("no_skills", zipped({})),
        ("no_usable_skills", zipped({"a/SKILL.md": b"", "b/SKILL.md": b""})),
        ("skill_no_header", b""),
        ("skill_no_name", b"---\ndescription: x\n---"),
    ):
        assert (await upload(office.manager, data))["code"] == code

    assert await office.mei.items("/skills") == before


def test_no_damage_to_a_zip_is_a_fault_of_ours():
    chance, read = random.Random(12), 0
    for _ in range(1500):
        data = bytearray(WITH_SCRIPT)
        for _ in range(3):
            data[chance.randrange(2, len(data))] = chance.choice([0, 1, 8, 0x80, 0xFF])
        with suppress(Invalid):
            for bundle in read_upload(bytes(data), "").skills.values():
                read += 1
                assert bundle.files["SKILL.md"] == REFUNDS
    assert read


async def test_an_admin_adds_to_the_library_and_anyone_reads_it(office):
    assert (await upload(office.mei, WITH_SCRIPT))["code"] == "admins_only"
    assert await upload(office.manager, WITH_SCRIPT) == {"added": ["refunds"], "skipped": []}

    (listed,) = await office.mei.items("/skills", q="REFUND")
    contents = await office.mei.get("/skills/refunds")
    download = (await office.mei.request("GET", "/skills/refunds/download")).content

    assert (listed["description"], listed["added_by"]) == ("Use for: refunds", "Omar")
    assert [file["text"] for file in contents["files"]] == [REFUNDS.decode(), None, SCRIPT.decode()]
    assert unzipped(download) == unzipped(WITH_SCRIPT)
    assert (await office.mei.items("/skills", q="会议纪要"))[0]["name"] == "meeting-notes"
    assert await office.mei.all_pages("/skills", limit=7) == await office.mei.items("/skills")
    assert await office.mei.status("DELETE", "/skills/refunds") == 403
    await office.manager.delete("/skills/refunds")
    assert await office.mei.status("GET", "/skills/refunds") == 404
    assert [event["action"] for event in await office.audit()][-2:] == ["skill.added", "skill.removed"]


async def test_a_skill_is_replaced_only_on_purpose_and_a_built_in_one_comes_back(office):
    built_in, ours = await office.mei.get("/skills/write-report"), skill_file("write-report", "Our house style.")

    assert (await upload(office.manager, ours))["code"] == "skill_exists"
    for data in (skill_file("write-report"), ours):
        await upload(office.manager, data, replace=True)
    assert (await upload(office.manager, ours))["added"] == ["write-report"]
    assert (await office.mei.get("/skills/write-report"))["description"] == "Our house style."

    await office.manager.delete("/skills/write-report")
    assert await office.mei.get("/skills/write-report") == built_in
    assert await office.manager.status("DELETE", "/skills/write-report") == 409


async def test_a_manager_installs_what_they_read_and_nobody_else_can(office):
    skills = f"/agents/{office.analyst.id}/skills"
    await upload(office.manager, WITH_SCRIPT)
    read = {"name": "refunds", "digest": (await office.manager.get("/skills/refunds"))["digest"]}
    office.model.always(lambda _: say("Hello."))

    assert await office.mei.status("POST", skills, read) == 403
    await office.manager.post(skills, **read)
    await office.mei.tells(office.analyst, "hi")
    assert "- skills/refunds/SKILL.md: Use for: refunds" in office.model.last_prompt
    assert "invoice number" not in office.model.last_prompt

    await upload(office.manager, skill_file("refunds", "Newer."), replace=True)
    assert (await office.manager.request("POST", skills, read | {"replace": True})).json()["code"] == "skill_changed"
    assert (await office.manager.request("POST", skills, {"name": "refunds"})).json()["code"] == "skill_installed"
    await office.manager.post(skills, name="refunds", replace=True)
    assert not await office.analyst.has_file("skills/refunds/scripts/pay.py")

    assert await office.mei.status("DELETE", f"{skills}?path=skills/refunds/SKILL.md") == 403
    assert await office.manager.status("DELETE", f"{skills}?path=soul.md") == 404
    await office.manager.delete(f"{skills}?path=skills/refunds/SKILL.md")
    await office.mei.tells(office.analyst, "hi")
    assert "refunds" not in office.model.last_prompt


async def test_a_skill_that_does_not_load_is_listed_with_its_file_and_reason(office):
    await office.analyst.gets_file("skills/colon.md", REFUNDS)
    await office.analyst.gets_file("skills/notepad/SKILL.md", b"\xef\xbb\xbf" + REFUNDS.replace(b"\n", b"\r\n"))
    await office.analyst.gets_file("skills/unfenced/SKILL.md", REFUNDS[4:])
    await office.analyst.gets_file("skills/huge.md", REFUNDS * 5000)
    office.model.will(say("Hello."))

    listed = await skills_of(office.mei, office.analyst)
    await office.mei.tells(office.analyst, "hi")

    assert {path: item["code"] or item["description"] for path, item in listed.items()} == {
        "skills/colon.md": "Use for: refunds",
        "skills/notepad/SKILL.md": "Use for: refunds",
        "skills/unfenced/SKILL.md": "skill_no_header",
        "skills/huge.md": "skill_too_large",
    }
    for path, item in listed.items():
        assert f"- {path}: {item['reason'] or item['description']}" in office.model.last_prompt


async def test_an_employee_installs_after_a_manager_has_seen_it_all_and_only_for_the_person_who_asked(office):
    await upload(office.manager, WITH_SCRIPT)
    office.model.will(call("find_skills", query="refund"), call("install_skill", name="refunds"), say("Learnt."))

    await office.mei.tells(office.analyst, "Learn to do refunds")
    card = await office.manager.pending("Install the skill refunds")

    assert "install_skill:\n- refunds: Use for: refunds" in office.model.tool_results[0]
    assert all(f"+{line}" in card["preview"] for line in (REFUNDS + SCRIPT).decode().splitlines())
    assert "logo.png (5 bytes, not text" in card["preview"]
    assert card["preview"].startswith("It is only for Mei.")
    assert await office.mei.status("POST", f"/approvals/{card['id']}/decision", {"approve": True}) == 403
    assert await skills_of(office.mei, office.analyst) == {}

    await office.manager.approves("Install the skill refunds")

    assert await office.mei.reads(office.analyst.volume, "skills/refunds/scripts/pay.py") == SCRIPT
    assert not (await skills_of(office.mei, office.analyst))["skills/refunds/SKILL.md"]["shared"]
    assert await skills_of(office.manager, office.analyst) == {}
    await office.mei.delete(f"/agents/{office.analyst.id}/skills?path=skills/refunds/SKILL.md")
    assert not await office.analyst.has_file("skills/refunds/scripts/pay.py", seen_by=office.mei)


async def test_an_approval_does_not_cover_a_skill_that_changed_afterwards(office):
    await upload(office.manager, WITH_SCRIPT)
    office.model.will(call("install_skill", name="refunds"), say("It changed."))
    await office.mei.tells(office.analyst, "Learn to do refunds")

    await upload(office.manager, zipped(unzipped(WITH_SCRIPT) | {"refunds/logo.png": b"\x89PNH\0"}), replace=True)
    await office.manager.approves("Install the skill refunds")

    assert "changed after approval was asked" in office.model.tool_results[0]
    assert await skills_of(office.mei, office.analyst) == {}


async def test_an_employee_replaces_its_old_version_and_a_manager_shares_the_new(office):
    await upload(office.manager, WITH_SCRIPT)
    await upload(office.manager, zipped({"SKILL.md": skill_file("tome", "Long."), "all.txt": b"word\n" * 110_000}))
    await office.analyst.gets_file("skills/refunds.md", skill_file("refunds", "Old."))
    await office.analyst.gets_file("skills/refunds/old.py", b"", scope="personal")
    office.model.will(*(call("install_skill", name=name) for name in ("nothing", "tome", "refunds")))
    office.model.will(call("install_skill", name="refunds", replace=True), call("find_skills", query="refunds"))
    office.model.will(say("Done."))

    await office.manager.tells(office.analyst, "Update it")
    assert "-skills/refunds/old.py" in (await office.manager.pending("Install the skill refunds"))["preview"]
    await office.manager.approves("Install the skill refunds")

    missing, long, present, _, found = office.model.tool_results
    assert ("no such skill" in missing, "too long to show" in long, "replace=true" in present) == (True, True, True)
    assert found == "Yours, to read with read_file:\n- skills/refunds/SKILL.md: Use for: refunds"
    await office.manager.post(f"/agents/{office.analyst.id}/skills/share", path="skills/refunds/SKILL.md")
    assert await office.mei.reads(office.analyst.volume, "skills/refunds/scripts/pay.py") == SCRIPT
    assert (await skills_of(office.manager, office.analyst))["skills/refunds/SKILL.md"]["shared"]
