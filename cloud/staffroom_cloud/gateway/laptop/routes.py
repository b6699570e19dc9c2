"""What only the desktop app calls."""

import asyncio
from functools import partial
from uuid import UUID

from fastapi import APIRouter, Request
from fastapi.responses import Response, StreamingResponse
from starlette.requests import ClientDisconnect

from staffroom_cloud.features.approvals import service as approvals
from staffroom_cloud.features.approvals.tables import Approval, Route
from staffroom_cloud.features.conversations.stream import TextStream
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.gateway.access import Key, Laptop
from staffroom_cloud.gateway.laptop import errands, proxy, service
from staffroom_cloud.gateway.longpoll import long_poll
from staffroom_cloud.kit.http import AppKit, hang_up
from staffroom_cloud.runner.model import staffing
from staffroom_shared.llm.model import OnText
from staffroom_shared.wire import laptop as wire
from staffroom_shared.wire.errand import ErrandCall

router = APIRouter(prefix="/laptop", tags=["laptop"])


@router.get("/badge")
async def get_badge(caller: Laptop) -> wire.Badge:
    """Whom a key belongs to. Unlike hello, this takes nothing over."""
    return service.badge_of(caller)


@router.post("/key")
async def swap_key(caller: Laptop) -> wire.OwnKey:
    """A key that only this laptop knows, for the one that passed through an admin's hands and perhaps a chat."""
    return await service.swap_key(caller)


@router.delete("/other-keys", status_code=204)
async def retire_other_keys(caller: Laptop) -> None:
    """Hello does this too."""
    await service.retire_other_keys(caller)


@router.post("/hello")
async def say_hello(body: wire.Hello, caller: Laptop) -> wire.Welcome:
    return await service.hello(caller, body)


@router.post("/poll")
async def poll_as_laptop(body: wire.LaptopPoll, request: Request, key: Key, kit: AppKit) -> wire.LaptopNews:
    return await long_poll(kit, request, key, body.wait, partial(service.look, body))


@router.post("/report")
async def report_progress(body: wire.Progress, caller: Laptop) -> wire.Receipt:
    return await service.progress(caller, body)


@router.post("/approvals/{approval_id}/decision")
async def decide_on_laptop(approval_id: UUID, body: wire.Decision, caller: Laptop) -> wire.Answered:
    """As the owner, and only for what this laptop's agent asked."""
    only = (Run.agent_id == caller.agent.id, Approval.route == Route.LAPTOP, Approval.agreed_by.is_(None))
    return wire.Answered(decided=await approvals.decide(caller.db, await caller.owner(), approval_id, body, *only))


@router.post("/model", response_class=StreamingResponse)
async def call_model(body: wire.ProxyRequest, caller: Laptop) -> StreamingResponse:
    run = await service.live_run(caller, body.run_id)
    _, _, model = await staffing(caller.db, run)
    watchers: OnText = TextStream(caller.db.kit.events, run) if body.request.watched else lambda _: None
    lines = proxy.relay(model, body.request, watchers)
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"x-accel-buffering": "no"})


@router.post("/errand")
async def run_errand(body: ErrandCall, request: Request, key: Key, kit: AppKit) -> Response:
    """A laptop hangs up when its run is stopped, which ends the errand as Stop does in the cloud."""
    serving = asyncio.create_task(errands.serve(kit, key, body))
    gone = asyncio.create_task(hang_up(request))
    try:
        await asyncio.wait((serving, gone), return_when=asyncio.FIRST_COMPLETED)
        if not serving.done():
            raise ClientDisconnect
        return Response(serving.result().model_dump_json(), media_type="application/json")
    finally:
        serving.cancel()
        gone.cancel()
