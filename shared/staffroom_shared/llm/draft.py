"""A streamed reply, put together from chunks in the shape of OpenAI's chat completions."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from pydantic import AliasChoices, AliasPath, BaseModel, Field

from staffroom_shared.llm import failures
from staffroom_shared.llm.model import SILENCE_SECONDS, ModelError, OnText, estimate_usage, well_formed
from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import Reasoning, ToolCall

_OPEN, _CLOSE = "<think>", "</think>"


class _FunctionDelta(BaseModel):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None


class _CallDelta(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _FunctionDelta = _FunctionDelta()
    extra_content: dict[str, Any] | None = None
    """Gemini's thought signature, at its compatible endpoint."""
    provider_specific_fields: dict[str, Any] | None = None
    """The same, from litellm."""


class _Delta(BaseModel):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[_CallDelta] | None = None
    reasoning_content: str | None = None
    reasoning: object = None
    reasoning_details: list[dict[str, Any]] | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0, le=10**9)
    completion_tokens: int | None = Field(default=None, ge=0, le=10**9)
    cached: int | None = Field(
        default=None,
        validation_alias=AliasChoices(
            AliasPath("prompt_tokens_details", "cached_tokens"), "prompt_cache_hit_tokens", "cached_tokens"
        ),
    )
    written: int | None = Field(
        default=None,
        validation_alias=AliasChoices(
            "cache_creation_input_tokens", AliasPath("prompt_tokens_details", "cache_write_tokens")
        ),
    )


