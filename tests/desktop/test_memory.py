"""Notes, recall and search on a laptop."""

import asyncio
import re

from tests.kit.memory import APPROVED, CHINESE_QUERIES, add_embedding_model, recalled, searched
from tests.kit.model import call, say, text_of

NOTE = "memory/2026-01-05.md"


async def test_search_and_recall_follow_the_folder_and_the_chats(office, assistant, laptop):
    mei = office.mei
    for path in ("MEMORY.md", NOTE, "docs/plan.txt"):
        laptop.file(path, APPROVED)
    (laptop.folder / "outside.txt").write_text(f"{APPROVED} outside")
    laptop.file("link.txt").symlink_to(laptop.folder / "outside.txt")
    office.model.will(say("Fine."), say("Noted."))
    await mei.tells(assistant, "hi")
    said = await mei.tells(assistant, APPROVED)
    conversation = mei.conversation

    for result in await searched(mei, assistant, *CHINESE_QUERIES):
        places = re.findall(rf"\[([^:,]+).*]\n{APPROVED}", result)
        assert sorted(places) == ["MEMORY.md", "Mei", "docs/plan.txt", NOTE]
    assert re.findall(r"\[(.*):", await recalled(mei, assistant, "预算批了吗")) == [NOTE]

    laptop.file(NOTE, "- Acme wants invoices in euros.")
    laptop.file("docs/plan.txt").unlink()
    await mei.delete(f"{conversation}/messages/{said['id']}")
    assert "euros" in await recalled(mei, assistant, "Send Acme its invoice")
    assert re.findall(r"\[([^:,]+)", await searched(mei, assistant, "华东")) == ["MEMORY.md"]


async def test_notes_are_added_at_once_found_by_meaning_and_kept_from_guests(office, assistant, laptop):
    mei, guest, model = office.mei, office.manager, office.model
    model.means_the_same("holiday", "annual leave")
    await add_embedding_model(office)
    facts = ["Fact: annual leave is 25 days", "Fact: the printer jams", "Fact: parking is free"]
    model.always(
        lambda messages: (
            call("remember", fact=re.search("Fact: .*", text_of(messages[-1]))[0])
            if messages[-1]["role"] == "user"
            else say("Noted.")
        )
    )
    chats = [(await mei.post("/conversations", agent_id=assistant.id))["id"] for _ in facts]
    runs = await asyncio.gather(
        *(mei.post(f"/conversations/{chat}/messages", text=fact) for chat, fact in zip(chats, facts, strict=True))
    )
    await asyncio.gather(*(mei.waits_for(run["id"], "answered") for run in runs))

    (note,) = laptop.file("memory").iterdir()
    assert sorted(re.findall("- (.*)", note.read_text())) == sorted(facts)
    assert re.findall("- (.*)", await searched(mei, assistant, "holiday")) == facts[:1]
    assert re.findall("- (.*)", await recalled(mei, assistant, "Book a holiday")) == facts[:1]

    assert await recalled(guest, assistant, "Does the printer jam on holiday?") == ""
    model.will(call("memory_search", query="printer holiday"), say("No."))
    run = await guest.tells(assistant, "Look it up")
    if run["status"] == "waiting":
        await mei.approves("Search memory for printer holiday")
    assert re.findall(r"]\n(.*)", model.tool_results[-1]) == ["Does the printer jam on holiday?"]
    assert "Does the printer" not in await searched(mei, assistant, "printer")
