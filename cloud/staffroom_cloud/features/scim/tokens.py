"""A company's one bearer token for its directory."""

from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.tables import Credential, Person, Purpose
from staffroom_cloud.kit.db import Db

_FOR_SCIM = Credential.purpose == Purpose.SCIM


async def current(db: Db) -> Credential | None:
    return await db.scalar(select(Credential).where(Credential.holder_id == db.tenant_id, _FOR_SCIM))


async def issue(db: Db, admin: Person) -> str:
    """The company holds it, so that it outlasts the admin. Its label keeps who that was."""
    await credentials.revoke(db, db.tenant_id, _FOR_SCIM)
    await audit.record(db, admin.id, "sign_in.changed", db.tenant_id, scim="token issued")
    return await credentials.issue(db, Purpose.SCIM, db.tenant_id, None, str(admin.id))


async def revoke(db: Db, admin: Person) -> None:
    if await credentials.revoke(db, db.tenant_id, _FOR_SCIM):
        await audit.record(db, admin.id, "sign_in.changed", db.tenant_id, scim="token revoked")


async def enter(db: Db, token: str) -> UUID | None:
    """The admin who issued it. Leaves the transaction in their tenant."""
    if holder := await credentials.enter(db, Purpose.SCIM, token):
        await credentials.note_use(db, holder.credential_id)
        label = await db.scalar(select(Credential.label).where(Credential.id == holder.credential_id))
        return UUID(label) if label else None
    return None
