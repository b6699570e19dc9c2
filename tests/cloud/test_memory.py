"""Notes, recall and search in the cloud."""

import asyncio
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.kit.memory import APPROVED, CHINESE_QUERIES, add_embedding_model, mirror, recalled, searched
from tests.kit.model import call, say, text_of
from tests.kit.waiting import eventually

NOTE = "memory/2026-01-05.md"


def text(hit):
    return "".join(fragment["text"] for fragment in hit["fragments"])


async def sources(person, query, **filters):
    return [hit["source"] for hit in await person.items("/search", q=query, **filters)]


async def test_chinese_is_found_in_notes_chats_files_and_mirrors(office):
    mei, analyst = office.mei, office.analyst
    laptop = await mei.hires("Laptop", host="desktop")
    await mirror(laptop, "财务", {"q3.txt": APPROVED.encode()}, share_with=[analyst])
    for path in ("memory.md", NOTE, "docs/plan.txt"):
        await analyst.gets_file(path, APPROVED.encode())
    office.model.will(say("Noted."))
    await mei.tells(analyst, APPROVED)

    for query, result in zip(CHINESE_QUERIES, await searched(mei, analyst, *CHINESE_QUERIES), strict=True):
        assert result.count(f"]\n{APPROVED}") == 5, query
        assert all(
            place in result for place in ("memory.md:1", f"{NOTE}:1", "docs/plan.txt:1", "mirrors/财务/q3.txt:1")
        )
        assert re.search(rf'\[Mei, in the conversation "{APPROVED}", \d{{4}}-\d\d-\d\d]', result)
        assert sorted(await sources(mei, query)) == ["docs/plan.txt", "memory.md", NOTE, "q3.txt", APPROVED]
    (hit,) = await mei.items("/search", q="预算批准", only="chats")
    assert [fragment["text"] for fragment in hit["fragments"] if fragment["matches"]] == ["预算", "批准"]


async def test_search_follows_a_file_through_edits_deletion_and_restoring(office):
    omar, analyst = office.manager, office.analyst
    first = await analyst.gets_file("plan.md", b"Intro\n\nWe launch in Lisbon.")
    (hit,) = await omar.items("/search", q="launching lisbon")
    assert (hit["source"], hit["line"], hit["place_name"]) == ("plan.md", 3, "Analyst")

    await analyst.gets_file("plan.md", b"We launch in Porto.")
    assert (await sources(omar, "Lisbon"), await sources(omar, "Porto")) == ([], ["plan.md"])

    await omar.delete(f"{analyst.volume}/files/plan.md")
    assert await sources(omar, "launch") == []
    assert await office.sql("SELECT 1 FROM passages WHERE tenant_id = $1 AND body LIKE '%launch%'", office.id) == []

    await omar.post(f"{analyst.volume}/restore", revision=first["revision"])
    assert await sources(omar, "Lisbon") == ["plan.md"]


async def test_what_is_not_text_is_found_by_name_and_the_model_is_told_so(office):
    await office.analyst.gets_file("Forecast 2027.xlsx", b"PK\3\4\0\0 hidden")
    await office.analyst.gets_file("old.txt", APPROVED.encode("gbk"))

    by_name, by_content = await searched(office.mei, office.analyst, "forecast", "预算 hidden")

    assert "Forecast 2027.xlsx" in by_name
    assert "not UTF-8 text" in by_content


async def test_a_person_finds_only_their_own_view_and_conversations(office):
    mei, omar, analyst = office.mei, office.manager, office.analyst
    await analyst.gets_file(NOTE, b"- Pelican ships in March")
    await analyst.gets_file(NOTE, b"- Pelican is cancelled", by=mei)
    secretary = await omar.hires("Secretary")
    await secretary.gets_file("board.md", b"Pelican minutes")
    office.model.will(say("Pelican noted."))
    await omar.tells(analyst, "Pelican layoffs")
    laptop = await mei.hires("Laptop", host="desktop")
    diary = await mirror(laptop, "Diary", {"day.txt": b"Pelican worries"})
    await omar.post("/inspections", object_id=diary, reason="An audit")

    assert sorted(map(text, await omar.items("/search", q="pelican"))) == [
        "Pelican layoffs",
        "Pelican minutes",
        "Pelican noted.",
        "Pelican ships in March",
    ]
    assert sorted(map(text, await mei.items("/search", q="pelican"))) == ["Pelican is cancelled", "Pelican worries"]
    assert re.findall("Pelican .*", await searched(mei, analyst, "pelican")) == ["Pelican is cancelled"]
    assert re.findall("Pelican .*", await recalled(mei, analyst, "Any news of pelican?")) == ["Pelican is cancelled"]
    assert await mei.status("GET", f"{secretary.volume}/notes/search?q=pelican") == 404

    await mei.patch(f"/volumes/{diary}", share_with=[analyst.id])
    assert "worries" in await searched(mei, analyst, "pelican")
    assert "worries" not in await searched(omar, analyst, "pelican")
    await mei.patch(f"/volumes/{diary}", share_with=[])
    assert "worries" not in await searched(mei, analyst, "pelican")
    await mei.delete(f"/volumes/{diary}")
    assert await sources(mei, "worries") == []


