"""Usage reports, and the company's storage."""

import asyncio
import csv
import io
from datetime import UTC, datetime

from tests.desktop.test_mirror_kit import meis_laptop
from tests.kit.budgets import assert_books_balance, told
from tests.kit.memory import add_embedding_model
from tests.kit.model import call, say


async def calls_by(person, grouping, **query):
    return {row["name"]: row["calls"] for row in await person.all_pages("/usage", by=grouping, limit=1, **query)}


async def test_usage_adds_up_by_every_grouping_and_a_member_sees_only_their_share(office):
    sales = await office.manager.post("/departments", name="Sales")
    ana = await office.adds("Ana", department_id=sales["id"])
    helper = await office.mei.hires("Helper", visibility="company")
    office.model.always(lambda _: say("Yes."))
    for person, employee in [(ana, helper), (ana, office.analyst), (ana, office.analyst), (office.mei, office.analyst)]:
        await person.tells(employee, "hi")

    for span in ("day", "month", "total"):
        assert await calls_by(office.manager, "agent", span=span) == {"Analyst": 3, "Helper": 1}
        (point,) = await office.manager.items("/usage/series", span=span)
        assert (point["input_tokens"], point["output_tokens"], point["cost"]) == (4000, 200, 0.01)
    await office.manager.patch(f"/users/{ana.id}", department_id=None)
    assert await calls_by(office.manager, "department") == {"Sales": 3, "": 1}
    assert await calls_by(office.manager, "model") == {"scripted": 4}
    assert await calls_by(office.manager, "person", q="an") == {"Ana": 3}
    assert await calls_by(office.manager, "agent", until="2020-01-01") == {}
    assert await calls_by(office.mei, "person") == {"Ana": 1, "Mei": 1}
    assert await calls_by(office.mei, "person", agent_id=office.analyst.id) == {"Mei": 1}
    assert await calls_by(ana, "person") == {"Ana": 3}
    assert await office.mei.status("GET", f"/usage/agents/{office.analyst.id}") == 403
    assert await office.mei.status("GET", "/usage", params={"since": "2020-01-01"}) == 422


async def test_compaction_and_embeddings_are_causes_of_their_own(office):
    office.model.always(lambda _: say("Yes."))
    await office.manager.tells(office.analyst, "hi")
    await office.manager.tells(office.analyst, "/compact")
    await add_embedding_model(office)
    await office.analyst.gets_file("memory/lisbon.md", b"Revenue rose in Lisbon")
    office.model.will(call("memory_search", query="revenue"))
    await office.manager.tells(office.analyst, "Remind me")

    causes = await calls_by(office.manager, "cause")

    assert causes == {"chat": 3, "compaction": 1, "embedding": len(office.model.embedded)}
    await assert_books_balance(office)


async def test_an_export_opens_in_a_spreadsheet_with_names_as_text(office):
    office.model.always(lambda _: say("Yes."))
    employee = await office.manager.hires('=SUM(1,"分析")')
    await office.manager.tells(employee, "hi")

    async def exported(person):
        content = (await person.request("GET", "/usage/export", params={"span": "month"})).content
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))

    (row,) = await exported(office.manager)
    month = f"{datetime.now(UTC):%Y-%m}"
    assert (row["period"], row["agent"], row["cost_usd"]) == (month, '\'=SUM(1,"分析")', "0.0025")
    assert await exported(office.mei) == []


async def leaves_room(office, size):
    used = (await office.manager.get("/usage/company"))["storage_bytes"]
    await office.manager.patch("/limits", max_storage_bytes=used + size)


async def test_full_storage_refuses_uploads_and_tools_and_deleting_makes_room(office):
    manager, files = office.manager, f"{office.analyst.volume}/files"
    await leaves_room(office, 25_000)

    replies = await asyncio.gather(
        *(manager.request("PUT", f"{files}/{n}.txt", content=b"x" * 10_000) for n in range(6))
    )

    assert sorted(reply.json().get("code", "") for reply in replies) == ["", "", *["storage_full"] * 4]
    kept = next(f"{files}/{n}.txt" for n, reply in enumerate(replies) if reply.is_success)
    office.model.will(call("write_file", path="report.md", content="y" * 6000), say("It did not fit."))
    await office.mei.tells(office.analyst, "Write a report")
    assert "does not fit in the company's" in office.model.tool_results[-1]
    upload = {"content": b"z" * 6000, "params": {"name": "z.txt"}}
    assert await office.mei.status("POST", f"{office.mei.conversation}/attachments", **upload) == 409
    assert [len(await told(manager, code)) for code in ("storage_low", "storage_spent")] == [1, 1]

    await leaves_room(office, -1)
    assert await manager.status("PUT", kept, content=b"x" * 9000) == 200
    await manager.delete(kept)
    await office.analyst.gets_file("new.txt", b"x" * 9000)


async def test_a_laptop_syncs_what_fits_names_the_rest_and_can_always_delete(office, tmp_path, monkeypatch):
    await leaves_room(office, 1000)
    async with meis_laptop(office, tmp_path, monkeypatch) as laptop:
        await laptop.watches({"small.md": b"s" * 300, "middle.md": b"m" * 400, "large.md": b"l" * 600})
        await laptop.reaches("problems")
        assert await laptop.paths_in_cloud() == {"small.md", "middle.md"}
        assert "does not fit in the company's" in laptop.status.left_out[0].detail

        (laptop.root / "middle.md").unlink()

        await laptop.reaches("problems", file_count=1)
        await laptop.syncs()
        assert await laptop.paths_in_cloud() == {"small.md", "large.md"}
