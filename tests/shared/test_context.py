"""Whatever a transcript holds and wherever it ends, the next request is one that a strict provider takes."""

from datetime import UTC, datetime
from uuid import uuid4

from hypothesis import given
from hypothesis import strategies as st

from staffroom_shared.agent.context import NEVER_RAN, build_messages
from staffroom_shared.agent.window import Window
from staffroom_shared.wire.transcript import Briefed, Entry, Notice, Replied, Said, ToolCall, ToolResult
from tests.kit.model import objection

NAMES = st.sampled_from(["read_file", "3d.render", "", "x" * 90])
ARGUMENTS = st.sampled_from(["{}", '{"path": "a"}', '{"path": "cut of', "[]", "null", ""])


class Story:
    def __init__(self):
        self.entries = []
        self.run_id = uuid4()
        self.add(Briefed(sections={"system": "You are Analyst."}, snapshot=True))

    def add(self, body, run_id=None):
        self.entries.append(Entry(seq=len(self.entries), run_id=run_id or self.run_id, at=datetime.now(UTC), body=body))

    def hear(self):
        self.add(Said(text=f"message {len(self.entries)}", sender_name="Mei", local_time="now"), uuid4())


@st.composite
def stories(draw):
    """With messages that come in at any moment, and runs that are stopped between two results."""
    story = Story()

    def perhaps_hear():
        if draw(st.integers(0, 3)) == 0:
            story.hear()

    for _ in range(draw(st.integers(1, 3))):
        story.hear()
        if draw(st.booleans()):
            story.add(Briefed(sections={"memory.md": "New."}, snapshot=draw(st.booleans())))
        for _ in range(draw(st.integers(0, 3))):
            saw = Window.of(story.entries).newest_message
            perhaps_hear()
            made = draw(st.lists(st.tuples(NAMES, ARGUMENTS), max_size=3))
            calls = [ToolCall(provider_id=f"call_{at}", name=a, arguments=b) for at, (a, b) in enumerate(made)]
            story.add(Replied(text=draw(st.sampled_from(["", " ", "Well."])), calls=calls, saw=saw))
            finished = calls[: draw(st.integers(0, 4))]
            for call in finished:
                perhaps_hear()
                story.add(ToolResult(call_id=call.id, tool="read_file", arguments_hash="", status="done", text="Done."))
            if not calls or finished != calls:
                story.add(Notice(code="stopped", text="Stopped."))
                break
    return story.entries


def then_a_message(entries):
    said = Said(text="the newest", sender_name="Mei", local_time="now")
    return [*entries, Entry(seq=10**6, run_id=uuid4(), at=datetime.now(UTC), body=said)]


@given(stories())
def test_a_history_trimmed_anywhere_makes_a_valid_request(entries):
    for cut in range(len(entries) + 1):
        for kept in (entries[:cut], entries[cut:]):
            messages = build_messages(Window.of(then_a_message(kept)))

            assert objection({"model": "m", "messages": messages}) is None
            assert messages[-1]["content"].startswith("the newest")
            said = [entry.body.text for entry in kept if isinstance(entry.body, Said)]
            assert [m["content"].split("\n")[0] for m in messages if (m["content"] or "").startswith("message")] == said


def test_a_call_without_a_result_reads_as_interrupted():
    story = Story()
    story.hear()
    first, second = (ToolCall(provider_id=name, name="read_file", arguments="{}") for name in "ab")
    story.add(Replied(text="", calls=[first, second], saw=Window.of(story.entries).newest_message))
    story.add(ToolResult(call_id=first.id, tool="read_file", arguments_hash="", status="done", text="One."))

    messages = build_messages(Window.of(then_a_message(story.entries)))

    assert [message["content"] for message in messages if message["role"] == "tool"] == ["One.", NEVER_RAN]
