"""Mirrors of folders on people's laptops."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import count
from uuid import UUID

from sqlalchemy import delete, func, literal, select
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.files.service import VOLUMES_CHANGED
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import INDEX_JOB, FileVersion, Grant, Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Author, Tree, among
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid, NotFound
from staffroom_cloud.kit.tables import now
from staffroom_shared.files.chunks import content_digest
from staffroom_shared.files.paths import BadPath, clean_file_path
from staffroom_shared.wire.sync import AgentRef, Applied, FileChange, Fingerprint

MANY_CHANGES = 50
"""Fewer are indexed by the next search."""
INDEX_DELAY = timedelta(minutes=1)
"""So that indexing does not compete with the sync that called for it."""


async def create(db: Db, laptop: Agent, mirror_id: UUID, wanted_name: str) -> Volume:
    """A name that the owner already has gets a number."""
    name = clean_file_path(wanted_name).replace("/", "-")
    taken = set(await db.scalars(select(Volume.name).where(Volume.owner_id == laptop.owner_id)))
    free = name if name not in taken else next(other for n in count(2) if (other := f"{name} ({n})") not in taken)
    mirror = Volume(id=mirror_id, kind=VolumeKind.MIRROR, name=free, agent_id=laptop.id, owner_id=laptop.owner_id)
    try:
        await db.insert(mirror)
    except IntegrityError as cause:
        raise NotFound("mirror") from cause
    await audit.record(db, laptop.owner_id, "mirror.added", mirror.id)
    db.announce(laptop.owner_id, VOLUMES_CHANGED)
    return mirror


async def remove(db: Db, owner: Person, mirror: Volume) -> None:
    await db.delete(mirror)
    await audit.record(db, owner.id, "mirror.removed", mirror.id)
    db.announce(owner.id, VOLUMES_CHANGED)


async def possible_readers(db: Db, owner: Person) -> list[AgentRef]:
    query = select(Agent.id, Agent.name).where(agents.visible_to(owner), Agent.host == HostKind.CLOUD)
    return [AgentRef(id=agent_id, name=name) for agent_id, name in await db.execute(query.order_by(Agent.name))]


async def readers(db: Db, mirror_ids: Collection[UUID]) -> defaultdict[UUID, list[AgentRef]]:
    query = select(Grant.volume_id, Agent.id, Agent.name).join(Agent, Agent.id == Grant.agent_id)
    by_mirror = defaultdict(list)
    for mirror_id, agent_id, name in await db.execute(
        query.where(Grant.volume_id.in_(mirror_ids)).order_by(Agent.name)
    ):
        by_mirror[mirror_id].append(AgentRef(id=agent_id, name=name))
    return by_mirror


async def share(db: Db, owner: Person, mirror: Volume, agent_ids: Collection[UUID]) -> None:
    await Tree(db, mirror.id).lock()
    before = set(await db.scalars(select(Grant.agent_id).where(Grant.volume_id == mirror.id)))
    added, removed = set(agent_ids) - before, before.difference(agent_ids)
    if added and not added <= {reader.id for reader in await possible_readers(db, owner)}:
        raise NotFound("cloud employee")
    for agent_id in added:
        await db.insert(Grant(volume_id=mirror.id, agent_id=agent_id))
        await audit.record(db, owner.id, "mirror.shared", agent_id, mirror=str(mirror.id))
    for agent_id in removed:
        await db.execute(delete(Grant).where(Grant.volume_id == mirror.id, Grant.agent_id == agent_id))
        await audit.record(db, owner.id, "mirror.unshared", agent_id, mirror=str(mirror.id))
    db.announce(owner.id, VOLUMES_CHANGED)


async def fingerprint(db: Db, mirror: Volume) -> Fingerprint:
    """What `Fingerprint.of` gives for its manifest, without the rows leaving the database."""
    line = FileVersion.path + "\n" + FileVersion.digest + "\n"
    lines = func.coalesce(func.string_agg(line, aggregate_order_by(literal(""), FileVersion.path)), "")
    query = Tree(db, mirror.id).files().with_only_columns(func.sha256(func.convert_to(lines, "UTF8")))
    return Fingerprint(sha256=(await db.execute(query)).scalar_one().hex())


async def apply(db: Db, owner: Person, mirror: Volume, changes: Sequence[FileChange]) -> Applied:
    """Sending the same changes again makes no new version."""
    sizes = await content.held_by(db, owner.id, {name for change in changes for name in change.chunks or ()})
    wanted: dict[str, Content | None] = {}
    rejected = {}
    for change in changes:
        try:
            wanted[clean_file_path(change.path)] = _content(change, sizes)
        except (BadPath, Invalid) as error:
            rejected[change.path] = str(error)
    tree = Tree(db, mirror.id)
    await tree.lock()
    stored = tree.files().with_only_columns(FileVersion.path, FileVersion.digest).where(among(list(wanted)))
    digests = dict((await db.execute(stored)).all())
    fresh = {path: new for path, new in wanted.items() if digests.get(path) != (new and content_digest(new.chunks))}
    if fresh:
        await tree.apply(fresh, Author(owner.id))
        deleted = sum(new is None for new in fresh.values())
        await audit.record(db, owner.id, "mirror.synced", mirror.id, written=len(fresh) - deleted, deleted=deleted)
        db.announce(owner.id, VOLUMES_CHANGED)
    if len(fresh) >= MANY_CHANGES:
        await queue.enqueue(db, INDEX_JOB, mirror.id, at=now() + INDEX_DELAY)
    return Applied(rejected=rejected)


def _content(change: FileChange, sizes: dict[str, int]) -> Content | None:
    if change.chunks is None:
        return None
    if not all(name in sizes for name in change.chunks):
        raise Invalid("chunks_missing", "Part of its content has not been uploaded.")
    return Content(change.chunks, sum(sizes[name] for name in change.chunks))
