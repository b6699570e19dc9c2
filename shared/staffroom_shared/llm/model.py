"""What the loop knows of a model."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import Outcome

CHARS_PER_TOKEN = 3
TOKENS_PER_IMAGE = 1500
TOKENS_PER_MESSAGE = 4

OnText = Callable[[str], None]


class Model(Protocol):
    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        """Pass text on as it arrives. Raises `ModelError`."""


class ModelError(Exception):
    """No reply is to be had. Its text is advice for a person."""

    def __init__(self, code: str, text: str, *, outcome: Outcome = Outcome.FAILED, transient: bool = False) -> None:
        super().__init__(text)
        self.code = code
        self.outcome = outcome
        self.transient = transient


class ContextFull(ModelError):
    """The request does not fit. One for which `size_of` gives at most `room` should."""

    def __init__(self, room: int) -> None:
        super().__init__("context_full", "This does not fit in the model's context. Send less, or put it in a file.")
        self.room = room


def tokens_in(text: str) -> int:
    """On the high side for English and about right for Chinese, which is what deciding whether it fits needs."""
    return -(-len(text.encode(errors="replace")) // CHARS_PER_TOKEN)


def size_of(request: ModelRequest) -> int:
    return sum(map(size_of_message, request.messages)) + tokens_in(json.dumps(request.tools))


def size_of_message(message: dict[str, Any]) -> int:
    content = message.get("content") or ""
    parts = content if isinstance(content, list) else [{"text": content}]
    sizes = (tokens_in(str(part["text"])) if "text" in part else TOKENS_PER_IMAGE for part in parts)
    return TOKENS_PER_MESSAGE + sum(sizes) + tokens_in(str(message.get("tool_calls") or ""))


def estimate_usage(request: ModelRequest, output: str) -> Usage:
    return Usage(
        input_tokens=len(request.model_dump_json()) // CHARS_PER_TOKEN,
        output_tokens=-(-len(output) // CHARS_PER_TOKEN),
        estimated=True,
    )
