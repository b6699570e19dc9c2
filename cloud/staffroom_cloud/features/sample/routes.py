from fastapi import APIRouter

from staffroom_cloud.features.accounts import people, signin
from staffroom_cloud.features.accounts.schemas import Secret, Token
from staffroom_cloud.features.identity.access import PlatformAdmin
from staffroom_cloud.features.sample import service
from staffroom_cloud.kit.errors import Conflict
from staffroom_cloud.kit.http import ClientAddress, RequestDb
from staffroom_cloud.kit.schemas import In

router = APIRouter(tags=["sample"])


class SetupToken(In):
    setup_token: Secret


@router.post("/setup/sample")
async def explore_before_setup(body: SetupToken, db: RequestDb, address: ClientAddress) -> Token:
    """Signs in to a fresh sample company. The set-up token stays good."""
    await people.check_setup_token(db.kit, body.setup_token, address)
    if not await people.needs_setup(db):
        raise Conflict("already_set_up", people.ALREADY_SET_UP)
    return await signin.start(db, await service.create(db), "")


@router.post("/sample")
async def explore(_: PlatformAdmin, db: RequestDb) -> Token:
    """Signs in to a fresh sample company."""
    return await signin.start(db, await service.create(db), "")