async def test_two_runs_add_to_todays_note_at_once_and_a_stale_rewrite_is_refused(office):
    mei, analyst = office.mei, office.analyst
    await mei.patch("/me", timezone="Pacific/Kiritimati")
    facts = [f"Fact number {number}" for number in range(6)]
    office.model.always(
        lambda messages: (
            call("remember", fact=re.search(r"Fact number \d", text_of(messages[-1]))[0])
            if messages[-1]["role"] == "user"
            else say("Noted.")
        )
    )
    chats = [(await mei.post("/conversations", agent_id=analyst.id))["id"] for _ in facts]
    runs = await asyncio.gather(
        *(mei.post(f"/conversations/{chat}/messages", text=fact) for chat, fact in zip(chats, facts, strict=True))
    )
    await asyncio.gather(*(mei.waits_for(run["id"], "answered") for run in runs))

    (note,) = await mei.items(f"{analyst.volume}/notes")
    path = f"memory/{datetime.fromisoformat(note['changed_at']).astimezone(ZoneInfo('Pacific/Kiritimati')).date()}.md"
    assert sorted(re.findall("- (.*)", (await mei.reads(analyst.volume, path)).decode())) == facts
    assert await office.manager.items(f"{analyst.volume}/notes") == []

    rewrite = call("write_file", path=path, content="Only mine").held()
    office.model.will(call("read_file", path=path), rewrite, say("Noted."), call("remember", fact="One more"))
    office.model.always(lambda _: say("Noted."))
    slow = await mei.sends(analyst, "Tidy up")
    await rewrite.reached()
    await mei.opens_chat(analyst)
    await mei.tells(analyst, "hi")
    await mei.tells(analyst, "hi")
    rewrite.release()
    await mei.waits_for(slow, "answered")
    assert "has changed since you last read it" in office.model.tool_results[-1]
    assert (await mei.reads(analyst.volume, path)).endswith(b"- One more\n")

    *_, oldest = await mei.items(f"{analyst.volume}/history", path=path)
    await mei.post(f"{analyst.volume}/restore", revision=oldest["revision"])
    assert (await mei.reads(analyst.volume, path)).count(b"- Fact") == 1


async def test_a_few_notes_that_bear_on_a_message_are_recalled(office):
    mei, analyst = office.mei, office.analyst
    filler = "".join(f"- Standing fact {number:05} holds.\n" for number in range(800))
    await analyst.gets_file("MEMORY.md", f"- Acme is in Leeds.\n{filler}- Acme's auditor is Noor.\n".encode())
    await analyst.gets_file(
        NOTE, f"- Acme wants invoices in euros.\n- The team lunch is weekly.\n- {APPROVED}".encode()
    )
    await analyst.gets_file("acme.txt", b"Acme is a file.")
    office.model.will(say("Noted."))
    await mei.tells(analyst, "Acme is a chat.")

    about_acme = await recalled(mei, analyst, "Please draft a friendly letter to Acme about the weekly delivery")

    assert "- Acme wants invoices in euros." in about_acme
    assert sorted(re.findall("- (Acme.*)", about_acme)) == ["Acme wants invoices in euros.", "Acme's auditor is Noor."]
    assert not any(word in about_acme for word in ("lunch", "a file", "a chat"))
    assert APPROVED in await recalled(mei, analyst, "华东的预算批下来了吗？")
    assert await recalled(mei, analyst, "Write a long poem about the weekly tides of northern oceans") == ""
    assert (await recalled(mei, analyst, "Which standing facts hold?")).count("Standing fact") == 4


