"""The words that stand in for the turns that leave a conversation's context."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from staffroom_shared.agent.calls import unwrap
from staffroom_shared.llm.model import CHARS_PER_TOKEN, ContextFull, Model, ModelError, tokens_in
from staffroom_shared.wire.model import ModelRequest
from staffroom_shared.wire.transcript import Entry, Replied, Said, ToolResult

MAX_CALLS = 8
MAX_RULES = 40
STEP_CHARS = 400

_PROMPT = (files(__package__) / "prompts/summary.md").read_text("utf-8").strip()
_SENTENCE = re.compile(r"(?:[^\n.!?。！？]|[.!?](?=\S))+[.!?。！？]?")
_RULE = re.compile(
    r"\b(?:never|always|from now on|must|remember|(?<!I )(?<!we )(?:do not|don['’]t))\b"
    r"|不要|不得|不许|不准|不能|别再|禁止|必须|务必|一律|永远|始终|总是|以后|今后|记住",
    re.IGNORECASE,
)
_ANSWER = re.compile(r"#+ *Notes\b(.*?)^#+ *Summary\b(.*)", re.IGNORECASE | re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Digest:
    summary: str
    notes: str = ""
    abridged: bool = False


def rules_in(earlier: Sequence[str], entries: Sequence[Entry], tokens: int) -> tuple[str, ...]:
    """Sentences that lay something down are carried by code, because no summary can be relied on to keep them."""
    said = (entry.body for entry in entries if isinstance(entry.body, Said) and not entry.body.command)
    found = (
        f"{message.sender_name}: {sentence.strip()}"
        for message in said
        for sentence in _SENTENCE.findall(
            message.text if len(message.text) < 4000 else f"{message.text[:2000]}\n{message.text[-2000:]}"
        )
        if len(sentence) < STEP_CHARS and _RULE.search(sentence)
    )
    rules = list(dict.fromkeys([*earlier, *found]))
    while len(rules) > MAX_RULES or tokens_in("\n- ".join(rules)) > tokens:
        # The first are the ground rules, and the last the most likely to hold.
        del rules[len(rules) // 2]
    return tuple(rules)


@dataclass
class Summariser:
    model: Model
    room: int
    tokens: int
    """How long the summary may be."""
    focus: str = ""

    async def digest(self, earlier: str, entries: Sequence[Entry]) -> Digest:
        """Never fails: without a model, the people's own words are kept as far as they fit."""
        summary, notes, left = earlier, [], "\n".join(_lines(entries))
        for calls_left in range(MAX_CALLS, 0, -1):
            space = max(self.room - tokens_in(_PROMPT + self.focus + summary) - 100, self.room // 4)
            left = _without_middle(left, space * calls_left)
            part = _head(left, space)
            try:
                answer = await self._ask(summary, part)
            except ContextFull as full:
                self.room = full.room
                continue
            except ModelError:
                break
            if not answer.summary:
                break
            summary, left = _head(answer.summary, self.tokens), left.removeprefix(part)
            notes.append(answer.notes)
            if not left:
                return Digest(summary, "\n".join(filter(None, notes)))
        spoken = (f"{e.body.sender_name}: {e.body.text[:STEP_CHARS]}" for e in entries if isinstance(e.body, Said))
        return Digest(_without_middle("\n".join([summary, *spoken]).strip(), self.tokens), abridged=True)

    async def _ask(self, summary: str, part: str) -> Digest:
        focus = f"\n\nThe person asks you to keep above all: {self.focus}" if self.focus else ""
        messages = [
            {"role": "system", "content": _PROMPT.format(words=self.tokens // 3) + focus},
            {"role": "user", "content": f"The record so far:\n{summary or '(none)'}\n\nThe next part:\n{part}"},
        ]
        reply = await self.model.reply(ModelRequest(messages=messages, background=True, watched=False), lambda _: None)
        parts = _ANSWER.search(reply.text)
        return Digest(parts[2].strip(), parts[1].strip()) if parts else Digest(reply.text.strip())


def _lines(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        match entry.body:
            case Said(text=text, sender_name=name, command=None):
                yield f"{name}: {text}"
            case Replied(text=text, calls=calls):
                yield from [f"Employee: {text}"] if text.strip() else []
                yield from (f"Employee called {' '.join(unwrap(call))[:STEP_CHARS]}" for call in calls)
            case ToolResult(text=text, tool=tool, status=status):
                yield f"Result of {tool} ({status}): {text[:STEP_CHARS]}"


def _head(text: str, tokens: int) -> str:
    return text.encode()[: tokens * CHARS_PER_TOKEN].decode(errors="ignore")


def _without_middle(text: str, tokens: int) -> str:
    if tokens_in(text) <= tokens:
        return text
    half = max(tokens // 2 - 10, 0)
    return f"{_head(text, half)}\n[…]\n{_head(text[::-1], half)[::-1]}"
