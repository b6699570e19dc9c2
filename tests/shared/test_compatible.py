"""The ways in which endpoints that call themselves compatible differ."""

import asyncio
import json
import time
from dataclasses import replace
from email.utils import formatdate
from itertools import pairwise

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_shared.llm.compatible import CompatibleModel
from staffroom_shared.llm.draft import Chunk, Draft
from staffroom_shared.llm.fitting import fit
from staffroom_shared.llm.model import ModelError
from staffroom_shared.llm.target import Target
from staffroom_shared.wire.model import ModelRequest

TARGET = Target("m", "http://model.invalid/v1", api_key="sk-secret-key", origin="here")
HI = ModelRequest(messages=[{"role": "user", "content": "hi"}])
CALLS = [{"id": name, "function": {"name": "read_file", "arguments": json.dumps({"path": name})}} for name in "ab"]
MESSAGE = {"content": "Reading.", "tool_calls": CALLS}


def streamed(*events):
    lines = (f"data: {event if isinstance(event, str) else json.dumps({'choices': [event]})}\n\n" for event in events)
    return httpx2.Response(200, text="".join(lines), headers={"content-type": "text/event-stream"})


async def reply_to(response, on_text=lambda _: None):
    async with httpx2.AsyncClient(transport=httpx2.MockTransport(lambda _: response)) as http:
        model = CompatibleModel(TARGET, http)
        return await model.reply(HI, on_text)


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


