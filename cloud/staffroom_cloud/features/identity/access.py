"""Who may call a route, as its signature says it."""

from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.tables import Person, Purpose, Role
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, Unauthorized
from staffroom_cloud.kit.http import AppKit, RequestDb

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@dataclass(frozen=True)
class SignIn:
    person: Person
    credential_id: UUID


async def authenticate(db: Db, token: str) -> SignIn:
    holder = await credentials.enter(db, Purpose.SIGN_IN, token)
    if token.startswith(credentials.PREFIXES[Purpose.API]):
        raise Unauthorized("signed_out", "An API token works only under /v1.")
    if holder is None or (person := await db.get_one(Person, holder.id)).disabled:
        raise Unauthorized("signed_out", "Sign in again.")
    return SignIn(person, holder.credential_id)


def require_admin(person: Person) -> Person:
    if not person.is_admin:
        raise Forbidden("admins_only", "Only an admin can do this.")
    return person


async def may_vouch_for(db: Db, admin_id: UUID, person: Person) -> bool:
    """Whether a way in that this admin set up reaches the account. An org admin's stops at a platform admin."""
    if person.role != Role.PLATFORM_ADMIN:
        return True
    admin = await db.get_one(Person, admin_id)
    return admin.role == Role.PLATFORM_ADMIN and not admin.disabled


async def _sign_in(bearer: _Bearer, db: RequestDb) -> SignIn:
    return await authenticate(db, bearer.credentials if bearer else "")


async def _member(bearer: _Bearer, db: RequestDb) -> Person:
    return (await _sign_in(bearer, db)).person


async def _admin(bearer: _Bearer, db: RequestDb) -> Person:
    return require_admin(await _member(bearer, db))


async def _platform_admin(bearer: _Bearer, db: RequestDb) -> Person:
    person = await _member(bearer, db)
    if person.role != Role.PLATFORM_ADMIN:
        raise Forbidden("admins_only", "Only a platform admin can do this.")
    return person


async def _patient_sign_in(bearer: _Bearer, kit: AppKit) -> SignIn:
    async with kit.begin() as db:
        return await _sign_in(bearer, db)


async def _patient_admin(bearer: _Bearer, kit: AppKit) -> Person:
    return require_admin((await _patient_sign_in(bearer, kit)).person)


async def _program(bearer: _Bearer, kit: AppKit) -> SignIn:
    token = bearer.credentials if bearer else ""
    async with kit.begin() as db:
        if token.startswith(credentials.PREFIXES[Purpose.SIGN_IN]):
            return await authenticate(db, token)
        holder = await credentials.enter(db, Purpose.API, token)
        if holder is None or (person := await db.get_one(Person, holder.id)).disabled:
            raise Unauthorized("signed_out", "This API token is wrong, expired or revoked. Make one in Settings.")
        await credentials.note_use(db, holder.credential_id)
        return SignIn(person, holder.credential_id)


SignedIn = Annotated[SignIn, Depends(_sign_in)]
Member = Annotated[Person, Depends(_member)]
Admin = Annotated[Person, Depends(_admin)]
PlatformAdmin = Annotated[Person, Depends(_platform_admin)]

# For routes that wait on something slow, and so must hold no database connection meanwhile.
PatientSignIn = Annotated[SignIn, Depends(_patient_sign_in)]
PatientAdmin = Annotated[Person, Depends(_patient_admin)]
Program = Annotated[SignIn, Depends(_program)]
"""Takes a person's API token as well as their sign-in."""
