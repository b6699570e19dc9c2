import os
from uuid import UUID

from sqlalchemy import delete, select, update

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.features.models import catalogue, keys
from staffroom_cloud.features.models.providers import PROVIDERS, Provider, address_for
from staffroom_cloud.features.models.schemas import Connection, ModelChange, NewModel, Tuning
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid, found

CHAT_MODELS = select(Endpoint).where(Endpoint.kind == ModelKind.CHAT).order_by(Endpoint.created_at)


def draft(kit: Kit, admin: Person, connection: Connection) -> Endpoint:
    """An endpoint that is not stored yet."""
    provider = PROVIDERS[connection.provider]
    base_url = address_for(connection.provider, connection.base_url) if connection.base_url else provider.base_url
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
        if connection.kind == ModelKind.EMBEDDING and not provider.embeds:
            raise Invalid("invalid", f"provider: {provider.name} has no embedding models.")
        for name in ("model", "kind", *Tuning.model_fields):
            setattr(endpoint, name, getattr(connection, name))
    return endpoint


def _sealed(kit: Kit, provider: Provider, given: list[str]) -> str | None:
    if provider.key_variable and not given:
        raise Invalid("invalid", f"api_key: {provider.name} needs a key.")
    return keys.seal(kit, given)


async def add(db: Db, admin: Person, new: NewModel) -> Endpoint:
    """What the admin leaves open is filled in, if the model is a well-known one."""
    endpoint = draft(db.kit, admin, new)
    for name, value in (await catalogue.facts_about(new.provider, new.model)).items():
        if name not in new.model_fields_set or getattr(new, name) is None:
            setattr(endpoint, name, value)
    await _lock_for_change(db)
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
    if change.model not in ("", endpoint.model):
        for name, value in (await catalogue.facts_about(endpoint.provider, change.model)).items():
            setattr(endpoint, name, value)
    if change.is_default and not endpoint.is_default:
        await db.execute(update(Endpoint).where(Endpoint.is_default).values(is_default=False))
        endpoint.is_default = True
    fields = change.apply_to(endpoint, leaving=("api_key", "base_url", "is_default"))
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
    address = address_for(endpoint.provider, change.base_url) if change.base_url else endpoint.base_url
    moves = address != endpoint.base_url
    endpoint.sealed_key = _sealed(kit, PROVIDERS[endpoint.provider], keys.unmask(typed, [] if moves else stored))
    if moves:
        endpoint.base_url, endpoint.trusted = address, admin.role == Role.PLATFORM_ADMIN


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