async def test_a_deleted_message_or_conversation_leaves_search_at_once(office):
    mei, analyst = office.mei, office.analyst
    office.model.will(say("Fine."), say("Quokka it is."))
    await mei.tells(analyst, "hi")
    secret = await mei.tells(analyst, "My password is wombat")
    conversation = mei.conversation
    assert len(await sources(mei, "wombat quokka")) == 2

    await mei.delete(f"{conversation}/messages/{secret['id']}")
    assert await sources(mei, "wombat") == []
    assert "wombat" not in await searched(mei, analyst, "password")

    assert await sources(mei, "fine") == ["hi"]
    await mei.delete(conversation)
    assert await sources(mei, "fine quokka") == []


async def test_the_originals_are_found_after_compaction(office):
    mei, analyst = office.mei, office.analyst
    office.model.always(lambda _: say("They talked."))
    for message in ("hi", "The door code is 4711", "Thanks", "Bye", "/compact"):
        await mei.tells(analyst, message)

    office.model.will(call("memory_search", query="door code compact"))
    await mei.tells(analyst, "What was the door code?")

    assert re.findall(r"]\n(.*)", office.model.tool_results[-1]) == ["The door code is 4711"]


async def test_notes_are_found_by_meaning_and_each_is_embedded_once(office):
    mei, analyst, model = office.mei, office.analyst, office.model
    model.means_the_same("holiday", "annual leave")
    await add_embedding_model(office)
    note = "- Mei has 25 days of annual leave.\n- The printer is on floor two.\n"
    await analyst.gets_file(NOTE, note.encode())
    await analyst.gets_file("policy.txt", b"Files stay off the embedding model.")

    result = await searched(mei, analyst, "holiday")
    assert "annual leave" in result
    assert "printer" not in result

    await analyst.gets_file(NOTE, f"{note}- Parking is free.\n".encode())
    (hit,) = await mei.items(f"{analyst.volume}/notes/search", q="holiday")
    assert text(hit) == "Mei has 25 days of annual leave."
    sent = [text for batch in model.embedded for text in batch]
    assert [sum(word in text for text in sent) for word in ("annual leave", "Parking", "Files stay")] == [1, 1, 0]

    await analyst.gets_file(NOTE, b"- Nothing of that.", by=mei)
    assert await mei.items(f"{analyst.volume}/notes/search", q="holiday") == []
    assert "annual leave" in await recalled(office.manager, analyst, "Book a holiday")


async def test_keywords_still_work_while_the_embedding_model_is_down(office):
    await add_embedding_model(office)
    office.model.embedding_status = 400
    await office.analyst.gets_file(NOTE, b"- Acme wants invoices in euros.")

    assert "euros" in await recalled(office.mei, office.analyst, "Invoice Acme")
    tried = len(office.model.embedded)
    assert "euros" in await recalled(office.mei, office.analyst, "Invoice Acme again")

    assert len(office.model.embedded) == tried > 0
    assert "euros" in await searched(office.mei, office.analyst, "invoice")


async def test_among_many_common_words_the_passage_with_all_of_them_comes_first(office):
    laptop = await office.mei.hires("Laptop", host="desktop")
    words = ("budget review", "budget meeting", "review meeting")
    files = {f"{number:04}.txt": f"{words[number % 3]} {number}".encode() for number in range(1500)}
    files["0900.txt"] = b"A meeting to review the budget"
    await mirror(laptop, "Minutes", files)

    async def everything():
        found = await office.mei.get("/search", q="budget review meeting")
        return found["complete"] and found["items"]

    assert (await eventually(everything, seconds=60))[0]["source"] == "0900.txt"
    assert (await sources(office.mei, "budget"))[0] > "1400.txt"


async def test_lookups_use_the_index_under_the_applications_role(office):
    async with office.server.database() as connection, connection.transaction():
        await connection.execute("SET LOCAL ROLE staffroom_app; SET LOCAL enable_seqscan = off")
        await connection.execute("SELECT set_config('staffroom.tenant', $1, true)", office.id)
        plan = await connection.fetch("EXPLAIN SELECT passage_id FROM passage_keys")

    assert "Bitmap Index Scan on passage_keys_keys_idx" in str(list(map(tuple, plan)))


async def test_saving_warns_of_a_file_that_the_prompt_will_cut(office):
    long = "x" * 29_990 + "\r\nNever lie"

    saved = [await office.analyst.gets_file(path, long.encode()) for path in ("SOUL.md", "report.md", "skills/a.md")]
    fitting = await office.analyst.gets_file("soul.md", "魂".encode() * 20_000 + b"\n")

    assert "first 20,000 characters of SOUL.md, and not the last 10,000" in saved[0]["warning"]
    assert [saved[1]["warning"], saved[2]["warning"], fitting["warning"]] == [None] * 3
    assert await office.manager.reads(office.analyst.volume, "SOUL.md") == long.encode()
