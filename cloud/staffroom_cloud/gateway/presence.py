"""Whether a device is there."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import update

from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.agents.tables import Device
from staffroom_cloud.gateway.access import Caller
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

SHORT_POLLER_STAYS = timedelta(minutes=60)
PRECISION = timedelta(minutes=1)


def seen(caller: Caller, *, staying: timedelta | None = None) -> None:
    """Without `staying`, the device holds no connection and counts as there for an hour."""
    device, at = caller.device, now()
    online = device.online_until is not None and device.online_until > at
    if staying is None and online and device.last_seen and at - device.last_seen < PRECISION:
        return
    device.last_seen, device.online_until = at, at + (staying or SHORT_POLLER_STAYS)
    if not online:
        caller.db.announce(caller.db.tenant_id, AGENTS_CHANGED)


async def left(db: Db, agent_id: UUID) -> None:
    await db.execute(update(Device).where(Device.agent_id == agent_id).values(last_seen=now(), online_until=None))
    db.announce(db.tenant_id, AGENTS_CHANGED)
