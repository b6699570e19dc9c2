"""Passwords, and the tokens that they earn."""

import asyncio
from collections.abc import AsyncIterator
from datetime import timedelta
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import select, text

from staffroom_cloud.features.accounts.schemas import Login, PasswordChange, Token
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.access import SignIn
from staffroom_cloud.features.identity.providers import SignInProvider
from staffroom_cloud.features.identity.tables import Credential, Person, Purpose, Tenant
from staffroom_cloud.kit import throttle
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Forbidden, Unauthorized

TOKEN_LIFETIME = timedelta(days=30)
FAILURES_PER_ACCOUNT_AND_ADDRESS = 10
FAILURES_PER_ADDRESS = 100
FAILURES_PER_ACCOUNT = 100

_PEOPLE_WITH_EMAIL = text("SELECT tenant_id, person_id FROM people_with_email(:email)")


async def hash_password(kit: Kit, password: str) -> str:
    return await asyncio.to_thread(_hasher(kit).hash, password)


async def may_use_password(db: Db, person: Person) -> bool:
    """Admins always may, so that a provider that is down or set up wrongly cannot lock a company out."""
    return person.is_admin or not await db.scalar(select(SignInProvider.required))


async def require_password_use(db: Db, person: Person) -> None:
    if not await may_use_password(db, person):
        raise Forbidden("sso_only", "Your company uses single sign-on instead of passwords.")


async def start(db: Db, person: Person, client: str, *, by_provider: bool = False) -> Token:
    if person.disabled:
        raise Forbidden("disabled", "This account is disabled. Ask an admin of your company.")
    if not by_provider:
        await require_password_use(db, person)
    await audit.record(db, person.id, "person.signed_in", by="sso" if by_provider else "password")
    return Token(token=await credentials.issue(db, Purpose.SIGN_IN, person.id, TOKEN_LIFETIME, client[:300]))


async def log_in(kit: Kit, login: Login, address: str, client: str) -> Token:
    limits = {
        f"login {login.email} from {address}": FAILURES_PER_ACCOUNT_AND_ADDRESS,
        f"login from {address}": FAILURES_PER_ADDRESS,
        f"login {login.email}": FAILURES_PER_ACCOUNT,
    }
    async with throttle.attempt(kit, limits):
        person = await _owner_of(kit, login)
    async with kit.begin(person.tenant_id) as db:
        return await start(db, person, client)


async def change_password(kit: Kit, me: SignIn, change: PasswordChange) -> None:
    """Signs the person out everywhere else."""
    async with throttle.attempt(kit, {f"password of {me.person.id}": FAILURES_PER_ACCOUNT_AND_ADDRESS}):
        if not await _matches(kit, me.person.password_hash, change.current_password):
            raise Forbidden("wrong_password", "That is not your current password.")
    password_hash = await hash_password(kit, change.new_password)
    async with kit.begin(me.person.tenant_id) as db:
        (await db.get_one(Person, me.person.id)).password_hash = password_hash
        await credentials.revoke(db, me.person.id, Credential.id != me.credential_id)
        await audit.record(db, me.person.id, "person.password_changed")


async def people_with(db: Db, email: str) -> AsyncIterator[Person]:
    """Of all companies. The transaction is in each one's tenant in turn."""
    for tenant_id, person_id in await db.execute(_PEOPLE_WITH_EMAIL, {"email": email}):
        await db.flush()
        await db.enter(tenant_id)
        yield await db.get_one(Person, person_id)


async def _owner_of(kit: Kit, login: Login) -> Person:
    """An address can be in several companies, so that none learns of another's people. The password picks one."""
    people, in_samples = [], set()
    async with kit.begin() as db:
        async for person in people_with(db, login.email):
            people.append(person)
            if (await db.get_one(Tenant, db.tenant_id)).is_sample:
                in_samples.add(person.id)
    for person in sorted(people, key=lambda person: (person.disabled, person.id in in_samples, person.created_at)):
        if await _matches(kit, person.password_hash, login.password):
            return person
    if not people:
        await _matches(kit, None, login.password)
    raise Unauthorized("wrong_login", "That e-mail address and password do not match.")


async def _matches(kit: Kit, password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash as with one, so that timing does not tell who has an account."""
    try:
        await asyncio.to_thread(lambda: _hasher(kit).verify(password_hash or _decoy(kit), password))
    except VerifyMismatchError:
        return False
    return password_hash is not None


@cache
def _decoy(kit: Kit) -> str:
    return _hasher(kit).hash("")


def _hasher(kit: Kit) -> PasswordHasher:
    return PasswordHasher(memory_cost=kit.settings.password_megabytes * 1024)
