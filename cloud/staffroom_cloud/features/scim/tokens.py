"""A company's one bearer token for its directory."""

from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.tables import Credential, Person, Purpose
from staffroom_cloud.features.notices.service import notify_admins
from staffroom_cloud.kit.db import Db
from staffroom_shared.wire.transcript import Notice

_FOR_SCIM = Credential.purpose == Purpose.SCIM


async def current(db: Db) -> Credential | None:
    return await db.scalar(select(Credential).where(Credential.holder_id == db.tenant_id, _FOR_SCIM))


async def issue(db: Db, admin: Person) -> str:
    """The company holds it, so that a change of password does not end it. Its label says who made it."""
    await credentials.revoke(db, db.tenant_id, _FOR_SCIM)
    await audit.record(db, admin.id, "sign_in.changed", db.tenant_id, scim="token issued")
    return await credentials.issue(db, Purpose.SCIM, db.tenant_id, None, str(admin.id))


async def revoke(db: Db, admin: Person) -> None:
    if await credentials.revoke(db, db.tenant_id, _FOR_SCIM):
        await audit.record(db, admin.id, "sign_in.changed", db.tenant_id, scim="token revoked")


async def enter(db: Db, token: str) -> UUID | None:
    """The admin who issued it. Leaves the transaction in their tenant."""
    holder = await credentials.enter(db, Purpose.SCIM, token)
    credential = await db.get(Credential, holder.credential_id) if holder else None
    if credential is None:
        return None
    maker = await db.get_one(Person, UUID(credential.label))
    if maker.disabled or not maker.is_admin:
        await _end(db, credential, maker)
        return None
    await credentials.note_use(db, credential.id)
    return maker.id


async def _end(db: Db, credential: Credential, maker: Person) -> None:
    """Its maker may have kept a copy, which could change an admin's address and so take their account."""
    await credentials.revoke(db, db.tenant_id, Credential.id == credential.id)
    await audit.record(db, None, "sign_in.changed", db.tenant_id, scim="token ended")
    words = f"Directory sync has stopped: {maker.name}, who made its token, is no longer an admin. Create a new one."
    notice = Notice(code="scim_token_ended", text=words, values={"name": maker.name})
    await notify_admins(db, notice, link="/people/sign-in", once=str(credential.id))
