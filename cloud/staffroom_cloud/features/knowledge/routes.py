"""What the company tells its employees about itself. The files are under /volumes."""

from uuid import UUID

from fastapi import APIRouter

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.identity.tables import Tenant, rules_topic
from staffroom_cloud.features.knowledge import schemas, service
from staffroom_cloud.kit.http import RequestDb

router = APIRouter(prefix="/knowledge", tags=["knowledge"])


@router.get("/profile")
async def get_company_profile(_: Member, db: RequestDb) -> schemas.ProfileOut:
    return schemas.ProfileOut(text=(await db.get_one(Tenant, db.tenant_id)).profile)


@router.put("/profile")
async def set_company_profile(body: schemas.NewProfile, admin: Admin, db: RequestDb) -> schemas.ProfileOut:
    """It is in every employee's prompt."""
    (await db.get_one(Tenant, db.tenant_id)).profile = body.text
    await audit.record(db, admin.id, "company.changed", db.tenant_id, fields=["profile"])
    db.announce(rules_topic(db.tenant_id))
    return schemas.ProfileOut(text=body.text)


@router.post("/folders")
async def add_restricted_folder(body: schemas.NewFolder, admin: Admin, db: RequestDb) -> schemas.FolderOut:
    return schemas.FolderOut.of(await service.add_folder(db, admin, body))


@router.put("/folders/{folder_id}", status_code=204)
async def set_folder_access(folder_id: UUID, body: schemas.Access, admin: Admin, db: RequestDb) -> None:
    await service.set_access(db, admin, folder_id, body)


@router.delete("/folders/{folder_id}", status_code=204)
async def remove_restricted_folder(folder_id: UUID, admin: Admin, db: RequestDb) -> None:
    """For good, with its files and their history."""
    await service.remove_folder(db, admin, folder_id)
