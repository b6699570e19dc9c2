from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import select

from staffroom_cloud.features.identity.access import Admin, Member, PatientAdmin
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.features.models import keys, probing, schemas, service
from staffroom_cloud.features.models.providers import PROVIDERS
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import AppKit, RequestDb
from staffroom_cloud.kit.paging import Page, Paged

router = APIRouter(prefix="/models", tags=["models"])


def _out(kit: Kit, endpoint: Endpoint, viewer: Person) -> schemas.ModelOut:
    return schemas.ModelOut.of(
        endpoint,
        base_url=endpoint.base_url if viewer.is_admin else "",
        has_key=endpoint.sealed_key is not None,
        key_masks=[keys.mask(key) for key in keys.keys_of(kit, endpoint)] if viewer.is_admin else [],
    )


@router.get("")
async def list_models(
    me: Member, db: RequestDb, paging: Paged, kind: ModelKind = ModelKind.CHAT
) -> Page[schemas.ModelOut]:
    query = select(Endpoint).where(
        Endpoint.kind == kind, paging.matches(Endpoint.label, Endpoint.model, Endpoint.provider)
    )
    rows, cursor = await paging.fetch(db, query, Endpoint.created_at, Endpoint.id)
    return Page(items=[_out(db.kit, endpoint, me) for (endpoint,) in rows], next_cursor=cursor)


@router.post("")
async def add_model(body: schemas.NewModel, admin: Admin, db: RequestDb) -> schemas.ModelOut:
    return _out(db.kit, await service.add(db, admin, body), admin)


@router.get("/providers")
async def list_providers(_: Admin) -> Page[schemas.ProviderOut]:
    return Page(items=[schemas.ProviderOut.of(provider, id=name) for name, provider in PROVIDERS.items()])


@router.get("/found")
async def find_models(admin: PatientAdmin, kit: AppKit) -> Page[schemas.Found]:
    """What this server's machine offers. It is a platform admin's to see."""
    return Page(items=await probing.discover(kit) if admin.role == Role.PLATFORM_ADMIN else [])


@router.post("/names")
async def list_model_names(body: schemas.Connection, admin: PatientAdmin, kit: AppKit) -> Page[str]:
    return Page(items=await probing.names_at(kit, service.draft(kit, admin, body)))


@router.post("/test")
async def test_new_model(body: schemas.NewModel, admin: PatientAdmin, kit: AppKit) -> schemas.Trial:
    """Makes one real call, and stores nothing."""
    return await probing.try_out(kit, service.draft(kit, admin, body))


@router.post("/{model_id}/test")
async def test_model(model_id: UUID, admin: PatientAdmin, kit: AppKit) -> schemas.Trial:
    async with kit.begin(admin.tenant_id) as db:
        endpoint = found(await db.get(Endpoint, model_id), "model")
    return await probing.try_out(kit, endpoint)


@router.patch("/{model_id}")
async def change_model(model_id: UUID, body: schemas.ModelChange, admin: Admin, db: RequestDb) -> schemas.ModelOut:
    return _out(db.kit, await service.change(db, admin, model_id, body), admin)


@router.delete("/{model_id}", status_code=204)
async def remove_model(model_id: UUID, admin: Admin, db: RequestDb) -> None:
    await service.remove(db, admin, model_id)
