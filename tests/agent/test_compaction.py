"""A conversation goes on past the end of its model's context."""

from datetime import UTC, datetime

from staffroom_shared.llm.model import size_of
from staffroom_shared.wire.model import ModelRequest
from tests.kit.documents import picture
from tests.kit.model import call, fail, say, text_of

ROOM = 6000
CHATTER = "We went over the figures for the region once more. " * 30


def is_summary(messages):
    return "You keep the record" in messages[0]["content"]


def forgetful(messages):
    """Its summaries keep nothing that matters."""
    return say("## Notes\nMei prefers tables.\n## Summary\nThey talked.") if is_summary(messages) else say("Noted.")


def all_fit(model):
    return all(size_of(ModelRequest(messages=r["messages"], tools=r.get("tools", []))) <= ROOM for r in model.requests)


async def test_rules_and_open_tasks_outlast_three_compactions(clerk):
    await clerk.has_a_small_model()
    await clerk.gets_file("focus.md", "- [ ] renewal: Prepare the Acme renewal")
    clerk.model.always(forgetful)
    await clerk.hears("Hello. The code word is heliotrope.")
    await clerk.hears("One thing. Never email Acme without asking. 报价不要发给客户。")

    for _ in range(40):
        assert (await clerk.hears(CHATTER))["status"] == "answered"
        if (await clerk.notices()).count("summarised") == 3:
            break

    assert (await clerk.notices()).count("summarised") == 3
    prompt = clerk.model.last_prompt
    assert all(kept in prompt for kept in ("Mei: Never email Acme without asking.", "报价不要发给客户", "Acme renewal"))
    assert ("They talked." in prompt, "heliotrope" in prompt) == (True, False)
    assert all_fit(clerk.model)
    assert b"Mei prefers tables." in await clerk.file(f"memory/{datetime.now(UTC):%Y-%m-%d}.md")
    assert (await clerk.mei.transcript())[0] == ("user", "Hello. The code word is heliotrope.")
    context = await clerk.mei.get(f"{clerk.mei.conversation}/context")
    shown = [part["text"] for part in context["parts"] if part["source"] not in ("system", "tools")]
    assert shown == [*map(text_of, clerk.model.requests[-1]["messages"][1:]), "Noted."]
    assert (context["messages_left_out"] > 2, context["measured_tokens"]) == (True, 1000)

    before = clerk.model.requests[-1]["messages"]
    await clerk.hears("Thanks")
    assert clerk.model.requests[-1]["messages"][: len(before)] == before
    clerk.model.will(call("memory_search", query="code word"))
    await clerk.hears("What was it again?")
    assert "heliotrope" in clerk.model.tool_results[-1]


async def test_a_long_run_on_a_small_model_goes_on_although_no_summary_can_be_written(clerk):
    await clerk.has_a_small_model()
    await clerk.gets_file("big.txt", "A line of the ledger.\n" * 100_000)
    offsets = iter(range(0, 30_000, 1000))

    def reader(messages):
        if is_summary(messages):
            return fail(400, "No.")
        offset = next(offsets, None)
        return (
            say("Read it.") if offset is None else say(CHATTER[:400]) & call("read_file", path="big.txt", offset=offset)
        )

    clerk.model.always(reader)

    run = await clerk.hears("Go through big.txt")

    assert (run["status"], clerk.mei.last_reply) == ("answered", "Read it.")
    assert all_fit(clerk.model)
    assert "Go through big.txt" in clerk.model.last_prompt
    assert "A line of the ledger." in clerk.model.tool_results[-1]
    assert {"pruned", "abridged"} <= set(await clerk.notices())
    assert len(clerk.model.requests) < 45


async def test_a_large_result_goes_to_a_file_and_leaves_a_preview(clerk):
    await clerk.has_a_small_model()
    clerk.model.will(call("execute_code", language="python", code="print('ledger ' * 290_000, 'end')"), say("Done."))

    await clerk.hears("Print it")

    [result] = clerk.model.tool_results
    path = result.split("kept in ")[1].split(". A preview")[0]
    assert (len(result) < 4000, result.endswith("end"), all_fit(clerk.model)) == (True, True, True)
    assert (await clerk.file(path)).count(b"ledger") == 290_000


async def test_a_message_that_cannot_fit_says_so_and_does_not_spoil_the_next(in_the_cloud):
    clerk = in_the_cloud
    await clerk.has_a_small_model()
    clerk.model.always(forgetful)

    assert (await clerk.hears(CHATTER * 100))["status"] == "failed"
    assert (await clerk.notices(), clerk.model.requests) == (["context_full"], [])

    assert (await clerk.hears("Sorry. Hello"))["status"] == "answered"
    assert all_fit(clerk.model)
    assert len(clerk.model.requests) <= 9


async def test_a_provider_that_finds_the_request_too_long_gets_a_shorter_one(in_the_cloud):
    clerk = in_the_cloud
    clerk.model.always(forgetful)
    for _ in range(4):
        await clerk.hears(CHATTER * 4)
    clerk.model.will(fail(400, "This model's maximum context length is exceeded."))

    assert (await clerk.hears("And now?"))["status"] == "answered"
    assert await clerk.notices() == ["summarised"]


async def test_instructions_that_leave_no_room_are_named_as_the_cause(in_the_cloud):
    clerk = in_the_cloud
    await clerk.has_a_small_model()
    await clerk.gets_file("soul.md", "Be kind. " * 2000)

    await clerk.hears("hi")

    assert await clerk.notices() == ["briefing_too_long"]


async def test_the_prompt_takes_openclaws_names_and_the_context_view_shows_what_is_cut(clerk):
    for name in ("AGENTS.md", "User.MD", "IDENTITY.md", "TOOLS.md"):
        await clerk.gets_file(name, f"This is {name}.")
    await clerk.gets_file("MEMORY.md", "x" * 29_983 + "\nThe last rule.")
    relationship = {"agent_id": clerk.employee.id, "participant_id": clerk.office.manager.id, "kind": "manager"}
    await clerk.office.manager.post("/relationships", **relationship, description="Signs off budgets")
    clerk.model.always(forgetful)

    await clerk.hears("hi")

    prompt = clerk.model.last_prompt
    assert all(f"This is {name}." in prompt for name in ("AGENTS.md", "User.MD", "IDENTITY.md", "TOOLS.md"))
    assert "- Omar (person, manager): Signs off budgets" in prompt
    assert "The last rule" not in prompt
    parts = (await clerk.mei.get(f"{clerk.mei.conversation}/context"))["parts"]
    assert {part["name"]: part["characters_cut"] for part in parts if part["characters_cut"]} == {"MEMORY.md": 9998}


async def test_images_that_do_not_fit_are_left_out_one_by_one_and_the_model_is_told(in_the_cloud):
    clerk = in_the_cloud
    await clerk.has_a_small_model(vision=True)
    await clerk.employee.gets_file("photo.png", picture())
    looking = call("read_document", path="photo.png")
    clerk.model.will(looking & looking & looking & looking, say("Seen."))

    await clerk.hears("Look at these")

    shown = sum(part["type"] == "image_url" for part in clerk.model.requests[-1]["messages"][-1]["content"])
    told = ["cannot see it" in result for result in clerk.model.tool_results]
    assert (shown > 0, told) == (True, [False] * shown + [True] * (4 - shown))
    assert told[-1]
