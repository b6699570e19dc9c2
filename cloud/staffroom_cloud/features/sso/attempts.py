"""A sign-in under way. The tab that began it keeps it, sealed, so no other browser can finish it."""

import hmac
import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from cryptography.fernet import InvalidToken
from pydantic import BaseModel, Field

from staffroom_cloud.kit.errors import Forbidden
from staffroom_cloud.kit.tables import now
from staffroom_cloud.kit.vault import Vault

LIFETIME = timedelta(minutes=15)


def _unguessable() -> str:
    return secrets.token_urlsafe(32)


def lapsed() -> Forbidden:
    return Forbidden("sso_lapsed", "This sign-in has expired, or was begun in another browser. Start again.")


class Attempt(BaseModel):
    format: Literal["sso/1"]
    tenant_id: UUID
    issuer: str
    redirect_uri: str
    tester_id: UUID | None
    """The admin who is only trying the provider out."""
    state: str = Field(default_factory=_unguessable)
    nonce: str = Field(default_factory=_unguessable)
    verifier: str = Field(default_factory=_unguessable)
    until: datetime = Field(default_factory=lambda: now() + LIFETIME)


def unseal(vault: Vault, sealed: str, state: str, tester_id: UUID | None) -> Attempt:
    with suppress(InvalidToken, ValueError):
        attempt = Attempt.model_validate_json(vault.unseal(sealed))
        is_same = hmac.compare_digest(attempt.state.encode(), state.encode()) and attempt.tester_id == tester_id
        if is_same and attempt.until > now():
            return attempt
    raise lapsed()
