"""What an external agent can look up. It is open to the whole company, since Staffroom cannot see whom it tells."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from staffroom_cloud.features.agents.profile import policy_of
from staffroom_cloud.features.knowledge.lookup import Reader
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.gateway.access import AnyAgent, Key, authenticate
from staffroom_cloud.kit.errors import Forbidden
from staffroom_cloud.kit.http import AppKit
from staffroom_shared.agent import gate
from staffroom_shared.wire.company import Lookup, Words
from staffroom_shared.wire.policy import Level, Risk

router = APIRouter(tags=["gateway"])


async def _reader(key: Key, kit: AppKit) -> Reader:
    async with kit.begin() as db:
        caller = await authenticate(key, db)
    policy = policy_of(caller.agent, caller.tenant)
    if policy.paused or gate.level_for(policy, [Risk.READ]) >= Level.ASK:
        raise Forbidden("forbidden", gate.FORBIDDEN)
    return Reader(kit, db.tenant_id, caller.agent.id, BASE)


Reading = Annotated[Reader, Depends(_reader)]


@router.get("/company")
async def read_company_profile(caller: AnyAgent) -> Lookup:
    return Lookup(text=caller.tenant.profile)


@router.get("/directory")
async def search_directory(reader: Reading, q: Words = "") -> Lookup:
    return Lookup(text=await reader.directory(q))


@router.get("/knowledge")
async def search_knowledge(reader: Reading, q: Words) -> Lookup:
    return Lookup(text=await reader.search(q))


@router.get("/knowledge/document")
async def read_knowledge(reader: Reading, path: Words, line: Annotated[int, Query(ge=0, lt=2**31)] = 1) -> Lookup:
    return Lookup(text=await reader.read(path, line))
