from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.accounts import people
from staffroom_cloud.features.accounts.schemas import Acceptance, NewAccount, NewInvitation
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.roles import check_may_grant
from staffroom_cloud.features.identity.tables import Invitation, Person, Purpose
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, found
from staffroom_cloud.kit.tables import now

LIFETIME = timedelta(days=7)


async def create(db: Db, admin: Person, new: NewInvitation) -> tuple[Invitation, str]:
    """The invitation and its token. It replaces any earlier one for the same address."""
    check_may_grant(admin, new.role)
    if await db.scalar(select(Person.id).where(Person.email == new.email)):
        raise Conflict("email_taken", people.EMAIL_TAKEN)
    for earlier in await db.scalars(select(Invitation).where(Invitation.email == new.email)):
        await _remove(db, earlier)
    invitation = await db.insert(Invitation(email=new.email, role=new.role, expires_at=now() + LIFETIME))
    await audit.record(db, admin.id, "invitation.created", invitation.id, role=new.role)
    return invitation, await credentials.issue(db, Purpose.INVITATION, invitation.id, LIFETIME)


async def revoke(db: Db, admin: Person, invitation_id: UUID) -> None:
    await _remove(db, found(await db.get(Invitation, invitation_id), "invitation"))
    await audit.record(db, admin.id, "invitation.revoked", invitation_id)


async def open_with(db: Db, token: str) -> Invitation:
    holder = await credentials.enter(db, Purpose.INVITATION, token)
    invitation = await db.get(Invitation, holder.id, with_for_update=True) if holder else None
    if invitation is None:
        raise Forbidden("invitation_gone", "This invitation has expired or was already used. Ask for a new one.")
    return invitation


async def accept(db: Db, acceptance: Acceptance) -> Person:
    invitation = await open_with(db, acceptance.token)
    await _remove(db, invitation)
    account = NewAccount(email=invitation.email, **acceptance.model_dump(exclude={"token"}))
    return await people.add(db, None, account, invitation.role)


async def _remove(db: Db, invitation: Invitation) -> None:
    await credentials.revoke(db, invitation.id)
    await db.delete(invitation)
