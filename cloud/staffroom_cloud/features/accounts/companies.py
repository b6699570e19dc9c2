"""The companies on this server, for a platform admin, who sees their names and sizes and nothing inside them."""

from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import func, select, text

from staffroom_cloud.features.accounts import people
from staffroom_cloud.features.accounts.schemas import CompanyOut, NewTenant, TenantOut
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.access import PlatformAdmin
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import BadCursor, Page, Paged

router = APIRouter(prefix="/tenants")

_NAMED = text("SELECT tenants_named(:search, :after, :most)")
_SUMMARY = select(
    Tenant,
    select(func.count()).select_from(Person.__table__).where(~Person.disabled).scalar_subquery(),
    select(func.count()).select_from(Agent.__table__).scalar_subquery(),
)


@router.get("")
async def list_tenants(_: PlatformAdmin, db: RequestDb, paging: Paged) -> Page[TenantOut]:
    wanted = {"search": paging.search, "after": _last_seen(paging.cursor), "most": paging.limit + 1}
    ids = (await db.scalars(_NAMED, wanted)).all()
    items = [await _summary(db, tenant_id) for tenant_id in ids[: paging.limit]]
    return Page(items=items, next_cursor=str(items[-1].id) if len(ids) > paging.limit else None)


@router.post("")
async def create_tenant(body: NewTenant, admin: PlatformAdmin, db: RequestDb) -> CompanyOut:
    tenant = await people.found_company(db, body.name)
    await people.add(db, None, body.admin, Role.ORG_ADMIN)
    created = await people.company(db)
    await db.enter(admin.tenant_id)
    await audit.record(db, admin.id, "company.created", tenant.tenant_id)
    return created


async def _summary(db: Db, tenant_id: UUID) -> TenantOut:
    await db.enter(tenant_id)
    tenant, headcount, agents = (await db.execute(_SUMMARY)).one()
    return TenantOut.of(tenant, id=tenant_id, people=headcount, agents=agents)


def _last_seen(cursor: str | None) -> UUID | None:
    try:
        return UUID(cursor) if cursor else None
    except ValueError as cause:
        raise BadCursor from cause
