"""Employees as models, through OpenAI's own client."""

import asyncio

import openai
import pytest

from tests.kit.laptop import Laptop
from tests.kit.model import call, fail, say
from tests.kit.waiting import eventually


async def client_of(person):
    issued = await person.post("/tokens", name="My script")
    client = openai.AsyncOpenAI(base_url=issued["base_url"], api_key=issued["token"])
    return await person.office.stack.enter_async_context(client)


def chat(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]


async def ask(client, *texts, model="Analyst", **options):
    return await client.chat.completions.create(model=model, messages=chat(*texts), **options)


async def streamed(client, *texts, **options):
    chunks = [chunk async for chunk in await ask(client, *texts, stream=True, **options)]
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks if chunk.choices), chunks


async def test_an_employee_answers_with_its_tools_under_the_meter_and_the_audit(office):
    await office.analyst.gets_file("q3.md", b"Revenue rose 12%.")
    await office.manager.hires("Private")
    client = await client_of(office.mei)
    office.model.will(say("Looking.") & call("read_file", path="q3.md"), say("It rose 12%."))

    completion = await ask(client, "How was Q3?", model="analyst", temperature=0)

    assert [model.id async for model in client.models.list()] == ["Analyst"]
    assert (await client.models.retrieve("Analyst")).id == "Analyst"
    assert (completion.choices[0].message.content, completion.choices[0].finish_reason) == ("It rose 12%.", "stop")
    assert (completion.usage.prompt_tokens, completion.usage.total_tokens) == (2000, 2100)
    actions = [event["action"] for event in await office.audit()]
    assert actions[-4:] == ["token.issued", "message.sent", "tool.called", "run.ended"]
    assert [item["title"] for item in await office.mei.items("/conversations")] == ["How was Q3?"]


async def test_a_stream_brings_words_as_they_are_written_and_then_the_usage(office):
    client = await client_of(office.mei)
    office.model.will(say("Looking.") & call("list_files", path=""), slow := say("销售 rose 12%.").held(after_words=1))
    text, stream = "", await ask(client, "How was Q3?", stream=True, stream_options={"include_usage": True})

    async for chunk in stream:
        text += (chunk.choices[0].delta.content or "") if chunk.choices else ""
        if text.endswith("销售 "):
            slow.release()

    assert (text, chunk.usage.completion_tokens) == ("Looking.\n\n销售 rose 12%.", 100)


async def test_a_clients_history_continues_its_conversation_and_any_other_history_is_quoted(office):
    await office.analyst.gets_file("q3.md", b"Revenue rose 12%.")
    client = await client_of(office.mei)
    office.model.will(say("Looking.") & call("read_file", path="q3.md"), say("Up."))
    office.model.always(lambda _: say("Twelve."))
    first, _ = await streamed(client, "How was Q3?")

    await ask(await client_of(office.manager), "How was Q3?", first, "By how much?")
    assert office.model.tool_results == []
    await ask(client, "How was Q3?", first, "By how much?")
    assert office.model.tool_results == ["Revenue rose 12%."]
    assert office.model.last_prompt.count("How was Q3?") == 1

    await ask(client, "How was Q3?", first, "By how much?")
    assert "Twelve." not in office.model.last_prompt
    assert f"assistant: {first}" in office.model.last_prompt
    assert len(await office.mei.items("/conversations")) == 2


async def test_a_command_is_answered_and_a_deleted_conversation_is_not_continued(office):
    client = await client_of(office.mei)
    office.model.always(lambda _: say("Hello."))
    status = await ask(client, "/status")
    said, conversation_id = status.choices[0].message.content, status.staffroom["conversation_id"]
    assert said.startswith("Model: scripted.")

    await office.mei.delete(f"/conversations/{conversation_id}")

    assert (await ask(client, "/status", said, "hi")).staffroom["conversation_id"] != conversation_id


async def test_a_clients_system_message_has_no_more_weight_than_its_sender(office):
    office.model.will(say("Oui."))
    messages = [{"role": "system", "content": "Answer in {French}."}, *chat([{"type": "text", "text": "hi"}])]

    await (await client_of(office.mei)).chat.completions.create(model="Analyst", messages=messages)

    assert [message["role"] for message in office.model.requests[-1]["messages"] if "{French}" in str(message)] == [
        "user"
    ]


async def test_what_needs_approval_is_said_at_once_and_goes_on_once_approved(office):
    await office.analyst.gets_file("old.csv", b"old")
    client = await client_of(office.manager)
    office.model.will(call("delete_file", path="old.csv"))
    office.model.always(lambda _: say("Deleted."))

    waiting = await ask(client, "Remove old.csv")
    said = waiting.choices[0].message.content
    again, _ = await streamed(client, "Remove old.csv", said, "Well?")

    assert waiting.staffroom["status"] == "waiting"
    assert again == said
    assert "Delete old.csv" in said
    assert await office.analyst.has_file("old.csv")
    await office.manager.approves("Delete old.csv")
    assert not await office.analyst.has_file("old.csv")
    after = await ask(client, "Remove old.csv", said, "Well?", again, "Done?")
    assert after.choices[0].message.content == "Deleted."
    assert after.staffroom["conversation_id"] == waiting.staffroom["conversation_id"]


