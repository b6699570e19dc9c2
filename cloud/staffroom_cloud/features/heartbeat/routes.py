from uuid import UUID

from fastapi import APIRouter

from staffroom_cloud.features.agents.access import manage, open_agent
from staffroom_cloud.features.heartbeat import service
from staffroom_cloud.features.heartbeat.planning import Pulse
from staffroom_cloud.features.heartbeat.schemas import BeatOut, HeartbeatChange, HeartbeatOut
from staffroom_cloud.features.heartbeat.tables import Beat
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged

router = APIRouter(prefix="/agents/{agent_id}/heartbeat", tags=["heartbeat"])


@router.get("")
async def get_heartbeat(agent_id: UUID, me: Member, db: RequestDb) -> HeartbeatOut:
    await open_agent(db, me, agent_id)
    return service.settings_of(await Pulse.of(db, agent_id))


@router.patch("")
async def change_heartbeat(agent_id: UUID, body: HeartbeatChange, me: Member, db: RequestDb) -> HeartbeatOut:
    await manage(db, me, agent_id)
    pulse = await Pulse.of(db, agent_id)
    await service.change(pulse, me, body)
    return service.settings_of(pulse)


@router.get("/beats")
async def list_beats(agent_id: UUID, me: Member, db: RequestDb, paging: Paged) -> Page[BeatOut]:
    """Newest first: the caller's own, and for a manager the shared ones."""
    _, manages = await open_agent(db, me, agent_id)
    return await service.beats(db, me, paging, Beat.agent_id == agent_id, manages=manages)


@router.post("/beats")
async def beat_now(agent_id: UUID, me: Member, db: RequestDb) -> Page[BeatOut]:
    """Whatever the hour, and also when the heartbeat is off. With nothing open or new it is skipped, as any beat is."""
    _, manages = await open_agent(db, me, agent_id)
    return await service.beat_now(await Pulse.of(db, agent_id), me, manages=manages)
