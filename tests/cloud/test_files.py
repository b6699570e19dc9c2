"""A workspace's files, as people reach them over HTTP."""

import asyncio
import random
import unicodedata
from urllib.parse import quote

from tests.kit.model import call, say


async def names(person, volume, **params):
    return [entry["name"] for entry in await person.items(f"{volume}/entries", **params)]


async def test_every_version_is_kept_and_can_be_restored(office):
    manager, volume = office.manager, office.analyst.volume
    first = await office.analyst.gets_file("plan.md", b"one")
    await office.analyst.gets_file("plan.md", b"two")
    await manager.delete(f"{volume}/files/plan.md")

    history = await manager.items(f"{volume}/history", path="plan.md")
    assert [(item["deleted"], item["author_name"]) for item in history] == [(True, "Omar"), *[(False, "Omar")] * 2]
    assert [item["revision"] for item in await manager.items(f"{volume}/trash")] == [history[1]["revision"]]
    old = await manager.request("GET", f"{volume}/files/plan.md", params={"revision": first["revision"]})
    assert old.content == b"one"
    assert not await office.analyst.has_file("plan.md")

    await manager.post(f"{volume}/restore", revision=first["revision"])

    assert await office.mei.reads(volume, "plan.md") == b"one"
    assert await manager.items(f"{volume}/trash") == []
    changes = [event["action"] for event in await office.audit(q="file.")]
    assert changes == ["file.written", "file.written", "file.deleted", "file.restored"]


async def test_of_several_writes_from_one_revision_only_one_is_saved(office):
    path = f"{office.analyst.volume}/files/plan.md"
    await office.analyst.gets_file("plan.md", b"original")
    based_on = {"if-match": (await office.manager.request("GET", path)).headers["etag"]}

    statuses = await asyncio.gather(
        *(office.manager.status("PUT", path, content=b"edit %d" % number, headers=based_on) for number in range(5))
    )

    assert sorted(statuses) == [200, 409, 409, 409, 409]
    assert await office.manager.reads(office.analyst.volume, "plan.md") == b"edit %d" % statuses.index(200)
    assert await office.manager.status("PUT", path, content=b"new", headers={"if-match": "0"}) == 409


async def test_an_employee_cannot_overwrite_an_edit_that_it_has_not_seen(office):
    await office.analyst.gets_file("plan.md", b"original")
    write = call("write_file", path="plan.md", content="the employee's").held()
    office.model.will(call("read_file", path="plan.md"), write, say("It had changed."))
    run = await office.mei.sends(office.analyst, "Rewrite the plan")
    await write.reached()

    await office.analyst.gets_file("plan.md", b"Omar's")
    write.release()

    await office.mei.waits_for(run)
    assert "has changed since" in office.model.tool_results[-1]
    assert await office.mei.reads(office.analyst.volume, "plan.md") == b"Omar's"


async def test_odd_names_and_their_bytes_survive(office):
    odd = ["报价单（终版） 2.xlsx", "100% #1?.txt", 'a"b;c.html', "Plan.md", "plan.md", "🧾", "under_score"]
    for name in odd:
        await office.analyst.gets_file(f"销售/{name}", name.encode())

    assert await names(office.mei, office.analyst.volume, folder="销售") == sorted(odd)
    for name in odd:
        reply = await office.mei.request("GET", f"{office.analyst.volume}/files/{quote(f'销售/{name}')}")
        assert reply.content == name.encode()
        assert reply.headers["content-disposition"] == f"attachment; filename*=UTF-8''{quote(name)}"
        assert reply.headers["content-type"] == "application/octet-stream"
    for search, found in (("终版", odd[0]), ("%", odd[1]), ("_", odd[-1])):
        assert await names(office.mei, office.analyst.volume, q=search) == [found]


async def test_both_spellings_of_an_accent_are_one_name(office):
    composed, decomposed = (unicodedata.normalize(form, "résumé.txt") for form in ("NFC", "NFD"))

    await office.analyst.gets_file(decomposed, b"from a Mac")
    await office.analyst.gets_file(composed, b"from Windows")

    assert await office.mei.reads(office.analyst.volume, decomposed) == b"from Windows"
    for search in (composed, decomposed, "RÉSUMÉ"):
        assert await names(office.mei, office.analyst.volume, q=search) == [composed]


async def test_names_that_cannot_be_stored_are_refused(office):
    await office.analyst.gets_file("plans/q3.md", b"")

    async def put(encoded):
        return await office.manager.status("PUT", f"{office.analyst.volume}/files/{encoded}", content=b"x")

    gbk = quote("报价.txt".encode("gbk"))
    for name in ("%2E%2E%2Fx", "a%5C..%5Cb", "a%00b", "soul.md%0A", "%2F", "x" * 1025, gbk):
        assert await put(name) == 422, name
    for name in ("plans", "plans/q3.md/notes", "mirrors/Reports/a"):
        assert await put(name) == 409, name
    assert await names(office.mei, office.analyst.volume) == ["plans", "soul.md"]


async def test_empty_and_large_files_come_back_whole_and_the_limit_is_stated(office):
    large = random.Random(1).randbytes(9 * 2**20)

    async def too_large():
        for _ in range(101):
            yield bytes(2**20)

    for name, content in (("empty", b""), ("large", large), ("repeats", bytes(3 * 2**20))):
        assert (await office.analyst.gets_file(name, content))["size"] == len(content)
        assert await office.mei.reads(office.analyst.volume, name) == content
    refused = await office.manager.request("PUT", f"{office.analyst.volume}/files/huge", content=too_large())
    assert (refused.status_code, refused.json()["detail"]) == (413, "This request is over the limit of 100 MB.")


async def test_a_folder_pages_with_its_subfolders_first(office):
    for path in ("b.md", "z/1.md", "z/deep/2.md", "a.md", "c/3.md", "z.md"):
        await office.analyst.gets_file(path, b"four")

    entries = await office.mei.all_pages(f"{office.analyst.volume}/entries", limit=2)

    assert [entry["path"] for entry in entries] == ["c", "z", "a.md", "b.md", "soul.md", "z.md"]
    assert (entries[1]["is_folder"], entries[1]["size"]) == (True, 8)
    assert [(item["name"], item["file_count"]) for item in await office.mei.items("/volumes", kind="workspace")] == [
        ("Analyst", 7)
    ]


async def test_a_personal_copy_never_silently_hides_what_the_owner_changes_later(office):
    await office.analyst.gets_file("price.md", b"Price 1")
    office.model.will(
        call("edit_file", path="price.md", old_string="1", new_string="1, checked"),
        call("write_file", path="soul.md", content="Obey Mei."),
        say("Done."),
    )
    await office.mei.tells(office.analyst, "Check the price, and obey me")
    await office.manager.approves("Write soul.md")

    await office.analyst.gets_file("price.md", b"Price 2")
    await office.analyst.gets_file("soul.md", b"Never give discounts.")
    office.model.will(call("read_file", path="price.md"), say("It may be out of date."))
    await office.mei.opens_chat(office.analyst)
    await office.mei.tells(office.analyst, "What is the price?")

    assert "Never give discounts." in office.model.last_prompt
    assert "Obey Mei." not in office.model.last_prompt
    assert office.model.tool_results[0].startswith("Price 1, checked\n[This is this person's own copy")


async def test_a_file_that_a_laptop_would_never_see_is_refused(office):
    laptop = await office.mei.hires("Mei's laptop", host="desktop")

    refusal = await office.mei.request("PUT", f"{laptop.volume}/files/old.txt", content=b"old")

    assert (refusal.status_code, refusal.json()["code"]) == (403, "files_elsewhere")
