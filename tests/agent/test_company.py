"""The company's profile, directory and knowledge base, as employees use them."""

from urllib.parse import quote

import pytest

from tests.kit.documents import pdf, saved, workbook
from tests.kit.groups import Group
from tests.kit.model import call, say
from tests.kit.waiting import eventually


class Part:
    def __init__(self, office, volume_id):
        self.office, self.id, self.volume = office, volume_id, f"/volumes/{volume_id}"

    async def gets(self, path, content, by=None):
        return await (by or self.office.manager).status("PUT", f"{self.volume}/files/{quote(path)}", content=content)


@pytest.fixture
async def everyones(office):
    [volume] = await office.manager.items("/volumes", kind="knowledge")
    return Part(office, volume["id"])


@pytest.fixture
async def finances(office):
    """Mei is in Payroll, which is under Finance."""
    finance = await office.manager.post("/departments", name="Finance")
    payroll = await office.manager.post("/departments", name="Payroll", parent_id=finance["id"])
    await office.manager.patch(f"/users/{office.mei.id}", department_id=payroll["id"], manager_id=office.manager.id)
    folder = await office.manager.post("/knowledge/folders", name="Finance", department_ids=[finance["id"]])
    part = Part(office, folder["id"])
    await part.gets("bonus.md", b"The bonus pool is MARKER.")
    return part


async def results(office, person, employee, *calls):
    office.model.will(*calls, say("Done."))
    await person.tells(employee, "Look")
    return office.model.tool_results[-len(calls) :]


def page(text):
    return lambda canvas: canvas.drawString(72, 700, text)


def every_way_to_the_bonus():
    path = "knowledge/Finance/bonus.md"
    return (
        call("search_knowledge", query="bonus pool"),
        call("read_knowledge", path=path),
        call("read_file", path=path),
        call("memory_search", query="bonus pool"),
        call("search_files", pattern="bonus pool"),
    )


async def test_an_employee_knows_the_profile_and_searches_reads_and_cites_documents(office, clerk, everyones, finances):
    await office.manager.put("/knowledge/profile", text="Acme makes anvils.")
    await everyones.gets("hr/Handbook.pdf", pdf(page("Welcome."), page("Parental leave lasts sixteen weeks.")))
    await everyones.gets("价目表.xlsx", saved(workbook(["产品", "价格"], ["铁砧", 120])))
    await everyones.gets("差旅.txt", "出差住宿每晚不超过六百元，超出部分由本人承担。".encode("utf-8-sig"))
    await everyones.gets("broken.pdf", b"not one")

    async def indexed():
        return (await office.manager.get("/search", q="leave"))["complete"]

    await eventually(indexed, seconds=60)

    leave, price, travel, read, broken, bonus, people = await results(
        office,
        office.mei,
        clerk.employee,
        call("search_knowledge", query="parental leave"),
        call("search_knowledge", query="铁砧"),
        call("search_knowledge", query="住宿"),
        call("read_knowledge", path="knowledge/hr/Handbook.pdf"),
        call("read_knowledge", path="broken.pdf"),
        call("read_knowledge", path="knowledge/Finance/bonus.md"),
        call("search_directory", query="payroll"),
    )

    assert "Acme makes anvils." in office.model.last_prompt
    assert leave.startswith("[knowledge/hr/Handbook.pdf:1,")
    assert "sixteen weeks" in leave
    assert "| 铁砧 | 120 |" in price
    assert "六百元" in travel
    assert "Welcome." in read
    assert "misnamed or damaged" in broken
    assert "MARKER" in bonus
    assert people == f"- Mei, Payroll, {office.mei.email}, reports to Omar"


