"""The ways in which endpoints that call themselves compatible differ."""

import json

import httpx2
import pytest

from staffroom_shared.llm.compatible import CompatibleModel
from staffroom_shared.llm.model import ModelError
from staffroom_shared.llm.target import Target
from staffroom_shared.wire.model import ModelRequest

CALLS = [{"id": name, "function": {"name": "read_file", "arguments": json.dumps({"path": name})}} for name in "ab"]
MESSAGE = {"content": "Reading.", "tool_calls": CALLS}


def streamed(*events):
    lines = (f"data: {event if isinstance(event, str) else json.dumps({'choices': [event]})}\n\n" for event in events)
    return httpx2.Response(200, text="".join(lines), headers={"content-type": "text/event-stream"})


async def reply_to(response, on_text=lambda _: None):
    async with httpx2.AsyncClient(transport=httpx2.MockTransport(lambda _: response)) as http:
        model = CompatibleModel(Target("m", "http://model.invalid/v1"), http)
        return await model.reply(ModelRequest(messages=[{"role": "user", "content": "hi"}]), on_text)


@pytest.mark.parametrize(
    "response",
    [
        streamed({"delta": MESSAGE}, {"delta": {}, "finish_reason": "tool_calls"}, "[DONE]"),
        streamed({"delta": MESSAGE, "finish_reason": "tool_calls"}),
        streamed({"delta": MESSAGE}, "[DONE]"),
        httpx2.Response(200, json={"choices": [{"message": MESSAGE, "finish_reason": "tool_calls"}]}),
        httpx2.Response(200, json={"choices": [{"message": MESSAGE}]}),
    ],
)
async def test_each_form_of_a_whole_answer_is_the_same_reply(response):
    heard = []

    reply = await reply_to(response, heard.append)

    assert heard == [reply.text] == ["Reading."]
    assert [(call.provider_id, json.loads(call.arguments)["path"]) for call in reply.calls] == [("a", "a"), ("b", "b")]


@pytest.mark.parametrize(
    "response",
    [
        streamed({"delta": MESSAGE}),
        streamed("[DONE]"),
        httpx2.Response(200, json={"error": {"message": "No."}}),
        httpx2.Response(200, html="<p>Sign in to the hotel's network</p>"),
    ],
)
async def test_part_of_an_answer_is_never_taken_for_the_whole(response):
    with pytest.raises(ModelError, match="The model's answer"):
        await reply_to(response)
