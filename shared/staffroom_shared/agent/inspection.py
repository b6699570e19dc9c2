"""What the model gets from a conversation, for a person to read."""

import json
from collections.abc import Iterator, Sequence
from typing import Literal

from staffroom_shared.agent import briefing, calls
from staffroom_shared.agent.context import Message, Source, snapshot_of, sourced_messages
from staffroom_shared.agent.window import Window
from staffroom_shared.llm.model import size_of_message, tokens_in
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.transcript import Entry


class Part(Wire):
    source: Source | Literal["tools"]
    name: str
    """Of a section of the system prompt."""
    text: str
    tokens: int
    """An estimate."""
    characters_cut: int = 0


def parts_of(entries: Sequence[Entry]) -> Iterator[Part]:
    window = Window.of(entries)
    current = window.sections
    for name, text in snapshot_of(window)[0].items():
        cut = briefing.characters_cut(current.get(name, text))
        yield Part(source="system", name=name, text=text, tokens=tokens_in(text), characters_cut=cut)
    for name in current.keys() - snapshot_of(window)[0].keys():
        if cut := briefing.characters_cut(current[name]):
            yield Part(source="system", name=name, text="", tokens=0, characters_cut=cut)
    functions = [spec["function"] for spec in calls.SPECS]
    names, tools = ", ".join(function["name"] for function in functions), json.dumps(functions, indent=1)
    yield Part(source="tools", name=names, text=tools, tokens=tokens_in(json.dumps(calls.SPECS)))
    for source, message in sourced_messages(window):
        if source != "system":
            text = _text(message)
            yield Part(source=source, name="", text=text, tokens=size_of_message(message))


def _text(message: Message) -> str:
    content = message["content"] or ""
    parts = [part.get("text", "[image]") for part in content] if isinstance(content, list) else [content]
    made = [f"{call['function']['name']}({call['function']['arguments']})" for call in message.get("tool_calls", ())]
    return "\n".join(filter(None, [*parts, *made]))
