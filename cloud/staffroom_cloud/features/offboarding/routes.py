from uuid import UUID

from fastapi import APIRouter

from staffroom_cloud.features.identity.access import Admin
from staffroom_cloud.features.identity.roles import check_may_grant, is_last_admin
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.offboarding import holdings, service
from staffroom_cloud.features.offboarding.schemas import HoldingsOut, Offboarding
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import RequestDb

router = APIRouter(tags=["offboarding"])


@router.get("/users/{person_id}/holdings")
async def get_holdings(person_id: UUID, _: Admin, db: RequestDb) -> HoldingsOut:
    person = found(await db.get(Person, person_id), "person")
    held = await holdings.of(db, person)
    return HoldingsOut.of(held, last_admin=await is_last_admin(db, person), can_pass_on=held.needs_successor)


@router.post("/users/{person_id}/offboarding", status_code=204)
async def offboard_person(person_id: UUID, body: Offboarding, admin: Admin, db: RequestDb) -> None:
    """For someone who has left already, this names a successor."""
    person = found(await db.get(Person, person_id), "person")
    successor = found(await db.get(Person, body.successor_id), "person") if body.successor_id else None
    check_may_grant(admin, person.role)
    await service.offboard(db, admin.id, person, successor)
