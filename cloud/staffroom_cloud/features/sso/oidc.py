"""OpenID Connect's code flow, as its client."""

import asyncio
import base64
import hashlib
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

import httpx2
from cachetools import TTLCache
from pydantic import BaseModel, Field, StringConstraints, ValidationError

from staffroom_cloud.features.identity.providers import SignInProvider
from staffroom_cloud.features.sso.attempts import Attempt
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Invalid

MAX_ANSWER_BYTES = 1024 * 1024
TIMEOUT_SECONDS = 15
WELL_KNOWN = "/.well-known/openid-configuration"

_Answer = TypeVar("_Answer", bound=BaseModel)


class Endpoints(BaseModel):
    issuer: Annotated[str, StringConstraints(max_length=500)]
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class Profile(BaseModel):
    """What a provider says of whoever signed in."""

    sub: Annotated[str, StringConstraints(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]
    name: str | None = None
    email: str | None = None
    email_verified: bool | None = None
    xms_edov: bool | None = None
    """Entra sends no `email_verified`. This optional claim says that the address's domain is the company's own."""

    @property
    def verified(self) -> bool:
        return bool(self.email and (self.xms_edov if self.email_verified is None else self.email_verified))


class _Tokens(BaseModel):
    id_token: str
    access_token: str = Field(default="", pattern=r"^[!-~]*$")


class _Keys(BaseModel):
    keys: list[dict[str, Any]]


class _Discovered:
    """Anyone can start a sign-in, which must not cost the provider a request each time."""

    def __init__(self) -> None:
        self.by_issuer: TTLCache[str, Endpoints] = TTLCache(maxsize=1000, ttl=600)

    async def close(self) -> None:
        self.by_issuer.clear()


async def discover(kit: Kit, typed: str) -> Endpoints:
    """Takes the issuer, or the address of its discovery document."""
    issuer = typed.removesuffix(WELL_KNOWN).rstrip("/")
    found = await _ask(kit, Endpoints, "GET", issuer + WELL_KNOWN)
    if found.issuer.rstrip("/") != issuer:
        raise Invalid("sso_issuer", f"The provider gives its issuer as {found.issuer}. Use your company's own issuer.")
    for address in (found.authorization_endpoint, found.token_endpoint, found.jwks_uri):
        _secure(kit, address)
    kit.residents.the(_Discovered).by_issuer[found.issuer] = found
    return found


async def _endpoints(kit: Kit, issuer: str) -> Endpoints:
    return kit.residents.the(_Discovered).by_issuer.get(issuer) or await discover(kit, issuer)


async def authorization_url(kit: Kit, provider: SignInProvider, attempt: Attempt) -> str:
    challenge = base64.urlsafe_b64encode(hashlib.sha256(attempt.verifier.encode()).digest()).rstrip(b"=")
    query = {
        "response_type": "code",
        "scope": "openid email profile",
        "client_id": provider.client_id,
        "redirect_uri": attempt.redirect_uri,
        "state": attempt.state,
        "nonce": attempt.nonce,
        "code_challenge": challenge.decode(),
        "code_challenge_method": "S256",
    }
    return str(httpx2.URL((await _endpoints(kit, provider.issuer)).authorization_endpoint).copy_merge_params(query))


async def redeem(kit: Kit, provider: SignInProvider, attempt: Attempt, code: str) -> Profile:
    """The keys are fetched each time, so a new one works at once and a withdrawn one stops at once."""
    endpoints = await _endpoints(kit, provider.issuer)
    tokens = await _exchange(kit, provider, endpoints, attempt, code)
    keys = await _ask(kit, _Keys, "GET", endpoints.jwks_uri)
    id_tokens = await asyncio.to_thread(import_module, f"{__package__}.id_tokens")
    profile: Profile = id_tokens.read(tokens.id_token, keys.keys, provider, attempt.nonce)
    if not profile.verified and endpoints.userinfo_endpoint and tokens.access_token:
        # Okta leaves `email_verified` out of the ID token. Someone who is known already needs no address.
        with suppress(Invalid):
            bearer = {"authorization": f"Bearer {tokens.access_token}"}
            fuller = await _ask(kit, Profile, "GET", endpoints.userinfo_endpoint, headers=bearer)
            if fuller.sub == profile.sub and fuller.verified:
                return fuller
    return profile


async def _exchange(kit: Kit, provider: SignInProvider, endpoints: Endpoints, attempt: Attempt, code: str) -> _Tokens:
    secret = kit.vault.unseal(provider.sealed_secret)
    form = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": attempt.redirect_uri,
        "code_verifier": attempt.verifier,
    }
    if "client_secret_basic" in endpoints.token_endpoint_auth_methods_supported:
        login = (quote(provider.client_id, safe=""), quote(secret, safe=""))
        return await _ask(kit, _Tokens, "POST", endpoints.token_endpoint, data=form, auth=login)
    form |= {"client_id": provider.client_id, "client_secret": secret}
    return await _ask(kit, _Tokens, "POST", endpoints.token_endpoint, data=form)


def _secure(kit: Kit, address: str) -> httpx2.URL:
    with suppress(httpx2.InvalidURL, ValueError):
        url = httpx2.URL(address)
        well_formed = url.host and not url.userinfo and (url.port or 0) < 2**16
        if well_formed and (url.scheme == "https" or (url.scheme == "http" and kit.outbound.allows(url))):
            return url
    raise Invalid("sso_address", "The provider's addresses must start with https://.")


async def _ask(kit: Kit, answer: type[_Answer], method: str, address: str, **options: Any) -> _Answer:
    url, body = _secure(kit, address), b""
    try:
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            kit.outbound.guarded.stream(method, url, timeout=None, **options) as response,
        ):
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > MAX_ANSWER_BYTES:
                    break
    except (httpx2.HTTPError, TimeoutError) as cause:
        raise Invalid("sso_unreachable", f"{url.host} did not answer: {str(cause) or 'it took too long'}.") from cause
    if not response.is_success:
        raise _refusal(url, response.status_code, body)
    try:
        return answer.model_validate_json(body)
    except ValidationError as cause:
        raise Invalid("sso_garbled", f"{url} does not answer as an OpenID Connect provider does.") from cause


def _refusal(url: httpx2.URL, status: int, body: bytes) -> Invalid:
    if b'"invalid_client"' in body:
        return Invalid("sso_client", "The provider refused the client ID or secret. An admin needs to renew them.")
    if b'"invalid_grant"' in body:
        return Invalid("sso_lapsed", "This sign-in has expired or was already used. Start again.")
    return Invalid("sso_refused", f"{url} answered with error {status}.")
