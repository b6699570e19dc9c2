"""An agent's request for access. The grant is made with the rights of whoever approved it, and no others."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import ValidationError
from sqlalchemy import func, or_, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.files import mirrors
from staffroom_cloud.features.identity.access import require_admin
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.mcp import service as mcp
from staffroom_cloud.features.mcp.schemas import McpServerChange
from staffroom_cloud.features.mcp.tables import Server
from staffroom_cloud.features.relationships.schemas import NewRelationship
from staffroom_cloud.features.relationships.service import relate
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.features.secrets.tables import Secret
from staffroom_cloud.features.volumes.tables import Volume, VolumeKind
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.schemas import composed
from staffroom_cloud.kit.tables import now
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire import access as wire
from staffroom_shared.wire.transcript import Asked

_Row = TypeVar("_Row")


@dataclass(frozen=True)
class Opening:
    text: str
    """What it lets the agent do."""
    held: bool
    grant: Callable[[Person], Awaitable[None]]


async def describe(asker: Asker, errand: wire.DescribeAccess) -> wire.AccessReport:
    async with asker.begin() as db:
        opening = await _opening(db, asker.run, errand.wanted)
    if opening.held:
        raise ToolError(f"You can already {opening.text}.")
    return wire.AccessReport(text=f"From now on it could {opening.text}.")


async def take(asker: Asker, errand: wire.TakeAccess) -> wire.AccessReport:
    async with asker.begin() as db:
        approval, wanted = await _approved(db, asker.run, errand)
        opening = await _opening(db, asker.run, wanted)
        approver = await db.get_one(Person, approval.agreed_by or approval.decided_by)
        if approver.disabled:
            raise ToolError(f"{approver.name} has left since approving this, so nothing was granted.")
        if not opening.held:
            await opening.grant(approver)
        approval.spent = True
    return wire.AccessReport(text=f"{approver.name} agreed. You can now {opening.text}.")


async def _approved(db: Db, run: Run, errand: wire.TakeAccess) -> tuple[Approval, wire.Wanted]:
    query = select(Approval).where(
        Approval.run_id == run.id, Approval.status == ApprovalStatus.APPROVED, ~Approval.spent
    )
    for approval in await db.scalars(query.with_for_update()):
        asked = Asked.model_validate_json(approval.asked)
        if (asked.tool, asked.call_id) == (wire.REQUEST_ACCESS, errand.call_id):
            try:
                return approval, wire.Wanted.model_validate(asked.arguments)
            except ValidationError:
                break
    raise ToolError("Nobody has approved this, so nothing was granted.")


async def _opening(db: Db, run: Run, wanted: wire.Wanted) -> Opening:
    find = {"folder": _folder, "colleague": _colleague, "mcp_server": _mcp_server, "secret": _secret}[wanted.kind]
    return await find(db, run, await db.get_one(Agent, run.agent_id), composed(wanted.name))


async def _folder(db: Db, run: Run, agent: Agent, name: str) -> Opening:
    if agent.host != HostKind.CLOUD or run.audience_id != run.requester_id:
        raise ToolError("Only a cloud employee can read a mirrored folder, and only in private work for its owner.")
    theirs = select(Volume).where(Volume.kind == VolumeKind.MIRROR, Volume.owner_id == run.requester_id)
    mirror = _only(
        (await db.scalars(theirs.where(func.lower(Volume.name) == func.lower(name)))).all(), "mirrored folder"
    )
    readers = {reader.id for reader in (await mirrors.readers(db, [mirror.id]))[mirror.id]}

    async def grant(owner: Person) -> None:
        await mirrors.share(db, owner, mirror, readers | {agent.id})

    return Opening(f"read the folder {mirror.name} when working for its owner", agent.id in readers, grant)


async def _colleague(db: Db, run: Run, agent: Agent, name: str) -> Opening:
    """An employee that its owner or the requester cannot see is as good as missing."""
    owner, requester = await db.get_one(Person, agent.owner_id), await db.get_one(Person, run.requester_id)
    called = or_(func.lower(Person.name) == func.lower(name), Person.email == name.lower())
    seen = (agents.visible_to(owner), agents.visible_to(requester), Agent.id != agent.id)
    matches: list[Person | Agent] = [
        *await db.scalars(select(Person).where(called, ~Person.disabled)),
        *await db.scalars(select(Agent).where(func.lower(Agent.name) == func.lower(name), *seen)),
    ]
    other = _only(matches, "colleague (a person's e-mail address will also do)")
    held = await db.scalar(select(Relationship.id).filter_by(agent_id=agent.id, participant_id=other.id))

    async def grant(approver: Person) -> None:
        await relate(db, approver, NewRelationship(agent_id=agent.id, participant_id=other.id))

    which = other.email if isinstance(other, Person) else "a digital employee"
    return Opening(f"write to {other.name} ({which})", held is not None, grant)


async def _mcp_server(db: Db, _run: Run, agent: Agent, name: str) -> Opening:
    server = _only(
        (await db.scalars(select(Server).where(func.lower(Server.name) == func.lower(name)))).all(), "MCP server"
    )

    async def grant(approver: Person) -> None:
        await db.refresh(server, with_for_update=True)
        await mcp.change(
            db, require_admin(approver), server.id, McpServerChange(agent_ids=[*server.agent_ids, agent.id])
        )

    held = server.for_everyone or agent.id in server.agent_ids
    return Opening(f"use the tools of the MCP server {server.name}, for anyone it works for", held, grant)


async def _secret(db: Db, _run: Run, agent: Agent, name: str) -> Opening:
    secret = _only((await db.scalars(select(Secret).where(Secret.name == name.upper()))).all(), "secret")

    async def grant(approver: Person) -> None:
        require_admin(approver)
        await db.refresh(secret, with_for_update=True)
        secret.agent_ids, secret.updated_at = [*secret.agent_ids, agent.id], now()
        facts = {"name": secret.name, "hosts": ", ".join(secret.hosts), "agents": ", ".join(map(str, secret.agent_ids))}
        await audit.record(db, approver.id, "secret.saved", secret.id, **facts)

    return Opening(f"use the secret {secret.name} in requests, for anyone it works for", secret.is_for(agent.id), grant)


def _only(matches: Sequence[_Row], what: str) -> _Row:
    if len(matches) != 1:
        raise ToolError(f"That is the name of {'more than one' if matches else 'no'} {what}. Ask the person which.")
    return matches[0]
