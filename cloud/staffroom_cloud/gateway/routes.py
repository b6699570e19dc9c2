"""Poll, Report and Send, for any agent that holds a key."""

import asyncio
from datetime import timedelta
from importlib.resources import files
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Header, Query, Request, Response

from staffroom_cloud.features.agents.rules import CompanyRules
from staffroom_cloud.features.agents.tables import inbox_topic
from staffroom_cloud.features.delegation.asking import TooManyHops
from staffroom_cloud.gateway import inbox, presence, send
from staffroom_cloud.gateway.access import AnyAgent, Caller, Key, authenticate, recognise
from staffroom_cloud.gateway.longpoll import long_poll
from staffroom_cloud.gateway.shortpoll import short_poll
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Forbidden
from staffroom_cloud.kit.http import AppKit, PublicUrl
from staffroom_shared.wire import gateway as wire
from staffroom_shared.wire.colleagues import SentFile

router = APIRouter(tags=["gateway"])

_GUIDES = {language: (files(__package__) / f"guide/{language}.md").read_text("utf-8") for language in ("en", "zh")}


def _lease_time(caller: Caller) -> timedelta:
    return timedelta(seconds=caller.db.kit.settings.lease_seconds)


def _wake_as_leases_lapse(caller: Caller) -> None:
    """A poll that is waiting by then would not look again by itself."""
    kit = caller.db.kit
    delay = kit.settings.lease_seconds + 0.1
    asyncio.get_running_loop().call_later(delay, kit.events.publish, inbox_topic(caller.agent.id))


async def _look(caller: Caller) -> tuple[wire.PollReply, bool]:
    messages = await inbox.lease(caller, _lease_time(caller), inbox.NOT_LEASED)
    if messages:
        _wake_as_leases_lapse(caller)
    colleagues, instructions = await send.colleagues(caller), CompanyRules.of(caller.tenant).text
    return wire.PollReply(messages=messages, relationships=colleagues, instructions=instructions), bool(messages)


@router.get("/poll")
async def poll(request: Request, key: Key, kit: AppKit, wait: Annotated[float, Query(ge=0)] = 0) -> wire.PollReply:
    """Each message is leased, and comes back unless it is reported. `wait` is cut to 55 seconds."""
    if not wait:
        return await short_poll(kit, key, _look)
    return await long_poll(kit, request, key, min(wait, wire.MAX_WAIT_SECONDS), _look)


@router.post("/report")
async def report(body: wire.Report, caller: AnyAgent) -> wire.Ok:
    await inbox.report(caller, body)
    return wire.Ok()


@router.post("/send-message")
async def send_message(body: wire.Send, key: Key, kit: AppKit) -> wire.SentToAgent | wire.SentToPerson:
    return await _send(kit, key, body)


@router.post("/send-file")
async def send_file(
    about: Annotated[wire.SendFile, Query()], request: Request, key: Key, kit: AppKit
) -> wire.SentToAgent | wire.SentToPerson:
    """The body is the file."""
    async with kit.begin() as db:
        await recognise(db, key)
    return await _send(kit, key, about, SentFile(name=about.name, data=await request.body()))


async def _send(
    kit: Kit, key: str | None, message: wire.Send, file: SentFile | None = None
) -> wire.SentToAgent | wire.SentToPerson:
    async with kit.begin() as db:
        sent = await send.send(await authenticate(key, db), message, file)
    if sent is None:
        raise TooManyHops
    return sent


@router.get("/attachments/{received_file_id}", response_class=Response)
async def fetch_attachment(received_file_id: UUID, caller: AnyAgent) -> Response:
    """A file that came with one of this agent's messages."""
    return Response(await inbox.attachment(caller, received_file_id), media_type="application/octet-stream")


@router.post("/heartbeat")
async def heartbeat(caller: AnyAgent, body: wire.Heartbeat | None = None) -> wire.HeartbeatReply:
    presence.seen(caller)
    if body and body.working_on:
        await inbox.renew(caller, body.working_on, _lease_time(caller))
        _wake_as_leases_lapse(caller)
    return wire.HeartbeatReply(agent_id=caller.agent.id)


@router.get("/setup-guide/{agent_id}")
async def get_setup_guide(
    agent_id: UUID, caller: AnyAgent, url: PublicUrl, accept_language: Annotated[str, Header()] = ""
) -> wire.SetupGuide:
    if agent_id != caller.agent.id:
        raise Forbidden("other_agent", "This key belongs to another agent.")
    guide = _GUIDES["zh" if accept_language.lower().startswith("zh") else "en"]
    skill, heartbeat_line = guide.replace("$url", f"{url}/api/gateway").rsplit("===\n", 1)
    return wire.SetupGuide(
        skill_filename="staffroom/SKILL.md", skill_content=skill, heartbeat_addition=heartbeat_line.strip()
    )
