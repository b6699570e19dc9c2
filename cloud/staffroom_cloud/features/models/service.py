import asyncio
import os
import time
from uuid import UUID

from sqlalchemy import delete, select, update

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.features.models import clients, keys
from staffroom_cloud.features.models.providers import PROVIDERS, Provider
from staffroom_cloud.features.models.schemas import Connection, Found, ModelChange, NewModel, Trial, Tuning
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid, found
from staffroom_shared.llm.model import ModelError
from staffroom_shared.wire.model import ModelRequest

CHAT_MODELS = select(Endpoint).where(Endpoint.kind == ModelKind.CHAT).order_by(Endpoint.created_at)

_TRIAL = ModelRequest(messages=[{"role": "user", "content": "Reply with the one word: ready"}])


def draft(kit: Kit, admin: Person, connection: Connection) -> Endpoint:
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
    sealed_key = _sealed(kit, provider, keys.unmask(key or "", []))
    endpoint = Endpoint(
        provider=connection.provider, model="", base_url=base_url, sealed_key=sealed_key, trusted=trusted
    )
    if isinstance(connection, NewModel):
        for name in ("model", "kind", *Tuning.model_fields):
            setattr(endpoint, name, getattr(connection, name))
    return endpoint


def _sealed(kit: Kit, provider: Provider, given: list[str]) -> str | None:
    if provider.key_variable and not given:
        raise Invalid("invalid", f"api_key: {provider.name} needs a key.")
    return keys.seal(kit, given)


async def add(db: Db, admin: Person, new: NewModel) -> Endpoint:
    await _lock_for_change(db)
    endpoint = draft(db.kit, admin, new)
    is_first = await db.scalar(select(Endpoint.id).where(Endpoint.kind == new.kind).limit(1)) is None
    if new.kind == ModelKind.EMBEDDING and not is_first:
        raise Conflict("one_embedding_model", "A company has one embedding model. Remove the present one first.")
    endpoint.is_default = is_first and new.kind == ModelKind.CHAT
    await db.insert(endpoint)
    await audit.record(db, admin.id, "model.added", endpoint.id, model=endpoint.model)
    return endpoint


async def change(db: Db, admin: Person, model_id: UUID, change: ModelChange) -> Endpoint:
    await _lock_for_change(db)
    endpoint = found(await db.get(Endpoint, model_id), "model")
    if endpoint.kind == ModelKind.EMBEDDING:
        _check_embedding_change(endpoint, change)
    _change_access(db.kit, admin, endpoint, change)
    if change.is_default and not endpoint.is_default:
        await db.execute(update(Endpoint).where(Endpoint.is_default).values(is_default=False))
        endpoint.is_default = True
    fields = change.apply_to(endpoint, leaving=("api_key", "is_default"))
    await audit.record(db, admin.id, "model.changed", endpoint.id, model=endpoint.model, fields=fields)
    return endpoint


def _check_embedding_change(endpoint: Endpoint, change: ModelChange) -> None:
    if change.is_default:
        raise Invalid("cannot_chat", "An embedding model cannot chat, so it cannot be the default.")
    if change.model not in ("", endpoint.model):
        raise Invalid("other_vectors", "Another model's vectors mean other things. Remove this one, and add that.")


def _change_access(kit: Kit, admin: Person, endpoint: Endpoint, change: ModelChange) -> None:
    stored = keys.keys_of(kit, endpoint)
    typed = change.api_key if "api_key" in change.model_fields_set else " ".join(map(keys.mask, stored))
    moves = change.base_url not in ("", endpoint.base_url)
    endpoint.sealed_key = _sealed(kit, PROVIDERS[endpoint.provider], keys.unmask(typed, [] if moves else stored))
    if moves:
        endpoint.trusted = admin.role == Role.PLATFORM_ADMIN


async def remove(db: Db, admin: Person, model_id: UUID) -> None:
    """Its agents go over to the default, and the oldest model that is left succeeds a default."""
    await _lock_for_change(db)
    endpoint = found(await db.scalar(delete(Endpoint).where(Endpoint.id == model_id).returning(Endpoint)), "model")
    if endpoint.is_default and (oldest := await db.scalar(CHAT_MODELS.limit(1))):
        oldest.is_default = True
    await audit.record(db, admin.id, "model.removed", model_id, model=endpoint.model)


async def _lock_for_change(db: Db) -> None:
    if (await db.get_one(Tenant, db.tenant_id, with_for_update=True)).is_sample:
        raise Conflict(
            "sample_company", "The sample company keeps its scripted model. Use your own company for real ones."
        )


async def try_out(kit: Kit, endpoint: Endpoint) -> Trial:
    """With each of its keys."""
    started = time.perf_counter()
    try:
        replies = [await _try_key(kit, endpoint, key) for key in keys.keys_of(kit, endpoint) or [""]]
    except ModelError as error:
        raise Invalid(error.code, str(error)) from error
    return Trial(reply=replies[0][:200], milliseconds=round((time.perf_counter() - started) * 1000 / len(replies)))


async def _try_key(kit: Kit, endpoint: Endpoint, key: str) -> str:
    if endpoint.kind == ModelKind.EMBEDDING:
        (vector,), _ = await clients.compatible(kit, endpoint, key).embed(["ready"])
        return f"[{vector[0]:.3f}, …] × {len(vector)}"
    return (await clients.connect(kit, endpoint, key).reply(_TRIAL, lambda _: None)).text


async def names_at(kit: Kit, endpoint: Endpoint) -> list[str]:
    try:
        return await clients.compatible(kit, endpoint, next(iter(keys.keys_of(kit, endpoint)), "")).names()
    except ModelError as error:
        raise Invalid(error.code, str(error)) from error


async def discover(kit: Kit) -> list[Found]:
    """Keys in the environment, and model servers on this machine."""
    in_environment = [
        Found(provider=name, base_url=provider.base_url, key_variable=provider.key_variable, models=[])
        for name, provider in PROVIDERS.items()
        if provider.format != "responses"
        and provider.base_url
        and provider.key_variable
        and os.environ.get(provider.key_variable)
    ]
    local = await asyncio.gather(*(_look_at(kit, *server) for server in kit.settings.local_models.items()))
    return [server for server in local if server] + in_environment


async def _look_at(kit: Kit, provider: str, base_url: str) -> Found | None:
    try:
        async with asyncio.timeout(2):
            names = await names_at(kit, Endpoint(provider="custom", model="", base_url=base_url, trusted=True))
    except (Invalid, TimeoutError):
        return None
    return Found(provider=provider, base_url=base_url, key_variable=None, models=names) if names else None
