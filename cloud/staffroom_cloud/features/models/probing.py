"""Asking an endpoint about itself: what it offers, and whether a model there works."""

import asyncio
import os
import time
from contextlib import suppress

import httpx2
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from staffroom_cloud.features.models import clients
from staffroom_cloud.features.models.keys import keys_of
from staffroom_cloud.features.models.providers import PROVIDERS, key_headers
from staffroom_cloud.features.models.schemas import Found, Trial
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.llm import failures
from staffroom_shared.llm.model import ModelError
from staffroom_shared.wire.model import ModelRequest

_TRIAL = ModelRequest(messages=[{"role": "user", "content": "Reply with the one word: ready"}])
_WHOLE_LIST = {"anthropic": "?limit=1000", "gemini": "?pageSize=1000"}


class _Offer(BaseModel):
    name: str = Field(validation_alias=AliasChoices("id", "name"))
    context: int | None = Field(default=None, validation_alias=AliasChoices("max_model_len", "context_length"))


class _Offers(BaseModel):
    offers: list[_Offer] | None = Field(validation_alias=AliasChoices("data", "models"))


async def try_out(kit: Kit, endpoint: Endpoint) -> Trial:
    """With each of its keys."""
    keys, started = keys_of(kit, endpoint) or [""], time.perf_counter()
    replies = [
        await _try_key(kit, endpoint, key, f"{at}/{len(keys)}: " * (len(keys) > 1)) for at, key in enumerate(keys, 1)
    ]
    milliseconds = round((time.perf_counter() - started) * 1000 / len(keys))
    return Trial(reply=replies[0][:200], milliseconds=milliseconds, context_tokens=await _context_of(kit, endpoint))


async def _try_key(kit: Kit, endpoint: Endpoint, key: str, which: str) -> str:
    try:
        if endpoint.kind == ModelKind.EMBEDDING:
            (vector,), _ = await clients.compatible(kit, endpoint, key).embed(["ready"])
            return f"[{vector[0]:.3f}, …] × {len(vector)}"
        return (await clients.connect(kit, endpoint, key).reply(_TRIAL, lambda _: None)).text
    except ModelError as error:
        raise Invalid(error.code, f"{which}{error}") from error


async def _context_of(kit: Kit, endpoint: Endpoint) -> int | None:
    """A server of one's own has the context that it was started with, and Ollama silently cuts a longer prompt."""
    provider = PROVIDERS.get(endpoint.provider)
    if provider is None or provider.key_variable:
        return None
    loaded = f"{endpoint.base_url.removesuffix('/v1')}/api/ps"
    with suppress(ModelError):
        for offer in await _offers(kit, endpoint, loaded if endpoint.provider == "ollama" else None):
            if offer.name in (endpoint.model, f"{endpoint.model}:latest") and (offer.context or 0) >= 256:
                return offer.context
    return None


async def names_at(kit: Kit, endpoint: Endpoint) -> list[str]:
    try:
        names = [offer.name for offer in await _offers(kit, endpoint)]
    except ModelError as error:
        raise Invalid(error.code, str(error)) from error
    return sorted(name.removeprefix("models/") if endpoint.provider == "gemini" else name for name in names)


async def _offers(kit: Kit, endpoint: Endpoint, url: str | None = None) -> list[_Offer]:
    wire, key = PROVIDERS[endpoint.provider].format, next(iter(keys_of(kit, endpoint)), "")
    url = url or f"{endpoint.base_url}/models{_WHOLE_LIST.get(wire, '')}"
    try:
        response = await clients.http_for(kit, endpoint).get(url, headers=key_headers(wire, key), timeout=10)
        if not response.is_success:
            raise await failures.refusal_in(response, key)
        return _Offers.model_validate_json(response.content).offers or []
    except httpx2.RequestError as cause:
        raise failures.unreachable(cause) from cause
    except ValidationError as cause:
        raise failures.garbled() from cause


async def discover(kit: Kit) -> list[Found]:
    """Keys in the environment, and model servers on this machine."""
    keys = [
        Found(provider=name, base_url=provider.base_url, key_variable=provider.key_variable, models=[])
        for name, provider in PROVIDERS.items()
        if provider.format != "responses" and provider.base_url and os.environ.get(provider.key_variable or "")
    ]
    local = await asyncio.gather(*(_look_at(kit, *server) for server in kit.settings.local_models.items()))
    return [server for server in local if server] + keys


async def _look_at(kit: Kit, provider: str, base_url: str) -> Found | None:
    try:
        async with asyncio.timeout(2):
            names = await names_at(kit, Endpoint(provider="custom", model="", base_url=base_url, trusted=True))
    except (Invalid, TimeoutError):
        return None
    return Found(provider=provider, base_url=base_url, key_variable=None, models=names) if names else None
