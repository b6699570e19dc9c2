"""One model call, whether it goes straight to a provider or through the cloud's proxy."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.model_shapes import ChatMessage, ToolSpec
from staffroom_shared.wire.transcript import Outcome, Reasoning, ToolCall


class ModelRequest(Wire):
    """Messages and tools in the shape of OpenAI's chat completions.

    A user message may have `image_url` parts, and an assistant message a `reasoning` key that holds a `Reasoning`.
    Whoever knows which model is called decides what becomes of those.
    """

    messages: list[ChatMessage] = Field(min_length=1)
    tools: list[ToolSpec] = []
    background: bool = False
    """Work that nobody watches, such as a summary, which goes to the agent's cheaper model."""
    watched: bool = True
    """Whether the reply is shown while it is written."""
    model_id: UUID | None = None
    """The conversation's own choice among the company's models."""


class Usage(Wire):
    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    """The part of the input that came from the provider's prompt cache."""
    cache_written_tokens: int = 0
    """The part that went into it, where that costs extra."""
    estimated: bool = False


class TextDelta(Wire):
    kind: Literal["delta"] = "delta"
    text: str
    """Empty when the reply starts over."""


class ModelReply(Wire):
    kind: Literal["reply"] = "reply"
    text: str
    calls: tuple[ToolCall, ...] = ()
    cut_off: bool = False
    reasoning: Reasoning | None = None
    usage: Usage


class ModelRefusal(Wire):
    kind: Literal["refusal"] = "refusal"
    outcome: Outcome
    code: str
    text: str
    room: int | None = None
    """Set if the request was too large: how many tokens would fit."""