async def test_a_restricted_folder_is_for_its_departments_by_every_way_in(office, everyones, finances):
    ben = await office.adds("Ben")
    await everyones.gets("hours.md", b"Nine to six.")
    listing = call("list_files", path="knowledge")

    *for_mei, her_listing = await results(office, office.mei, office.analyst, *every_way_to_the_bonus(), listing)
    *_, his_listing = await results(office, ben, office.analyst, *every_way_to_the_bonus(), listing)

    assert all("MARKER" in result for result in for_mei)
    assert "MARKER" not in office.model.last_prompt
    assert ["Finance" in her_listing, "Finance" in his_listing, "hours.md" in his_listing] == [True, False, True]
    assert [len(await person.items("/search", q="MARKER", only="files")) for person in (office.mei, ben)] == [1, 0]
    assert await ben.status("GET", finances.volume) == 404


async def test_it_is_closed_in_a_mixed_group_to_an_outsiders_employee_and_to_external_agents(office, finances):
    ben = await office.adds("Ben")
    for members, is_open in (([office.manager], True), ([ben], False)):
        group = await Group.of(office.mei, "Pay", office.analyst, *members)
        office.model.will(*every_way_to_the_bonus(), say("Done."))
        await group.asks(office.mei, "@Analyst look")
        assert ("MARKER" in office.model.last_prompt) == is_open

    await results(office, office.mei, await ben.hires("Bens", visibility="company"), *every_way_to_the_bonus())
    assert "MARKER" not in office.model.last_prompt

    scout = await office.manager.hires("Scout", host="external")
    assert "MARKER" not in (await scout.gateway.get("/knowledge", q="bonus"))["text"]
    assert await scout.gateway.status("GET", "/knowledge/document?path=Finance/bonus.md") == 404


async def test_an_external_agent_looks_up_what_is_open_to_all_and_reads_a_long_document_in_parts(office, everyones):
    lines = [f"Rule {number} of the house." for number in range(1, 1501)]
    await everyones.gets("rules.md", ("\ufeff" + "\r\n".join(lines)).encode())
    scout = await office.manager.hires("Scout", host="external")

    *first, more = (await scout.gateway.get("/knowledge/document", path="rules.md"))["text"].split("\n")
    rest = await scout.gateway.get("/knowledge/document", path="knowledge/rules.md", line=len(first) + 1)

    assert more == f"[Continue with line={len(first) + 1}.]"
    assert first + rest["text"].split("\n") == lines
    assert "knowledge/rules.md" in (await scout.gateway.get("/knowledge", q="rule 1200"))["text"]
    assert (await scout.gateway.get("/directory", q="analyst"))["text"] == "- Analyst, a digital employee."


async def test_an_upload_that_cannot_be_searched_says_why(office, everyones):
    files = {"差旅.txt": "出差住宿".encode("gbk"), "old.doc": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a.csv": b"a,b"}
    replies = [
        await office.manager.request("PUT", f"{everyones.volume}/files/{n}", content=d) for n, d in files.items()
    ]

    gbk, old, fine = (reply.json()["warning"] for reply in replies)
    assert gbk.endswith("差旅.txt could not be read. It is not UTF-8 text. Save it as UTF-8.")
    assert "old Office format" in old
    assert fine is None


async def test_only_editors_change_it_and_no_employee_does(office, everyones, finances):
    assert await finances.gets("new.md", b"", by=office.mei) == 403
    await office.manager.put(f"/knowledge/folders/{finances.id}", editor_ids=[office.mei.id])
    assert await finances.gets("new.md", b"", by=office.mei) == 200
    assert await everyones.gets("new.md", b"", by=office.mei) == 403

    [refusal] = await results(
        office, office.manager, office.analyst, call("write_file", path="knowledge/x", content="")
    )
    assert "read-only" in refusal


async def test_a_restricted_name_and_an_open_one_never_clash(office, everyones, finances):
    await everyones.gets("Legal/terms.md", b"")

    assert await everyones.gets("Finance/salaries.md", b"") == 409
    for name, status in (("Legal", 409), ("Finance", 409), ("a/b", 422), ("..", 422)):
        assert await office.manager.status("POST", "/knowledge/folders", {"name": name}) == status
    assert await office.manager.status("DELETE", f"/knowledge/folders/{everyones.id}") == 409
