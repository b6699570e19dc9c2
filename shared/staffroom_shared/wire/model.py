"""One model call, whether it goes straight to a provider or through the cloud's proxy."""

from typing import Any, Literal

from pydantic import Field

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.transcript import Outcome, ToolCall


class ModelRequest(Wire):
    """Messages and tools in the shape of OpenAI's chat completions."""

    messages: list[dict[str, Any]] = Field(min_length=1)
    tools: list[dict[str, Any]] = []


class Usage(Wire):
    input_tokens: int
    output_tokens: int
    estimated: bool = False


class TextDelta(Wire):
    kind: Literal["delta"] = "delta"
    text: str


class ModelReply(Wire):
    kind: Literal["reply"] = "reply"
    text: str
    calls: tuple[ToolCall, ...] = ()
    cut_off: bool = False
    usage: Usage


class ModelRefusal(Wire):
    kind: Literal["refusal"] = "refusal"
    outcome: Outcome
    code: str
    text: str
