"""Employees as models, for any program that speaks OpenAI's chat completions."""

from collections import Counter
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from sqlalchemy import Text, cast, func, select

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent, Device, HostKind
from staffroom_cloud.features.completions import threads
from staffroom_cloud.features.completions.answering import Completion
from staffroom_cloud.features.completions.errors import OpenAIRoute, Unanswered
from staffroom_cloud.features.completions.following import Follower
from staffroom_cloud.features.completions.schemas import CompletionRequest
from staffroom_cloud.features.identity.access import Program
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid, NotFound
from staffroom_cloud.kit.http import AppKit, PublicUrl, refuse_broken_text
from staffroom_cloud.kit.schemas import composed
from staffroom_cloud.kit.tables import now

public = APIRouter(prefix="/v1", include_in_schema=False, route_class=OpenAIRoute)
"""Served without the /api prefix."""

_UNBUFFERED = {"cache-control": "no-cache", "x-accel-buffering": "no"}


async def _follower(caller: Program, kit: AppKit) -> AsyncIterator[Follower]:
    follower = Follower(kit, caller)
    async with follower.listening():
        yield follower


@public.post("/chat/completions", dependencies=[Depends(refuse_broken_text)])
async def complete(
    body: CompletionRequest,
    caller: Program,
    follower: Annotated[Follower, Depends(_follower)],
    request: Request,
    kit: AppKit,
    url: PublicUrl,
) -> Response:
    async with kit.begin(caller.person.tenant_id) as db:
        agent = await _named(db, caller.person, body.model)
        await _check_present(db, agent)
        run = await threads.post(db, caller.person, agent, body.messages)
    follower.begin(run, behind_another=len(body.messages) > 2)
    completion = Completion(kit, follower, body, url)
    if body.stream:
        return StreamingResponse(completion.streamed(request), media_type="text/event-stream", headers=_UNBUFFERED)
    return JSONResponse(await completion.whole(request))


@public.get("/models")
async def list_employees_as_models(caller: Program, kit: AppKit) -> dict[str, Any]:
    """Namesakes go by their ids."""
    async with kit.begin(caller.person.tenant_id) as db:
        agents = (await db.scalars(select(Agent).where(visible_to(caller.person)).order_by(Agent.name))).all()
    uses = Counter(agent.name.lower() for agent in agents)
    models = [_as_model(agent, agent.name if uses[agent.name.lower()] == 1 else str(agent.id)) for agent in agents]
    return {"object": "list", "data": models}


@public.get("/models/{name:path}")
async def get_employee_as_model(name: str, caller: Program, kit: AppKit) -> dict[str, Any]:
    async with kit.begin(caller.person.tenant_id) as db:
        return _as_model(await _named(db, caller.person, name.replace("\0", "")), name)


def _as_model(agent: Agent, model_id: str) -> dict[str, Any]:
    created = int(agent.created_at.timestamp())
    return {"id": model_id, "object": "model", "created": created, "owned_by": "staffroom", "name": agent.name}


async def _named(db: Db, person: Person, name: str) -> Agent:
    name = composed(name.strip())
    meant = (func.lower(Agent.name) == func.lower(name)) | (cast(Agent.id, Text) == name)
    agents = (await db.scalars(select(Agent).where(meant, visible_to(person)).limit(2))).all()
    if not agents:
        raise NotFound("employee. GET /v1/models lists those that `model` can name")
    if len(agents) > 1:
        raise Invalid("invalid", "model: several employees have this name. Give an id from GET /v1/models.")
    return agents[0]


async def _check_present(db: Db, agent: Agent) -> None:
    """A message would wait for the laptop, and be acted on long after its sender had given up."""
    if agent.host == HostKind.DESKTOP:
        until = (await db.get_one(Device, agent.id)).online_until
        if until is None or until < now():
            raise Unanswered(503, "laptop_away", f"{agent.name}'s laptop is offline, so nothing was sent.")