def sent_back(reply, target=TARGET):
    calls = [
        {"id": c.provider_id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
        for c in reply.calls
    ]
    message = {
        "role": "assistant",
        "content": reply.text,
        "tool_calls": calls,
        "reasoning": reply.reasoning.model_dump(),
    }
    return fit(ModelRequest(messages=[message]).messages, target)[0]


def piece(arguments, name=None, **rest):
    return {"delta": {"tool_calls": [{"function": {"name": name, "arguments": arguments}} | rest]}}


@pytest.mark.parametrize(
    "pieces",
    [
        [piece('{"n": 1}', "f", index=0, id="a"), piece("", "g", index=0, id="b")],
        [piece('{"n": 1}', "f", index=0), piece("{}", "g", index=0)],
        [piece({"n": 1}, "f"), piece(None, "g")],
        [piece('{"n"', "f", index=0, id="a"), piece(" ", "g", index=1, id="a"), piece(": 1}", "f", index=0, id="")],
    ],
)
async def test_calls_are_kept_apart_however_they_are_numbered(pieces):
    reply = await reply_to(streamed(*pieces, "[DONE]"))

    assert [(call.name, call.arguments) for call in reply.calls] == [("f", '{"n": 1}'), ("g", "{}")]
    assert len({call.provider_id for call in reply.calls}) == 2


async def test_signatures_go_back_unchanged_and_to_nobody_else():
    signature = {"google": {"thought_signature": "c2ln"}}
    block = {"type": "reasoning.text", "index": 0}
    thoughts = [block | {"text": "One, "}, block | {"text": "two."}, block | {"signature": "abc"}]
    deltas = [{"delta": {"reasoning_content": "", "reasoning_details": [thought]}} for thought in thoughts]

    reply = await reply_to(streamed(*deltas, piece("{}", "f", id="a", extra_content=signature), "[DONE]"))

    own = sent_back(reply)
    assert (own["reasoning_content"], own["tool_calls"][0]["extra_content"]) == ("", signature)
    assert own["reasoning_details"] == [block | {"text": "One, two.", "signature": "abc"}]
    other = sent_back(reply, replace(TARGET, origin="elsewhere"))
    assert (set(other), set(other["tool_calls"][0])) == ({"role", "content", "tool_calls"}, {"id", "type", "function"})
    assert sent_back(reply, replace(TARGET, origin="elsewhere", demands_reasoning=True))["reasoning_content"] == " "


@given(
    st.sampled_from(["", "<think>a < b</think>", "\n<think>\n</think>\n\n"]),
    st.sampled_from(["Yes.", "<b>Yes</b>", "<th", "Write <think> and </think> around it."]),
    st.sets(st.integers(0, 60)),
)
def test_a_leading_thought_is_kept_from_the_reader_wherever_the_chunks_are_cut(thought, words, cuts):
    whole, edges, draft = thought + words, [0, *sorted(cuts), 999], Draft(finish_reason="stop")

    async def chunks():
        for start, end in pairwise(edges):
            yield Chunk.model_validate({"choices": [{"delta": {"content": whole[start:end]}}]})

    asyncio.run(draft.take(chunks(), lambda _: None))
    reply = draft.finish(HI, "here")

    assert reply.text == words
    assert sent_back(reply)["content"] == whole if thought else reply.reasoning is None


async def test_usage_on_a_last_chunk_that_has_choices_counts():
    usage = {"prompt_tokens": 7, "completion_tokens": 2, "cached_tokens": 5}
    last = {"delta": {"content": "Hi"}, "finish_reason": "stop"}

    for ending in (json.dumps({"choices": [last], "usage": usage}), last | {"usage": usage}):
        counted = (await reply_to(streamed(ending))).usage
        assert (counted.input_tokens, counted.cached_tokens, counted.output_tokens, counted.estimated) == (
            7,
            5,
            2,
            False,
        )


def slowly(line, minutes, ending=""):
    """One line a minute, by a clock that it moves itself."""
    loop = asyncio.get_running_loop()
    real, passed = loop.time, []
    loop.time = lambda: real() + sum(passed)

    async def body():
        for _ in range(minutes):
            passed.append(60)
            await asyncio.sleep(0.001)
            yield f"{line}\n\n".encode()
        yield ending.encode()

    return httpx2.Response(200, content=body(), headers={"content-type": "text/event-stream"}), passed


@pytest.mark.parametrize(
    "line", [": keep-alive", 'data: {"choices": []}', 'data: {"choices": [{"delta": {"content": ""}}]}']
)
async def test_keep_alives_alone_time_out(line):
    response, passed = slowly(line, minutes=60)

    with pytest.raises(ModelError, match="stopped answering"):
        await reply_to(response)
    assert sum(passed) == 300


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
async def test_a_model_may_think_for_as_long_as_it_shows_progress(field):
    answer = streamed({"delta": {"content": "42"}, "finish_reason": "stop"}).text
    response, _ = slowly(f"data: {json.dumps({'choices': [{'delta': {field: 'Hm.'}}]})}", minutes=20, ending=answer)

    assert (await reply_to(response)).text == "42"


@pytest.mark.parametrize(
    ("status", "message", "code"),
    [
        (400, "prompt is too long: 210000 tokens > 200000 maximum", "context_full"),
        (400, "The input token count (1200000) exceeds the maximum number of tokens allowed", "context_full"),
        (400, "the request exceeds the available context size", "context_full"),
        (400, "Range of input length should be [1, 30720]", "context_full"),
        (413, "Request Entity Too Large", "context_full"),
        (400, "max_tokens exceeds the maximum for this model", "model_refused"),
        (400, "image exceeds 5 MB maximum", "model_refused"),
        (429, "Request too large for this minute's tokens", "model_busy"),
        (529, "Overloaded, with sk-secret-key", "model_busy"),
        (429, "insufficient_quota", "model_credit"),
        (400, "Your credit balance is too low", "model_credit"),
        (429, "余额不足或无可用资源包", "model_credit"),
        (400, "API key not valid.", "model_key"),
    ],
)
async def test_refusals_are_told_apart(status, message, code):
    with pytest.raises(ModelError) as refusal:
        await reply_to(httpx2.Response(status, json={"error": {"message": message}}))

    assert refusal.value.code == code
    assert TARGET.api_key not in str(refusal.value)


async def test_each_way_of_asking_for_a_pause_is_understood():
    async def wait(headers, **body):
        with pytest.raises(ModelError) as refusal:
            await reply_to(httpx2.Response(429, headers=headers, json={"error": body}))
        return refusal.value.wait

    assert await wait({"retry-after": "90"}) == 90
    assert await wait({"retry-after": "2", "retry-after-ms": "1500"}) == 1.5
    assert 60 < await wait({"retry-after": formatdate(time.time() + 90, usegmt=True)}) <= 90
    assert await wait({}, details=[{"retryDelay": "38s"}]) == 38
    assert [await wait({"retry-after": odd}) for odd in ("soon", "-1", "nan", "1e99")] == [None, 0, 0, 86400]
