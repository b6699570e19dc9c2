"""The model, as a laptop reaches it: through the cloud, which meters the call and holds the provider's key."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from http import HTTPStatus
from uuid import UUID

from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errors import Refused, Unreachable
from staffroom_desktop.engine.store import RunOver
from staffroom_shared.llm.model import SHRINK, ContextFull, ModelError, OnText, size_of
from staffroom_shared.wire.laptop import PROXY_LINE, ProxyRequest
from staffroom_shared.wire.model import ModelRefusal, ModelReply, ModelRequest, TextDelta

RETRY_PAUSES = (0.5, 1, 2, 4, 8)


@dataclass(frozen=True)
class ProxyModel:
    cloud: Cloud
    run_id: UUID
    online: asyncio.Event
    on_retry: Callable[[], None]

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        """Waits for as long as the laptop is offline. Tries are counted, because one that broke off was paid for."""
        for pause in RETRY_PAUSES:
            await self.online.wait()
            try:
                if reply := await self._attempt(request, on_text):
                    return reply
            except Unreachable:
                pass
            except Refused as refusal:
                if refusal.code == "run_over":
                    raise RunOver from refusal
                if refusal.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                    raise ContextFull(int(size_of(request) * SHRINK)) from refusal
                if refusal.status != HTTPStatus.UNAUTHORIZED:
                    raise ModelError(refusal.code, str(refusal)) from refusal
            self.on_retry()
            await asyncio.sleep(pause)
        raise ModelError("link_unsteady", "The connection to the server kept breaking. Send the message again.")

    async def _attempt(self, request: ModelRequest, on_text: OnText) -> ModelReply | None:
        reply = None
        body = ProxyRequest.model_construct(run_id=self.run_id, request=request)
        # Read to the end, so that the connection can be used again.
        async with aclosing(self.cloud.lines("/model", body)) as lines:
            async for line in lines:
                match PROXY_LINE.validate_json(line):
                    case TextDelta(text=text):
                        on_text(text)
                    case ModelRefusal(room=int(room)):
                        raise ContextFull(room)
                    case ModelRefusal(code=code, text=text, outcome=outcome):
                        raise ModelError(code, text, outcome=outcome)
                    case ModelReply() as whole:
                        reply = whole
        return reply
