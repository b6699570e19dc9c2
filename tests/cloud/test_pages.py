import base64
from uuid import uuid4

from tests.cloud.walk import connect
from tests.kit.model import call, say

PAGE = b"<title>Q3 review</title><p>Sales rose.</p>"


async def asks_to_publish(office, content=PAGE, path="q3.html"):
    await office.analyst.gets_file(path, content, by=office.mei)
    office.model.will(call("publish_page", path=path), say("Done."))
    return await office.mei.tells(office.analyst, "Publish it")


async def publishes(office, content=PAGE, path="q3.html"):
    await asks_to_publish(office, content, path)
    await office.mei.approves(f"Publish {path}")
    return office.model.tool_results[-1].split()[2]


async def test_a_page_is_approved_as_it_stands_and_stays_so_until_it_is_taken_down(office):
    await asks_to_publish(office)
    assert "Sales rose." in (await office.mei.pending("Publish q3.html"))["preview"]
    assert await office.mei.items("/pages") == []
    await office.mei.approves("Publish q3.html")
    link = office.model.tool_results[-1].split()[2]
    await office.analyst.gets_file("q3.html", b"Something else", by=office.mei)

    shown = await office.http.get(link)

    assert link.startswith(f"{office.server.url}/p/")
    assert "only on the server's own computer" in office.model.tool_results[-1]
    assert (shown.content, shown.headers["content-type"]) == (PAGE, "text/html; charset=utf-8")
    assert (shown.headers["referrer-policy"], shown.headers["cache-control"]) == ("no-referrer", "no-store")
    assert "noindex" in shown.headers["x-robots-tag"]
    (page,) = await office.mei.items("/pages")
    assert (page["title"], page["link"], page["agent_name"], page["person_name"]) == (
        "Q3 review",
        link,
        "Analyst",
        "Mei",
    )

    await office.mei.delete(f"/pages/{page['id']}")

    gone, unknown = await office.http.get(link), await office.http.get(link[:-1])
    assert (gone.status_code, gone.content) == (404, unknown.content)
    assert await office.mei.items("/pages") == []
    assert [row["html"] for row in await office.sql("SELECT html FROM pages WHERE id = $1", page["id"])] == [None]
    assert [event["action"] for event in await office.audit() if event["object_id"] == page["id"]] == [
        "page.published",
        "page.revoked",
    ]


async def test_a_page_that_changes_while_it_waits_is_not_published(office):
    await asks_to_publish(office)
    await office.analyst.gets_file("q3.html", b"<p>Salaries</p>", by=office.mei)

    await office.mei.approves("Publish q3.html")

    assert "changed after approval" in office.model.tool_results[-1]
    assert await office.manager.items("/pages") == []


async def test_only_its_person_the_employees_managers_and_admins_see_a_page(office):
    await publishes(office)
    colleague, owner = await office.adds("Ravi"), await office.adds("Lena")
    await office.manager.patch(f"/agents/{office.analyst.id}", owner_id=owner.id)

    seen = [await person.items("/pages", q="review") for person in (office.mei, owner, office.manager, colleague)]

    assert list(map(len, seen)) == [1, 1, 1, 0]
    assert await colleague.status("DELETE", f"/pages/{seen[0][0]['id']}") == 404
    assert await owner.status("DELETE", f"/pages/{seen[0][0]['id']}") == 204


async def test_the_model_hears_what_will_not_load(office):
    await publishes(office, b"# Q3\n\n![Chart](chart.png)", "q3.md")

    assert office.model.tool_results[-1].endswith("not inline: chart.png")


async def test_nobody_is_asked_about_a_file_that_cannot_be_published(office):
    for path, content, cause in (
        ("a.pdf", b"%PDF-", "Only an .html or .md"),
        ("a.md", "销售".encode("gbk"), "not UTF-8"),
        ("a.html", b"x" * (9 << 20), "at most 8 MB"),
        ("b.html", b"x" * 300_000, "too long for a person to check"),
    ):
        assert (await asks_to_publish(office, content, path))["status"] == "answered"
        assert cause in office.model.tool_results[-1]


async def test_a_repeated_call_gives_the_same_link_and_cannot_undo_taking_it_down(office):
    laptop = await office.manager.hires("Laptop", host="desktop")
    await connect(laptop)
    page = {"call_id": str(uuid4()), "path": "a.html", "title": "A", "html": base64.b64encode(PAGE).decode()}
    errand = {"run_id": await office.manager.sends(laptop, "Publish"), "name": "PublishPage", "arguments": page}

    first, again = [await laptop.gateway.post("/laptop/errand", **errand) for _ in range(2)]

    (listed,) = await office.manager.items("/pages")
    assert first == again == {"link": listed["link"]}
    await office.manager.delete(f"/pages/{listed['id']}")
    assert await laptop.gateway.status("POST", "/laptop/errand", errand) == 409
