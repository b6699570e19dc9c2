"""What the loop knows of a model."""

from collections.abc import Callable
from typing import Protocol

from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import Outcome

CHARS_PER_TOKEN = 3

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


def estimate_usage(request: ModelRequest, output: str) -> Usage:
    return Usage(
        input_tokens=len(request.model_dump_json()) // CHARS_PER_TOKEN,
        output_tokens=-(-len(output) // CHARS_PER_TOKEN),
        estimated=True,
    )
