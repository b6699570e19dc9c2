"""What an agent has open, for each audience."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.focus.tables import ReportedWork
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import BASE, FileVersion
from staffroom_cloud.features.volumes.tree import Tree, among
from staffroom_cloud.kit.db import Db
from staffroom_shared.files import focus
from staffroom_shared.wire.focus import MAX_ITEM_CHARS, OpenWork

Files = dict[str, bytes | None]


def main_audience(agent: Agent) -> UUID:
    """A laptop's one workspace is its owner's view."""
    return agent.owner_id if agent.host == HostKind.DESKTOP else BASE


async def of_everyone(db: Db, agent: Agent) -> dict[UUID, OpenWork]:
    """A person's list begins as a copy of the shared one. What it still has in common with that is not their work."""
    if agent.host != HostKind.CLOUD:
        return {main_audience(agent): await reported(db, agent)}
    stored = select(FileVersion).where(
        FileVersion.volume_id == agent.workspace_volume_id, FileVersion.current, ~FileVersion.deleted
    )
    files = (await db.scalars(stored.where(among([*focus.FOCUS_NAMES, *focus.GUIDE_NAMES])))).all()
    if not files:
        return {BASE: OpenWork()}
    layers: defaultdict[UUID, Files] = defaultdict(dict)
    for file, data in zip(files, await _contents(db, files), strict=True):
        layers[file.layer][file.path] = data
    return await asyncio.to_thread(_apart, layers)


async def reported(db: Db, agent: Agent) -> OpenWork:
    return OpenWork.model_validate_json(await db.scalar(select(ReportedWork.work).filter_by(agent_id=agent.id)) or "{}")


async def read(tree: Tree) -> Files:
    """The list as this layer's audience sees it."""
    files = await tree.existing(focus.FOCUS_NAMES)
    return dict(zip((file.path for file in files), await _contents(tree.db, files), strict=True))


async def _contents(db: Db, files: Sequence[FileVersion]) -> list[bytes | None]:
    fits = [file.size <= focus.MAX_LIST_BYTES for file in files]
    data = await content.read(db, [file.chunks if small else [] for file, small in zip(files, fits, strict=True)])
    return [one if small else None for one, small in zip(data, fits, strict=True)]


def _apart(layers: dict[UUID, Files]) -> dict[UUID, OpenWork]:
    shared = layers.pop(BASE, {})
    text = focus.text_among(shared, focus.FOCUS_NAMES) or ""
    common = {(item.id, item.text[:MAX_ITEM_CHARS]) for item in focus.items(text)}
    works = {BASE: focus.open_work(shared)}
    for audience_id, files in layers.items():
        work = focus.open_work(files)
        own = work.items and [item for item in work.items if (item.id, item.text) not in common]
        works[audience_id] = work.model_copy(update={"items": own})
    return works
