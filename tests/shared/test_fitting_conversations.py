"""Whatever is said and read, and whatever is deleted, each request fits, is valid, and holds the newest message."""

import asyncio
from datetime import UTC, datetime
from uuid import uuid4

from hypothesis import given, settings
from hypothesis import strategies as st

from staffroom_shared.agent import calls, compaction
from staffroom_shared.agent.erasure import Erasure
from staffroom_shared.llm.model import ContextFull, ModelError, size_of
from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import Briefed, Entry, Said, ToolCall, ToolResult
from tests.kit.model import objection

FIXED = size_of(ModelRequest(messages=[{"role": "system", "content": "You are Analyst."}], tools=calls.SPECS))
WORDS = st.sampled_from(["word ", "预算", "🌏"]).flatmap(lambda word: st.integers(1, 200).map(word.__mul__))
ROUNDS = st.lists(st.lists(st.sampled_from([1, 300, 5000, 24_000]), min_size=1, max_size=3), max_size=5)
TURNS = st.lists(
    st.tuples(WORDS, ROUNDS, st.sampled_from([None, None, None, "new", "delete"])), min_size=1, max_size=12
)


class Desk:
    """A host that loads no more than the real ones do, and a model with little room."""

    parent = None

    def __init__(self, room, summarises):
        self.room, self.summarises = room, summarises
        self.stored, self.entries, self.seq = [], [], 0
        self.run_id = uuid4()
        self.next_calls = ()
        self.add(Briefed(sections={"system": "You are Analyst."}, snapshot=True))

    def add(self, body):
        self.seq += 1
        self.stored.append(Entry(seq=self.seq, run_id=self.run_id, at=datetime.now(UTC), body=body))
        self.entries.append(self.stored[-1])

    async def append(self, body):
        self.add(body)

    def hear(self, text, command=None):
        self.run_id = uuid4()
        self.add(Said(text=text, sender_name="Mei", local_time="now", command=command))
        start = next((e.body.start for e in reversed(self.stored) if e.body.kind == "compacted"), None)
        self.entries = self.stored[next((at for at, e in enumerate(self.stored) if e.run_id == start), 0) :]

    def on_text(self, text):
        pass

    async def reply(self, request, on_text):
        if size_of(request) > self.room:
            raise ContextFull(self.room)
        assert objection({"model": "m", "messages": request.messages}) is None
        usage = Usage(input_tokens=0, output_tokens=0)
        if not request.background:
            self.prompt = str(request.messages)
            return ModelReply(text="Well.", calls=self.next_calls, usage=usage)
        if not self.summarises:
            raise ModelError("model_busy", "No.")
        return ModelReply(text=request.messages[-1]["content"], usage=usage)


async def converse(desk, turns):
    gone = []
    said = []
    for number, (words, rounds, then) in enumerate(turns):
        desk.hear(f"<{number}> {words}")
        said.append((desk.run_id, f"<{number}>"))
        for sizes in [*rounds, []]:
            desk.next_calls = tuple(
                ToolCall(provider_id=f"c{at}", name="read_file", arguments="{}") for at in range(len(sizes))
            )
            desk.add(await compaction.reply_that_fits(desk, desk))
            assert f"<{number}> {words}" in desk.prompt
            assert "You are Analyst." in desk.prompt
            assert not any(mark in desk.prompt for mark in gone)
            for made, size in zip(desk.next_calls, sizes, strict=True):
                desk.add(
                    ToolResult(call_id=made.id, tool="read_file", arguments_hash="", status="done", text="x" * size)
                )
        if then == "new":
            desk.hear("/new", "new")
            await compaction.start_afresh(desk)
            gone += [mark for _, mark in said]
        elif then == "delete":
            run_id, mark = said.pop(len(said) // 2)
            desk.stored = list(Erasure.of_message(run_id, desk.stored).left)
            assert mark not in str(desk.stored)
            gone.append(mark)


@settings(max_examples=60)
@given(st.integers(1500, 6000), st.booleans(), TURNS)
def test_every_request_fits(free, summarises, turns):
    asyncio.run(converse(Desk(FIXED + free, summarises), turns))
