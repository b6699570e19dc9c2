"""Companies and the people in them."""

import hmac
from uuid import UUID, uuid4

from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.accounts.schemas import CompanyOut, NewAccount, PersonChange, Setup
from staffroom_cloud.features.agents import service as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.kit import throttle
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, found
from staffroom_cloud.kit.installation import Installation

ALREADY_SET_UP = "This server is already set up. Sign in instead."
EMAIL_TAKEN = "Someone in this company already has that e-mail address."


def setup_token(kit: Kit) -> str:
    preset = kit.settings.setup_token
    return preset.get_secret_value() if preset else kit.vault.derive("setup").hex()[:32]


async def needs_setup(db: Db) -> bool:
    return not await db.scalar(select(Installation.is_set_up))


async def check_setup_token(kit: Kit, token: str, address: str) -> None:
    async with throttle.attempt(kit, {f"setup from {address}": 10}):
        if not hmac.compare_digest(token.strip().encode(), setup_token(kit).encode()):
            raise Forbidden("wrong_setup_token", "That is not the set-up token. Open the link that the server printed.")


async def set_up(db: Db, setup: Setup) -> Person:
    claim = update(Installation).where(~Installation.is_set_up).values(is_set_up=True).returning(Installation.only)
    if not await db.scalar(claim):
        raise Conflict("already_set_up", ALREADY_SET_UP)
    await found_company(db, setup.company)
    return await add(db, None, setup, Role.PLATFORM_ADMIN)


async def found_company(db: Db, name: str, *, is_sample: bool = False) -> Tenant:
    """Leaves the transaction in the new tenant."""
    await db.flush()
    await db.enter(uuid4())
    tenant = await db.insert(Tenant(tenant_id=db.tenant_id, name=name, is_sample=is_sample))
    await audit.record(db, None, "company.created", db.tenant_id)
    return tenant


async def company(db: Db) -> CompanyOut:
    return CompanyOut.of(await db.get_one(Tenant, db.tenant_id), id=db.tenant_id)


async def add(db: Db, by: Person | None, account: NewAccount, role: Role, department: str = "") -> Person:
    person = Person(
        name=account.name,
        email=account.email,
        password_hash=await signin.hash_password(db.kit, account.password),
        role=role,
        department=department,
        timezone=account.timezone,
    )
    try:
        await db.insert(person)
    except IntegrityError as cause:
        raise Conflict("email_taken", EMAIL_TAKEN) from cause
    await audit.record(db, (by or person).id, "person.added", person.id, role=role)
    return person


async def change(db: Db, admin: Person, person_id: UUID, change: PersonChange) -> Person:
    person = found(await db.get(Person, person_id), "person")
    if "role" in change.model_fields_set and change.role != person.role:
        check_may_grant(admin, person.role)
        check_may_grant(admin, change.role)
        if person.id == admin.id:
            raise Conflict("own_role", "Ask another admin to change your role, so that the company keeps one.")
    if "disabled" in change.model_fields_set and change.disabled != person.disabled:
        check_may_grant(admin, person.role)
        if change.disabled:
            await _shut_out(db, admin, person)
    await audit.record(db, admin.id, "person.changed", person.id, fields=change.apply_to(person), role=person.role)
    return person


async def _shut_out(db: Db, admin: Person, person: Person) -> None:
    if person.id == admin.id:
        raise Conflict("own_account", "Ask another admin to disable your account, so that the company keeps one.")
    await credentials.revoke(db, person.id)
    for agent in await db.scalars(select(Agent).where(Agent.owner_id == person.id, Agent.host != HostKind.CLOUD)):
        await agents.revoke_key(db, admin, agent)


def check_may_grant(admin: Person, role: Role) -> None:
    if role == Role.PLATFORM_ADMIN and admin.role != Role.PLATFORM_ADMIN:
        raise Forbidden("admins_only", "Only a platform admin can make or change a platform admin.")
