from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import delete, func, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.access import Admin
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.secrets.schemas import NewSecret, SecretChange, SecretOut
from staffroom_cloud.features.secrets.tables import Secret
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Invalid, NotFound, found
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.tables import now

MAX_SECRETS = 500

router = APIRouter(prefix="/secrets", tags=["secrets"])


@router.get("")
async def list_secrets(_: Admin, db: RequestDb, paging: Paged) -> Page[SecretOut]:
    query = select(Secret).where(paging.matches(Secret.name, Secret.description, Secret.hosts))
    rows, cursor = await paging.fetch(db, query, Secret.name)
    return Page(items=[SecretOut.of(secret) for (secret,) in rows], next_cursor=cursor)


@router.post("")
async def add_secret(body: NewSecret, admin: Admin, db: RequestDb) -> SecretOut:
    await _check_agents(db, body.agent_ids)
    await db.get_one(Tenant, db.tenant_id, with_for_update={"key_share": True})
    names = (await db.scalars(select(Secret.name))).all()
    if body.name in names:
        raise Conflict("secret_exists", f"There is already a secret named {body.name}.")
    if len(names) >= MAX_SECRETS:
        raise Conflict("too_many_secrets", f"A company can keep {MAX_SECRETS} secrets. Remove one first.")
    secret = Secret(**body.model_dump(exclude={"value"}), sealed_value=db.kit.vault.seal(body.value))
    return await _saved(db, admin, await db.insert(secret))


@router.patch("/{secret_id}")
async def change_secret(secret_id: UUID, body: SecretChange, admin: Admin, db: RequestDb) -> SecretOut:
    secret = found(await db.get(Secret, secret_id, with_for_update=True), "secret")
    await _check_agents(db, body.agent_ids)
    if body.value:
        secret.sealed_value = db.kit.vault.seal(body.value)
    elif body.hosts not in ([], secret.hosts):
        raise Invalid("value_needed", "Enter the value again: a stored one is never sent to other hosts.")
    body.apply_to(secret, leaving=("value",))
    secret.updated_at = now()
    return await _saved(db, admin, secret)


@router.delete("/{secret_id}", status_code=204)
async def remove_secret(secret_id: UUID, admin: Admin, db: RequestDb) -> None:
    name = found(await db.scalar(delete(Secret).where(Secret.id == secret_id).returning(Secret.name)), "secret")
    await audit.record(db, admin.id, "secret.removed", secret_id, name=name)


async def _check_agents(db: Db, agent_ids: list[UUID]) -> None:
    if await db.scalar(select(func.count(Agent.id)).where(Agent.id.in_(agent_ids))) != len(set(agent_ids)):
        raise NotFound("employee")


async def _saved(db: Db, admin: Person, secret: Secret) -> SecretOut:
    agents = "all" if secret.for_all_agents else ", ".join(map(str, secret.agent_ids))
    hosts = ", ".join(secret.hosts)
    await audit.record(db, admin.id, "secret.saved", secret.id, name=secret.name, hosts=hosts, agents=agents)
    return SecretOut.of(secret)
