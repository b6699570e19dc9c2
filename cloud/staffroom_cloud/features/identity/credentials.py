"""Sign-in and API tokens, device keys and invitations: issued, recognised and revoked in one way."""

import hashlib
import secrets
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, delete, text, update

from staffroom_cloud.features.identity.tables import Credential, Purpose
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

PREFIXES = {
    Purpose.SIGN_IN: "srt_",
    Purpose.API: "sra_",
    Purpose.DEVICE: "srk_",
    Purpose.INVITATION: "sri_",
    Purpose.RESET: "srr_",
    Purpose.SCIM: "srs_",
}
_ENTER = text("SELECT tenant_id, credential_id, holder_id FROM enter_with_credential(:hash, :purpose)")


class Holder(NamedTuple):
    id: UUID
    credential_id: UUID


async def issue(db: Db, purpose: Purpose, holder_id: UUID, lifetime: timedelta | None, label: str = "") -> str:
    secret = PREFIXES[purpose] + secrets.token_urlsafe(32)
    expires_at = now() + lifetime if lifetime else None
    db.add(
        Credential(hash=fingerprint(secret), purpose=purpose, holder_id=holder_id, label=label, expires_at=expires_at)
    )
    return secret


async def enter(db: Db, purpose: Purpose, secret: str) -> Holder | None:
    """Find whose secret this is, and put the transaction in their tenant."""
    row = (await db.execute(_ENTER, {"hash": fingerprint(secret), "purpose": purpose})).first()
    if row is None:
        return None
    db.tenant_id = row.tenant_id
    return Holder(row.holder_id, row.credential_id)


async def note_use(db: Db, credential_id: UUID) -> None:
    stale = Credential.last_used_at.is_(None) | (Credential.last_used_at < now() - timedelta(minutes=1))
    await db.execute(update(Credential).where(Credential.id == credential_id, stale).values(last_used_at=now()))


async def revoke(db: Db, holder_id: UUID, *only: ColumnElement[bool]) -> int:
    """Whatever is connected with one of them hears of it, and hangs up."""
    gone = delete(Credential).where(Credential.holder_id == holder_id, *only).returning(Credential.id)
    revoked = (await db.scalars(gone)).all()
    for credential_id in revoked:
        db.announce(credential_id)
    return len(revoked)


def fingerprint(secret: str) -> bytes:
    return hashlib.sha256(secret.strip().encode(errors="replace")).digest()
