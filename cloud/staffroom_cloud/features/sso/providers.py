"""Setting a company's provider up, and finding it from the sign-in page."""

import secrets
from uuid import UUID

from sqlalchemy import delete, select, text

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.providers import SignInProvider
from staffroom_cloud.features.identity.tables import Identity, Person
from staffroom_cloud.features.sso.schemas import ProviderSettings
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Invalid

_COMPANY_WITH_CODE = text("SELECT company_with_code(:code)")
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


async def current(db: Db) -> SignInProvider | None:
    return await db.scalar(select(SignInProvider))


async def enter_company(db: Db, code: str) -> bool:
    """Without a code, the server's only company."""
    tenant_id: UUID | None = await db.scalar(_COMPANY_WITH_CODE, {"code": code.lower()})
    if tenant_id:
        await db.enter(tenant_id)
    return tenant_id is not None


async def with_code(db: Db, code: str) -> SignInProvider:
    if await enter_company(db, code) and (provider := await current(db)):
        return provider
    raise Invalid("sso_unknown", "No company signs in with that code. Ask your admin for the sign-in link.")


async def save(db: Db, admin: Person, settings: ProviderSettings, issuer: str) -> None:
    if settings.required and admin.password_hash is None:
        raise Conflict("sso_needs_password", "Get a password first, so that you can sign in if the provider fails.")
    await chart.lock(db)
    provider = await current(db) or SignInProvider(company_code=_new_code())
    if (provider.issuer, provider.client_id) != (issuer, settings.client_id):
        if not settings.client_secret:
            raise Invalid("sso_secret_needed", "Enter the client secret.")
        if provider.issuer == issuer:
            await _forget_ids(db, issuer)
    if settings.client_secret:
        provider.sealed_secret, provider.chosen_by = db.kit.vault.seal(settings.client_secret), admin.id
    provider.issuer, provider.client_id, provider.required = issuer, settings.client_id, settings.required
    provider.joining_domains = sorted(set(settings.joining_domains))
    db.add(provider)
    detail = settings.model_dump(include={"client_id", "joining_domains", "required"})
    await audit.record(db, admin.id, "sign_in.changed", db.tenant_id, issuer=issuer, **detail)


async def remove(db: Db, admin: Person) -> None:
    if provider := await current(db):
        await _forget_ids(db, provider.issuer)
        await db.delete(provider)
        await audit.record(db, admin.id, "sign_in.changed", db.tenant_id, issuer=None)


async def _forget_ids(db: Db, issuer: str) -> None:
    """Entra gives each client its own ids for people, who would all look like namesakes to the next."""
    await db.execute(delete(Identity).where(Identity.provider == issuer))


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))
