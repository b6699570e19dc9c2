import asyncio
import os
import time
from functools import lru_cache
from uuid import UUID

import httpx2
from sqlalchemy import delete, select, update

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.features.models.providers import PROVIDERS, SAMPLE, Provider
from staffroom_cloud.features.models.schemas import Connection, Found, ModelChange, NewModel, Trial
from staffroom_cloud.features.models.scripted import ScriptedModel
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid, found
from staffroom_shared.llm.compatible import CompatibleModel
from staffroom_shared.llm.model import Model, ModelError
from staffroom_shared.wire.model import ModelRequest

_TRIAL = ModelRequest(messages=[{"role": "user", "content": "Reply with the one word: ready"}])


def connect(kit: Kit, endpoint: Endpoint) -> Model:
    """Only the sample company can hold a scripted model: the API takes no such provider."""
    return ScriptedModel() if endpoint.provider == SAMPLE else _compatible(kit, endpoint)


def _compatible(kit: Kit, endpoint: Endpoint) -> CompatibleModel:
    http = kit.outbound.trusted if endpoint.trusted else kit.outbound.guarded
    return _client(kit, http, endpoint.model, endpoint.base_url, endpoint.sealed_key)


@lru_cache(256)
def _client(kit: Kit, http: httpx2.AsyncClient, model: str, base_url: str, sealed_key: str | None) -> CompatibleModel:
    api_key = kit.vault.unseal(sealed_key) if sealed_key else ""
    return CompatibleModel(model=model, base_url=base_url, api_key=api_key, http=http)


def draft(kit: Kit, admin: Person, connection: Connection, model: str = "") -> Endpoint:
    """An endpoint that is not stored yet."""
    provider = PROVIDERS[connection.provider]
    base_url = connection.base_url or provider.base_url
    if base_url is None:
        raise Invalid("invalid", "base_url: give the model's address.")
    trusted = admin.role == Role.PLATFORM_ADMIN
    key = connection.api_key
    if connection.key_from_environment:
        if not trusted:
            raise Forbidden("admins_only", "Only a platform admin can use a key from the server's environment.")
        key = os.environ.get(provider.key_variable or "", "").strip()
    _check_key(provider, key)
    sealed_key = kit.vault.seal(key) if key else None
    return Endpoint(provider=provider.id, model=model, base_url=base_url, sealed_key=sealed_key, trusted=trusted)


def _check_key(provider: Provider, key: str | None) -> None:
    if provider.key_variable and not key:
        raise Invalid("invalid", f"api_key: {provider.name} needs a key.")


async def add(db: Db, admin: Person, new: NewModel) -> Endpoint:
    await _lock_for_change(db)
    endpoint = draft(db.kit, admin, new, new.model)
    endpoint.input_price, endpoint.output_price = new.input_price, new.output_price
    endpoint.is_default = await db.scalar(select(Endpoint.id).where(Endpoint.is_default)) is None
    await db.insert(endpoint)
    await audit.record(db, admin.id, "model.added", endpoint.id, model=endpoint.model)
    return endpoint


async def change(db: Db, admin: Person, model_id: UUID, change: ModelChange) -> Endpoint:
    await _lock_for_change(db)
    endpoint = found(await db.get(Endpoint, model_id), "model")
    new_key = "api_key" in change.model_fields_set
    if change.base_url not in ("", endpoint.base_url):
        if endpoint.sealed_key and not new_key:
            raise Invalid("key_needed", "Enter the key again: a stored key is never sent to a new address.")
        endpoint.trusted = admin.role == Role.PLATFORM_ADMIN
    if new_key:
        _check_key(PROVIDERS[endpoint.provider], change.api_key)
        endpoint.sealed_key = db.kit.vault.seal(change.api_key) if change.api_key else None
    if change.is_default and not endpoint.is_default:
        await db.execute(update(Endpoint).where(Endpoint.is_default).values(is_default=False))
        endpoint.is_default = True
    fields = change.apply_to(endpoint, leaving=("api_key", "is_default"))
    await audit.record(db, admin.id, "model.changed", endpoint.id, model=endpoint.model, fields=fields)
    return endpoint


async def remove(db: Db, admin: Person, model_id: UUID) -> None:
    """Its agents go over to the default, and the oldest model that is left succeeds a default."""
    await _lock_for_change(db)
    endpoint = found(await db.scalar(delete(Endpoint).where(Endpoint.id == model_id).returning(Endpoint)), "model")
    if endpoint.is_default and (oldest := await db.scalar(select(Endpoint).order_by(Endpoint.created_at).limit(1))):
        oldest.is_default = True
    await audit.record(db, admin.id, "model.removed", model_id, model=endpoint.model)


async def _lock_for_change(db: Db) -> None:
    if (await db.get_one(Tenant, db.tenant_id, with_for_update=True)).is_sample:
        raise Conflict(
            "sample_company", "The sample company keeps its scripted model. Use your own company for real ones."
        )


async def try_out(kit: Kit, endpoint: Endpoint) -> Trial:
    started = time.perf_counter()
    try:
        reply = await connect(kit, endpoint).reply(_TRIAL, lambda _: None)
    except ModelError as error:
        raise Invalid(error.code, str(error)) from error
    return Trial(reply=reply.text[:200], milliseconds=round((time.perf_counter() - started) * 1000))


async def names_at(kit: Kit, endpoint: Endpoint) -> list[str]:
    try:
        return await _compatible(kit, endpoint).names()
    except ModelError as error:
        raise Invalid(error.code, str(error)) from error


async def discover(kit: Kit) -> list[Found]:
    """Keys in the environment, and model servers on this machine."""
    keys = [
        Found(provider=provider.id, base_url=provider.base_url, key_variable=provider.key_variable, models=[])
        for provider in PROVIDERS.values()
        if provider.base_url and provider.key_variable and os.environ.get(provider.key_variable)
    ]
    local = await asyncio.gather(*(_look_at(kit, *server) for server in kit.settings.local_models.items()))
    return [server for server in local if server] + keys


async def _look_at(kit: Kit, provider: str, base_url: str) -> Found | None:
    try:
        async with asyncio.timeout(2):
            names = await names_at(kit, Endpoint(model="", base_url=base_url, trusted=True))
    except (Invalid, TimeoutError):
        return None
    return Found(provider=provider, base_url=base_url, key_variable=None, models=names) if names else None