class _Choice(BaseModel):
    delta: _Delta | None = Field(default=None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None
    usage: _Usage | None = None
    """Where Kimi puts it."""


class Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None

    @property
    def is_progress(self) -> bool:
        """Some gateways keep a connection alive with chunks that hold nothing."""
        return any(choice.delta and any(vars(choice.delta).values()) for choice in self.choices or ())


@dataclass
class _DraftCall:
    index: int | None
    id: str
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    extras: dict[str, Any] = field(default_factory=dict)


class _InlineThought:
    """Takes off the <think> block with which some models begin their text."""

    def __init__(self) -> None:
        self.held = ""
        self._closed = False
        self._over = False

    def sift(self, text: str) -> str:
        if self._over:
            return text
        if self._closed:
            words = text.lstrip()
            self.held += text.removesuffix(words)
            self._over = bool(words)
            return words
        searched = max(0, len(self.held) - len(_CLOSE))
        self.held += text
        if not _OPEN.startswith(self.held[:100].lstrip()[: len(_OPEN)]):
            self._over, text, self.held = True, self.held, ""
            return text
        if (end := self.held.find(_CLOSE, searched)) < 0:
            return ""
        self._closed, self.held, text = True, self.held[: end + len(_CLOSE)], self.held[end + len(_CLOSE) :]
        return self.sift(text)


@dataclass
class Draft:
    """A reply as far as it has arrived."""

    text: list[str] = field(default_factory=list)
    calls: list[_DraftCall] = field(default_factory=list)
    finish_reason: str | None = None
    usage: Usage | None = None
    returned: dict[str, Any] = field(default_factory=dict)
    """Fields of the assistant's message that its provider wants back."""
    _thoughts: list[str] = field(default_factory=list)
    _inline: _InlineThought = field(default_factory=_InlineThought)

    async def take(self, chunks: AsyncIterator[Chunk], on_text: OnText) -> None:
        """For as long as the model makes progress, be that only in thought."""
        try:
            async with asyncio.timeout(SILENCE_SECONDS) as silence:
                async for chunk in chunks:
                    if chunk.is_progress:
                        silence.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)
                    if text := self._add(chunk):
                        on_text(text)
        except TimeoutError as cause:
            raise failures.silent() from cause

    def _add(self, chunk: Chunk) -> str:
        """The text that is new."""
        choice = chunk.choices[0] if chunk.choices else _Choice()
        self._count(chunk.usage or choice.usage)
        self.finish_reason = choice.finish_reason or self.finish_reason
        if not (delta := choice.delta):
            return ""
        for part in delta.tool_calls or ():
            self._add_to_call(part)
        if delta.reasoning_content is not None:
            self._thoughts.append(delta.reasoning_content)
        for detail in delta.reasoning_details or ():
            self._add_detail(detail)
        if text := self._inline.sift(delta.content or delta.refusal or ""):
            self.text.append(text)
        return well_formed(text)

    def _count(self, usage: _Usage | None) -> None:
        if usage and usage.prompt_tokens is not None:
            cached = min(max(0, usage.cached or 0), usage.prompt_tokens)
            self.usage = Usage(
                input_tokens=usage.prompt_tokens,
                output_tokens=usage.completion_tokens or 0,
                cached_tokens=cached,
                cache_written_tokens=min(max(0, usage.written or 0), usage.prompt_tokens - cached),
            )

    def _add_to_call(self, part: _CallDelta) -> None:
        call = next((call for call in reversed(self.calls) if call.index == part.index), None)
        # Some providers give every call the same index, and tell them apart by id or by a second name.
        if call is None or (part.function.name and (part.id != call.id if part.id else _is_whole(call))):
            taken = not part.id or any(call.id == part.id for call in self.calls)
            call = _DraftCall(part.index, f"call_{uuid4().hex[:24]}" if taken else str(part.id))
            self.calls.append(call)
        call.name = call.name or part.function.name or ""
        arguments = part.function.arguments
        call.arguments.append(json.dumps(arguments) if isinstance(arguments, dict) else arguments or "")
        if part.extra_content or part.provider_specific_fields:
            call.extras |= part.model_dump(include={"extra_content", "provider_specific_fields"}, exclude_none=True)

    def _add_detail(self, part: dict[str, Any]) -> None:
        """OpenRouter streams one block in pieces, and its signature covers the whole."""
        details = self.returned.setdefault("reasoning_details", [])
        last = details[-1] if details else {}
        words = next((name for name in ("text", "summary") if name in last), None)
        if words and all(last.get(name) == part.get(name) for name in ("type", "index")):
            last |= {name: value for name, value in part.items() if value} | {
                words: f"{last[words] or ''}{part.get(words) or ''}"
            }
        else:
            details.append(part)

    def finish(self, request: ModelRequest, origin: str) -> ModelReply:
        if self.finish_reason in (None, "error"):
            if self.text or self.calls or self._thoughts or self._inline.held or self.returned:
                raise failures.broke_off()
            raise ModelError("model_broke_off", "The model's answer was not a stream of chat completions.")
        if self.finish_reason == "content_filter":
            raise ModelError("model_filtered", "The model's provider withheld its answer.", billed=True)
        if _OPEN not in self._inline.held:
            self.text.append(self._inline.held)
        text = well_formed("".join(self.text))
        calls = tuple(
            ToolCall(
                provider_id=well_formed(call.id),
                name=well_formed(call.name),
                arguments=well_formed("".join(call.arguments)).strip() or "{}",
            )
            for call in self.calls
        )
        written = "".join((text, *self._thoughts, self._inline.held, *(call.arguments for call in calls)))
        return ModelReply(
            text=text,
            calls=calls,
            cut_off=self.finish_reason == "length",
            reasoning=self._reasoning(origin),
            usage=self.usage or estimate_usage(request, written),
        )

    def _reasoning(self, origin: str) -> Reasoning | None:
        thoughts = {"reasoning_content": "".join(self._thoughts)} if self._thoughts else {}
        state = {
            "message": thoughts | self.returned,
            "calls": {call.id: call.extras for call in self.calls if call.extras},
            "inline": self._inline.held if _CLOSE in self._inline.held else "",
        }
        kept = {name: value for name, value in state.items() if value}
        if not kept:
            return None
        return Reasoning(origin=origin, state=json.loads(well_formed(json.dumps(kept, ensure_ascii=False))))


def _is_whole(call: _DraftCall) -> bool:
    try:
        return isinstance(json.loads("".join(call.arguments)), dict)
    except (ValueError, RecursionError):
        return False
