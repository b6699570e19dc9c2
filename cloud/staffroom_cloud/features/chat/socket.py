"""Live events for one signed-in person."""

import asyncio
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel
from starlette.status import WS_1013_TRY_AGAIN_LATER

from staffroom_cloud.features.audit.topics import activity_topic
from staffroom_cloud.features.identity.access import authenticate
from staffroom_cloud.kit.errors import DatabaseAway, Unauthorized
from staffroom_cloud.kit.http import AppKit
from staffroom_shared.wire.events import Ready

SIGNED_OUT = 4401
TOO_SLOW = 4408
MAX_BACKLOG = 10_000

router = APIRouter()


class _Greeting(BaseModel):
    token: str
    activity: bool = False
    """Whether to send `activity.changed`, which comes every second in a busy company."""


@router.websocket("/events")
async def events(socket: WebSocket, kit: AppKit) -> None:
    await socket.accept()
    outgoing: asyncio.Queue[str | int] = asyncio.Queue()

    def forward(event: str) -> None:
        if outgoing.qsize() <= MAX_BACKLOG:
            outgoing.put_nowait(event if outgoing.qsize() < MAX_BACKLOG else TOO_SLOW)

    with suppress(WebSocketDisconnect), ExitStack() as stack:
        try:
            greeting = _Greeting.model_validate_json(await asyncio.wait_for(socket.receive_text(), 10))
            async with kit.begin() as db:
                me = await authenticate(db, greeting.token)
        except (Unauthorized, TimeoutError, ValueError, KeyError):
            await socket.close(SIGNED_OUT, "Send a valid token first.")
            return
        except DatabaseAway:
            await socket.close(WS_1013_TRY_AGAIN_LATER)
            return
        stack.enter_context(kit.events.listen(me.person.id, forward))
        stack.enter_context(kit.events.listen(me.person.tenant_id, forward))
        if greeting.activity:
            stack.enter_context(kit.events.listen(activity_topic(me.person.tenant_id), forward))
        stack.enter_context(kit.events.listen(me.credential_id, lambda _: outgoing.put_nowait(SIGNED_OUT)))
        forward(Ready().model_dump_json())
        sending = asyncio.create_task(_send(socket, outgoing))
        stack.callback(sending.cancel)
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass


async def _send(socket: WebSocket, outgoing: asyncio.Queue[str | int]) -> None:
    """A number in the queue is a code to close with."""
    with suppress(WebSocketDisconnect):
        while isinstance(item := await outgoing.get(), str):
            await socket.send_text(item)
        await socket.close(item)
