"""However an item is ticked or removed, its triggers are cancelled in the same transaction."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.focus import lists
from staffroom_cloud.features.focus.tables import ReportedWork
from staffroom_cloud.features.triggers.service import cancel_for_focus
from staffroom_cloud.features.volumes.tables import BASE, FileVersion, Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Tree, among, watch
from staffroom_cloud.kit.db import Db
from staffroom_shared.files import focus
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.focus import OpenWork

FOCUS_CHANGED = ListChanged(type="focus.changed")


async def take_report(db: Db, agent: Agent, told: OpenWork) -> None:
    """Its device is locked."""
    items = told.items and [item.model_copy(update={"id": focus.id_of(item.id) or "item"}) for item in told.items]
    work = OpenWork(
        items=items, finished=[focus.id_of(one) or "item" for one in told.finished], checklist=told.checklist
    )
    if refs := focus.ended(await lists.reported(db, agent), work):
        await cancel_for_focus(db, agent.id, BASE, refs)
    await db.merge(ReportedWork(agent_id=agent.id, work=work.model_dump_json(exclude={"finished"})))
    db.announce(agent.owner_id, FOCUS_CHANGED)


@asynccontextmanager
async def _around_change(tree: Tree) -> AsyncIterator[None]:
    db = tree.db
    agent_id = await db.scalar(select(Volume.agent_id).filter_by(id=tree.volume_id, kind=VolumeKind.WORKSPACE))
    if agent_id is None:
        yield
        return
    before = await _work_in(tree)
    yield
    if refs := focus.ended(before, await _work_in(tree)):
        own_lists = select(FileVersion.layer).filter_by(volume_id=tree.volume_id, current=True)
        own_lists = own_lists.where(among(focus.FOCUS_NAMES), FileVersion.layer != BASE)
        but = list(await db.scalars(own_lists)) if tree.layer == BASE else []
        await cancel_for_focus(db, agent_id, tree.layer, refs, but=but)
    db.announce(db.tenant_id if tree.layer == BASE else tree.layer, FOCUS_CHANGED)


async def _work_in(tree: Tree) -> OpenWork:
    return await asyncio.to_thread(focus.open_work, await lists.read(tree))


watch(focus.FOCUS_NAMES, _around_change)