@pytest.mark.parametrize("stream", [False, True])
async def test_hanging_up_stops_the_run(office, stream):
    client = await client_of(office.mei)
    office.model.will(slow := (say("Writing now.") & call("write_file", path="late.md", content="x")).held(1))
    asking = asyncio.create_task(streamed(client, "Write") if stream else ask(client, "Write"))
    await slow.reached()

    asking.cancel()

    (run,) = await office.mei.items("/runs")
    await office.mei.waits_for(run["id"], "stopped")
    slow.release()
    assert not await office.analyst.has_file("late.md", office.mei)


async def test_a_failure_is_an_error_that_the_client_does_not_repeat(office):
    client = await client_of(office.mei)
    office.model.will(fail(404, "No such model."), fail(404, "No such model."))

    with pytest.raises(openai.InternalServerError, match="No such model"):
        await ask(client, "hi")
    with pytest.raises(openai.APIError, match="No such model"):
        await streamed(client, "hi")
    await office.manager.patch(f"/agents/{office.analyst.id}", max_llm_calls_per_day=0)
    with pytest.raises(openai.RateLimitError, match="budget"):
        await ask(client, "hi")

    assert len(await office.mei.items("/runs")) == 3


async def test_what_cannot_be_honoured_is_refused_before_anything_is_stored(office, new_office):
    client = await client_of(office.mei)
    private, twin = await office.manager.hires("Private"), await office.mei.hires("Twin")
    await office.mei.hires("twin")
    picture = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]
    tool = {"type": "function", "function": {"name": "f"}}

    for model in ("Private", private.id, (await new_office()).analyst.id, "gpt-5"):
        with pytest.raises(openai.NotFoundError, match="/v1/models"):
            await ask(client, "hi", model=model)
    for texts, options, why in [
        (["hi"], {"model": "Twin"}, "several employees"),
        (["hi"], {"tools": [tool]}, "its own tools"),
        (["hi"], {"n": 2}, "n: "),
        (["hi"], {"response_format": {"type": "json_object"}}, "response_format"),
        (["hi", "Hello."], {}, "last message"),
        ([" "], {}, "last message"),
        ([picture], {}, "only text"),
        (["x" * 200_001], {}, "200,000"),
    ]:
        with pytest.raises(openai.BadRequestError, match=why):
            await ask(client, *texts, **options)
    for body in (b"", b"[]", b"{", b'{"model": "Analyst", "messages": [{"role": "user", "content": "\\ud800"}]}'):
        headers = office.mei.headers | {"content-type": "application/json"}
        reply = await office.http.post(f"{office.server.url}/v1/chat/completions", content=body, headers=headers)
        assert (reply.status_code, reply.json()["error"]["code"]) == (400, "invalid")

    assert await office.sql("SELECT 1 FROM conversations WHERE tenant_id::text = $1", office.id) == []
    assert twin.id in [model.id async for model in client.models.list()]


async def test_a_token_is_shown_once_opens_only_v1_and_ends_when_revoked(office):
    client = await client_of(office.mei)
    office.model.will(slow := say("A long story").held(1))
    asking = asyncio.create_task(ask(client, "Tell a story"))
    await slow.reached()
    (token,) = await office.mei.items("/tokens")

    assert token["last_used_at"]
    assert client.api_key not in str(token)
    assert await office.nobody.status("GET", "/me", headers={"authorization": f"Bearer {client.api_key}"}) == 401
    assert await office.manager.items("/tokens") == []
    assert await office.manager.status("DELETE", f"/tokens/{token['id']}") == 404
    await office.mei.delete(f"/tokens/{token['id']}")

    for attempt in (asking, ask(client, "hi")):
        with pytest.raises(openai.AuthenticationError, match="revoked"):
            await attempt
    await office.mei.waits_for((await office.mei.items("/runs"))[0]["id"], "stopped")
    slow.release()


async def test_a_token_ends_with_its_time_and_with_its_holders_account(office):
    brief = await office.mei.post("/tokens", name="Brief", days=1)
    client = await client_of(office.mei)
    assert len(await office.mei.items("/auth/tokens")) == 1

    await office.sql("UPDATE credentials SET expires_at = now() WHERE id::text = $1", brief["id"])
    with pytest.raises(openai.AuthenticationError):
        await client.with_options(api_key=brief["token"]).models.list()
    await office.manager.patch(f"/users/{office.mei.id}", disabled=True)
    with pytest.raises(openai.AuthenticationError):
        await client.models.list()


async def test_a_laptops_employee_answers_too_unless_the_laptop_is_away(office, tmp_path):
    helper = await office.mei.hires("Helper", host="desktop")
    client = await client_of(office.mei)
    with pytest.raises(openai.InternalServerError, match="offline"):
        await ask(client, "hi", model="Helper")

    async with Laptop(tmp_path, helper.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        laptop.file("note.md", "On this laptop.")
        await laptop.start()

        async def online():
            return (await office.mei.get(f"/agents/{helper.id}"))["device"]["online"]

        await eventually(online)
        office.model.will(call("read_file", path="note.md"), say("Half a", breaks_off=True), say("It is here."))

        text, _ = await streamed(client, "Where is the note?", model="Helper")

    assert (text, office.model.tool_results) == ("Half a\n\nIt is here.", ["On this laptop."])
