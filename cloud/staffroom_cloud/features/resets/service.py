"""Links with which a person chooses a new password."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.access import may_vouch_for
from staffroom_cloud.features.identity.tables import Credential, Person, Purpose
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

LIFETIME = timedelta(hours=1)

_RESETS = Credential.purpose == Purpose.RESET


async def issue(db: Db, person: Person, url: str, *, through: str, admin_id: UUID | None = None) -> str:
    """The label says on whose word the link stands, an admin's or a mailbox's, to be checked again when it is used."""
    token = await credentials.issue(db, Purpose.RESET, person.id, LIFETIME, str(admin_id or person.email))
    await audit.record(db, admin_id, "person.reset_issued", person.id, through=through)
    return f"{url.rstrip('/')}/reset#token={token}"


async def issue_as_admin(db: Db, admin: Person, person_id: UUID, url: str) -> str:
    """It replaces any earlier link."""
    person = found(await db.get(Person, person_id), "person")
    if person.id == admin.id:
        raise Conflict("own_password", "Change your own password in Settings, or ask another admin for a link.")
    if not await may_vouch_for(db, admin.id, person):
        raise Forbidden("admins_only", "Only a platform admin can make a link for a platform admin.")
    if person.disabled:
        raise Conflict("disabled", "This account is disabled.")
    await signin.require_password_use(db, person)
    await credentials.revoke(db, person.id, _RESETS)
    words = f"{admin.name} made a link that sets a new password for your account. If you did not ask for it, ask why."
    notice = Notice(code="reset_link_made", text=words, values={"admin": admin.name})
    await notify(db, person.id, notice, link="/settings/security", once=now().isoformat())
    return await issue(db, person, url, through="admin", admin_id=admin.id)


async def open_with(db: Db, token: str) -> Person:
    if holder := await credentials.enter(db, Purpose.RESET, token):
        # Read after the lock, so that of two uses at once the second finds the link gone.
        person = await db.get_one(Person, holder.id, with_for_update={"key_share": True})
        label = await db.scalar(select(Credential.label).where(Credential.id == holder.credential_id))
        if label and not person.disabled and await _still_stands(db, person, label):
            return person
    raise Forbidden("reset_gone", "This link has expired or was already used. Ask for a new one.")


async def _still_stands(db: Db, person: Person, label: str) -> bool:
    if "@" in label:
        return label == person.email
    admin = await db.get_one(Person, UUID(label))
    return admin.is_admin and not admin.disabled and await may_vouch_for(db, admin.id, person)


async def set_password(db: Db, person: Person, password: str) -> None:
    """Ends the person's sign-ins, API tokens and other links."""
    person.password_hash = await signin.hash_password(db.kit, password)
    await credentials.revoke(db, person.id)
    await audit.record(db, person.id, "person.password_changed", person.id, through="link")
