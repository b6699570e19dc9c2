"""A laptop's model calls pass through the same meter as the cloud's, and provider keys never reach it."""

import asyncio
from collections.abc import AsyncIterator

from staffroom_shared.llm.model import ContextFull, Model, ModelError, OnText
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.model import ModelRefusal, ModelRequest, TextDelta

KEEP_ALIVE_SECONDS = 15


async def relay(model: Model, request: ModelRequest, watchers: OnText) -> AsyncIterator[str]:
    """Lines for the laptop. If it hangs up, the call is cancelled."""
    deltas: asyncio.Queue[Wire | None] = asyncio.Queue()

    def on_text(text: str) -> None:
        watchers(text)
        deltas.put_nowait(TextDelta(text=text))

    call = asyncio.create_task(model.reply(request, on_text))
    call.add_done_callback(lambda _: deltas.put_nowait(None))
    try:
        while True:
            try:
                delta = await asyncio.wait_for(deltas.get(), KEEP_ALIVE_SECONDS)
            except TimeoutError:
                yield "\n"
                continue
            if delta is None:
                break
            yield _line(delta)
        yield _line(call.result())
    except ModelError as error:
        room = error.room if isinstance(error, ContextFull) else None
        yield _line(ModelRefusal(outcome=error.outcome, code=error.code, text=str(error), room=room))
    finally:
        call.cancel()


def _line(value: Wire) -> str:
    return value.model_dump_json() + "\n"
