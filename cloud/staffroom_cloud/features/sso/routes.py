from typing import Annotated
from urllib.parse import urlsplit
from uuid import UUID

from fastapi import APIRouter, Header

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.accounts.schemas import Token
from staffroom_cloud.features.identity.access import Admin, Member, PatientAdmin
from staffroom_cloud.features.identity.providers import SignInProvider
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.sso import arrivals, attempts, oidc, providers, schemas
from staffroom_cloud.kit import throttle
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Conflict
from staffroom_cloud.kit.http import AppKit, ClientAddress, PublicUrl, RequestDb

router = APIRouter(tags=["sso"])

FAILURES_PER_ADDRESS = 100

Client = Annotated[str, Header(alias="user-agent", include_in_schema=False)]


@router.get("/auth/ways")
async def get_ways_in(db: RequestDb) -> schemas.WaysIn:
    """For the sign-in page. It names no company."""
    alone = await providers.enter_company(db, "")
    sso = alone and await providers.current(db) is not None
    return schemas.WaysIn(mail=bool(db.kit.settings.smtp_url), sso=sso, company_codes=not alone)


@router.get("/me/ways")
async def get_my_ways_in(me: Member, db: RequestDb) -> schemas.MyWaysIn:
    may = await signin.may_use_password(db, me)
    return schemas.MyWaysIn(has_password=me.password_hash is not None, may_use_password=may)


@router.post("/auth/sso/preview")
async def preview_sso(body: schemas.CompanyCode, db: RequestDb) -> schemas.ProviderPreview:
    provider = await providers.with_code(db, body.company_code)
    company = await db.get_one(Tenant, db.tenant_id)
    return schemas.ProviderPreview(company=company.name, host=urlsplit(provider.issuer).netloc)


@router.post("/auth/sso/start")
async def start_sso(body: schemas.CompanyCode, kit: AppKit, url: PublicUrl) -> schemas.Departure:
    async with kit.begin() as db:
        provider = await providers.with_code(db, body.company_code)
    return await _depart(kit, provider, url, None)


@router.post("/auth/sso/finish")
async def finish_sso(body: schemas.Return, kit: AppKit, address: ClientAddress, client: Client = "") -> Token:
    async with throttle.attempt(kit, {f"sso from {address}": FAILURES_PER_ADDRESS}):
        provider, profile = await _come_back(kit, body, None)
    async with kit.begin(provider.tenant_id) as db:
        person = await arrivals.person_for(db, provider, profile, body.timezone)
        return await signin.start(db, person, client, by_provider=True)


@router.get("/sso")
async def get_sign_in_settings(_: Admin, db: RequestDb, url: PublicUrl) -> schemas.SignInSettings:
    saved = await providers.current(db)
    provider = schemas.SsoProviderOut.of(saved, link=f"{url}/sso?company={saved.company_code}") if saved else None
    mail = bool(db.kit.settings.smtp_url)
    return schemas.SignInSettings(provider=provider, redirect_uri=f"{url}/sso", sends_mail=mail)


@router.put("/sso")
async def save_sso(
    body: schemas.ProviderSettings, admin: PatientAdmin, kit: AppKit, url: PublicUrl
) -> schemas.SignInSettings:
    """Saved only if the issuer answers. No route gives the secret back."""
    endpoints = await oidc.discover(kit, body.issuer)
    async with kit.begin(admin.tenant_id) as db:
        await providers.save(db, admin, body, endpoints.issuer)
        return await get_sign_in_settings(admin, db, url)


@router.delete("/sso", status_code=204)
async def remove_sso(admin: Admin, db: RequestDb) -> None:
    await providers.remove(db, admin)


@router.post("/sso/test/start")
async def start_sso_test(admin: PatientAdmin, kit: AppKit, url: PublicUrl) -> schemas.Departure:
    async with kit.begin(admin.tenant_id) as db:
        provider = await providers.current(db)
    if provider is None:
        raise Conflict("sso_not_set_up", "Save a provider first.")
    return await _depart(kit, provider, url, admin.id)


@router.post("/sso/test/finish")
async def finish_sso_test(body: schemas.Return, admin: PatientAdmin, kit: AppKit) -> schemas.SsoTestResult:
    """Shows what the provider said, and signs nobody in."""
    provider, profile = await _come_back(kit, body, admin.id)
    async with kit.begin(admin.tenant_id) as db:
        await arrivals.link_tester(db, provider, profile, admin)
    return schemas.SsoTestResult(subject=profile.sub, email=profile.email, verified=profile.verified)


async def _depart(kit: Kit, provider: SignInProvider, url: str, tester_id: UUID | None) -> schemas.Departure:
    attempt = attempts.Attempt(
        format="sso/1",
        tenant_id=provider.tenant_id,
        issuer=provider.issuer,
        redirect_uri=f"{url}/sso",
        tester_id=tester_id,
    )
    sealed = kit.vault.seal(attempt.model_dump_json())
    return schemas.Departure(url=await oidc.authorization_url(kit, provider, attempt), attempt=sealed)


async def _come_back(kit: Kit, body: schemas.Return, tester_id: UUID | None) -> tuple[SignInProvider, oidc.Profile]:
    attempt = attempts.unseal(kit.vault, body.attempt, body.state, tester_id)
    async with kit.begin(attempt.tenant_id) as db:
        provider = await providers.current(db)
    if provider is None or provider.issuer != attempt.issuer or body.iss not in (None, attempt.issuer):
        raise attempts.lapsed()
    return provider, await oidc.redeem(kit, provider, attempt, body.code)
