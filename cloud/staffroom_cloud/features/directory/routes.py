from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Request
from sqlalchemy import func, select

from staffroom_cloud.features.directory import departments, schemas
from staffroom_cloud.features.directory.importing import service as importing
from staffroom_cloud.features.directory.importing.schemas import Applying, ImportCounts, ImportPreview, Reading
from staffroom_cloud.features.identity.access import Admin, Member, PatientAdmin
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.http import AppKit, RequestDb

router = APIRouter(tags=["directory"])


@router.get("/departments")
async def list_departments(_: Member, db: RequestDb) -> list[schemas.DepartmentInTree]:
    """The whole tree, each department before those in it."""
    tree, people = await departments.load(db), Person.__table__.c
    counted = select(people.department_id, func.count()).where(~people.disabled).group_by(people.department_id)
    sizes = dict((await db.execute(counted)).all())
    lines = sorted(map(tree.line, tree.nodes), key=lambda line: [node.name.casefold() for node in line])
    return [
        schemas.DepartmentInTree.of(node, path=tree.path(node.id), depth=len(above), people=sizes.get(node.id, 0))
        for *above, node in lines
    ]


@router.post("/departments")
async def add_department(body: schemas.NewDepartment, admin: Admin, db: RequestDb) -> schemas.DepartmentOut:
    return schemas.DepartmentOut.of(await departments.add(db, admin, body))


@router.patch("/departments/{department_id}")
async def change_department(
    department_id: UUID, body: schemas.DepartmentChange, admin: Admin, db: RequestDb
) -> schemas.DepartmentOut:
    return schemas.DepartmentOut.of(await departments.change(db, admin, department_id, body))


@router.delete("/departments/{department_id}", status_code=204)
async def remove_department(department_id: UUID, admin: Admin, db: RequestDb) -> None:
    """Its people and departments move up a level. An employee that only it could see becomes private."""
    await departments.remove(db, admin, department_id)


@router.post("/directory/import/preview")
async def preview_import(
    request: Request, reading: Annotated[Reading, Query()], admin: PatientAdmin, kit: AppKit
) -> ImportPreview:
    """The body is a CSV or Excel file. Nothing changes."""
    return await importing.preview(kit, admin, await request.body(), reading)


@router.post("/directory/import")
async def apply_import(
    request: Request, applying: Annotated[Applying, Query()], admin: PatientAdmin, kit: AppKit
) -> ImportCounts:
    """The same body and choices as for the preview, with its digest."""
    return await importing.apply(kit, admin, await request.body(), applying)
