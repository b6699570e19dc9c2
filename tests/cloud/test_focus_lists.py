import asyncio

import pytest

from tests.kit.model import call, say
from tests.kit.triggers import triggers_of

LIST = "- [ ] report: Send the report\n- [ ] audit: Book the audit\n"


def watch(item):
    config = {"minutes": 600}
    return call("set_trigger", name=item, type="interval", config=config, reason=f"Look at {item}", focus_ref=item)


async def live_triggers(person, employee):
    listed = [one.made for one in await triggers_of(person, employee)]
    return sorted(one["name"] for one in listed if one["readable"] and one["state"] == "active")


async def shown(person, employee):
    lists = await person.items(f"/agents/{employee.id}/focus")
    return {one["scope"]: [(item["id"], item["state"]) for item in one["items"]] for one in lists}


async def does(person, employee, *turns):
    person.office.model.will(*turns, say("Done."))
    return await person.tells(employee, "Go on")


@pytest.mark.parametrize("way", ["tool", "code", "editor", "checklist", "shared list"])
async def test_however_an_item_ends_its_triggers_end_with_it(office, way):
    mei, analyst = office.mei, office.analyst
    await analyst.gets_file("focus.md", LIST.encode())
    await does(mei, analyst, watch("report") & watch("audit"))
    assert await live_triggers(mei, analyst) == ["audit", "report"]

    if way == "tool":
        await does(mei, analyst, call("edit_file", path="focus.md", old_string="[ ] report", new_string="[X] report"))
    elif way == "code":
        code = "open('focus.md', 'w').write('- [/] audit: Book the audit')"
        await does(mei, analyst, call("execute_code", language="python", code=code))
    elif way == "editor":
        await analyst.gets_file("focus.md", b"* [ ] Audit: Book it", by=mei)
    else:
        person, scope = (mei, "personal") if way == "checklist" else (office.manager, "shared")
        await person.patch(f"/agents/{analyst.id}/focus", scope=scope, id="report", state="done")

    assert await live_triggers(mei, analyst) == ["audit"]


async def test_one_list_ends_no_trigger_of_another_and_an_unreadable_one_ends_none(office):
    mei, omar, analyst, path = office.mei, office.manager, office.analyst, f"/agents/{office.analyst.id}/focus"
    await analyst.gets_file("focus.md", LIST.encode())
    for person in (mei, omar):
        await does(person, analyst, watch("report") & watch("audit"))

    await mei.patch(path, id="report", state="done")
    await omar.patch(path, scope="shared", id="audit", state="done")
    assert (await live_triggers(mei, analyst), await live_triggers(omar, analyst)) == (["audit"], ["report"])
    assert await shown(mei, analyst) == {"personal": [("report", "done"), ("audit", "open")]}
    assert await shown(omar, analyst) == {"shared": [("report", "open"), ("audit", "done")]}
    assert await mei.status("POST", path, {"scope": "shared", "text": "Mine"}) == 403

    await analyst.gets_file("focus.md", LIST.encode("utf-16"), by=mei)
    assert await live_triggers(mei, analyst) == ["audit"]
    assert (await mei.items(path))[0]["unreadable"]
    assert "UTF-8" in (await mei.request("POST", path, {"text": "More"})).json()["detail"]
    await analyst.gets_file("focus.md", b"- [x] audit: Booked", by=mei)
    assert await live_triggers(mei, analyst) == []


async def test_the_checklist_loses_neither_other_text_nor_an_edit_made_meanwhile(office):
    mei, analyst, path = office.mei, office.analyst, f"/agents/{office.analyst.id}/focus"
    typed = "\ufeff# 本周\r\n* [ ] a\uff1a一\r\n  a note\r\n\r\nProse stays.\r\n"
    await analyst.gets_file("focus.md", typed.encode(), by=mei)
    overwrite = call("write_file", path="focus.md", content="- [ ] a: stale").held()
    office.model.will(call("read_file", path="focus.md"), overwrite, say("Done."))
    run = await mei.sends(analyst, "Tidy up")
    await overwrite.reached()

    await asyncio.gather(
        mei.patch(path, id="a", text="一", state="done"), *(mei.post(path, text="Call Bo") for _ in range(5))
    )
    overwrite.release()
    await mei.waits_for(run)

    added = "".join(f"- [ ] call_bo{suffix}: Call Bo\r\n" for suffix in ("", "_2", "_3", "_4", "_5"))
    expected = typed.replace("[ ]", "[x]").replace("note\r\n", f"note\r\n{added}")
    assert (await mei.reads(analyst.volume, "focus.md")).decode() == expected
    assert await mei.status("PATCH", path, {"id": "gone", "state": "done"}) == 409
