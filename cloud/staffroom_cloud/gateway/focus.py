"""An agent whose files are on its own machine says what it has open."""

from fastapi import APIRouter

from staffroom_cloud.features.focus import finishing
from staffroom_cloud.gateway.access import AnyAgent
from staffroom_shared.wire.focus import OpenWork
from staffroom_shared.wire.gateway import Ok

router = APIRouter(tags=["gateway"])


@router.put("/focus")
@router.put("/laptop/focus", include_in_schema=False)
async def report_focus(body: OpenWork, caller: AnyAgent) -> Ok:
    """All that is open, each time. An item that is left out is finished, and its triggers are cancelled."""
    await caller.db.refresh(caller.device, with_for_update={"key_share": True})
    await finishing.take_report(caller.db, caller.agent, body)
    return Ok()
