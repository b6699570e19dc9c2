"""Companies and the people in them."""

import hmac
from uuid import UUID, uuid4

from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.accounts.schemas import CompanyOut, NewAccount, Newcomer, PersonChange, Position, Setup
from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.roles import ADMINS, check_may_grant, check_not_last_admin
from staffroom_cloud.features.identity.tables import Department, Person, Role, Tenant
from staffroom_cloud.features.offboarding import service as offboarding
from staffroom_cloud.features.quotas import expiry
from staffroom_cloud.features.volumes.tables import KNOWLEDGE, Volume, VolumeKind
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
    await db.insert(Volume(kind=VolumeKind.KNOWLEDGE, name="Company", mount=KNOWLEDGE))
    await audit.record(db, None, "company.created", db.tenant_id)
    return tenant


async def company(db: Db) -> CompanyOut:
    return CompanyOut.of(await db.get_one(Tenant, db.tenant_id), id=db.tenant_id)


async def add(db: Db, by: Person | None, account: Newcomer, role: Role = Role.MEMBER) -> Person:
    """Without `by`, someone who brings a password has added themselves, and anyone else comes from a directory."""
    secret = await signin.hash_password(db.kit, account.password) if isinstance(account, NewAccount) else None
    person = Person(name=account.name, email=account.email, password_hash=secret, role=role, timezone=account.timezone)
    try:
        await db.insert(person)
    except IntegrityError as cause:
        raise Conflict("email_taken", EMAIL_TAKEN) from cause
    actor = by or (person if secret else None)
    await audit.record(db, actor.id if actor else None, "person.added", person.id, role=role)
    return person


async def change(db: Db, admin: Person, person_id: UUID, change: PersonChange) -> Person:
    await chart.lock(db)
    person = found(await db.get(Person, person_id, populate_existing=True), "person")
    if "role" in change.model_fields_set and change.role != person.role:
        await _check_role(db, admin, person, change.role)
        if change.role not in ADMINS or person.role == Role.PLATFORM_ADMIN:
            await offboarding.withdraw_invitations(db, admin.id, person)
        await expiry.review_later(db, Agent.owner_id == person.id)
    await place(db, person, change)
    fields = change.apply_to(person, leaving={"disabled"})
    await audit.record(db, admin.id, "person.changed", person.id, fields=fields, role=person.role)
    if "disabled" in change.model_fields_set and change.disabled != person.disabled:
        check_may_grant(admin, person.role)
        await (offboarding.offboard if change.disabled else offboarding.reinstate)(db, admin.id, person)
    db.announce(db.tenant_id, AGENTS_CHANGED)
    return person


async def place(db: Db, person: Person, position: Position) -> None:
    """Sets those of a person's title, department and manager that `position` names."""
    if position.department_id:
        found(await db.get(Department, position.department_id), "department")
    if position.manager_id not in (None, person.manager_id):
        await _check_manager(db, person, found(await db.get(Person, position.manager_id), "person"))
    position.apply_to(person, leaving=position.model_fields_set.difference(Position.model_fields))


async def _check_manager(db: Db, person: Person, manager: Person) -> None:
    if manager.disabled:
        raise Conflict("has_left", f"{manager.name} has left the company. Choose someone else.")
    if await chart.is_at_or_under(db, manager.id, person.id):
        raise Conflict("manager_cycle", "Nobody can report to themselves, or to someone who reports to them.")


async def _check_role(db: Db, admin: Person, person: Person, role: Role) -> None:
    check_may_grant(admin, person.role)
    check_may_grant(admin, role)
    if person.id == admin.id:
        raise Conflict("own_role", "Ask another admin to change your role, so that the company keeps one.")
    if role not in ADMINS or person.role == Role.PLATFORM_ADMIN:
        await check_not_last_admin(db, person)
