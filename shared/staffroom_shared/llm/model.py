"""What the loop knows of a model."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import Outcome

CHARS_PER_TOKEN = 3
TOKENS_PER_IMAGE = 1500
TOKENS_PER_MESSAGE = 4
SHRINK = 0.7
"""What is left of a request that was refused as too large, although it seemed to fit."""
SILENCE_SECONDS = 300
"""How long a model may send nothing. Keep-alives do not count, and a local model can read a prompt for minutes."""

OnText = Callable[[str], None]
"""Gets a reply piece by piece. An empty piece takes back those before it: the reply starts over."""


class Model(Protocol):
    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        """Pass text on as it arrives. Raises `ModelError`."""


class ModelError(Exception):
    """No reply is to be had. Its text is advice for a person."""

    def __init__(
        self,
        code: str,
        text: str,
        *,
        outcome: Outcome = Outcome.FAILED,
        transient: bool = False,
        of_key: bool = False,
        wait: float | None = None,
        billed: bool = False,
    ) -> None:
        super().__init__(text)
        self.code = code
        self.outcome = outcome
        self.transient = transient
        self.of_key = of_key
        """Whether another key to the same model could do better."""
        self.wait = wait
        """For how many seconds the provider asked to be left alone."""
        self.billed = billed
        """Whether the provider had taken the request on."""


class ContextFull(ModelError):
    """The request does not fit. One for which `size_of` gives at most `room` should."""

    def __init__(self, room: int) -> None:
        super().__init__("context_full", "This does not fit in the model's context. Send less, or put it in a file.")
        self.room = room


def tokens_in(text: str) -> int:
    """On the high side for English and about right for Chinese, which is what deciding whether it fits needs."""
    return -(-len(text.encode(errors="replace")) // CHARS_PER_TOKEN)


def estimate_tokens(text: str) -> int:
    """What is charged where a provider reports no usage."""
    return -(-len(text) // CHARS_PER_TOKEN)


def size_of(request: ModelRequest, count: Callable[[str], int] = tokens_in) -> int:
    return sum(size_of_message(message, count) for message in request.messages) + count(json.dumps(request.tools))


def size_of_message(message: dict[str, Any], count: Callable[[str], int] = tokens_in) -> int:
    content = message.get("content") or ""
    parts = content if isinstance(content, list) else [{"text": content}]
    sizes = (count(str(part["text"])) if "text" in part else TOKENS_PER_IMAGE for part in parts)
    return TOKENS_PER_MESSAGE + sum(sizes) + count(str(message.get("tool_calls") or ""))


def estimate_usage(request: ModelRequest, output: str) -> Usage:
    return Usage(input_tokens=size_of(request, estimate_tokens), output_tokens=estimate_tokens(output), estimated=True)


def well_formed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no database or socket would take."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
