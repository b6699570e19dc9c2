"""The one door to a volume."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import ColumnElement, Select, and_, any_, exists, false, or_, select, true

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.files.mounts import reads_knowledge
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.inspections.tables import Inspected, opened_by
from staffroom_cloud.features.volumes.tables import Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Tree
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found

_IS_WORKSPACE = Volume.kind == VolumeKind.WORKSPACE
_IS_KNOWLEDGE = Volume.kind == VolumeKind.KNOWLEDGE

IN_USE: ColumnElement[bool] = or_(~_IS_WORKSPACE, Agent.host == HostKind.CLOUD)
"""A laptop's or an external agent's files are on its own machine, not in its workspace volume."""


@dataclass(frozen=True)
class OpenVolume:
    db: Db
    person: Person
    volume: Volume
    can_change_shared: bool

    @property
    def view(self) -> Tree:
        return Tree(self.db, self.volume.id, self.person.id)

    @property
    def base(self) -> Tree:
        return Tree(self.db, self.volume.id)


def volumes_of(person: Person) -> Select[Volume, bool]:
    """What the person can see, and whether they may change its shared files. A mirror is private to its owner."""
    inspected = Volume.id.in_(opened_by(person, Inspected.MIRROR)) if person.is_admin else false()
    people = Person.__table__.alias()
    known = and_(_IS_KNOWLEDGE, exists().where(people.c.id == person.id, reads_knowledge(people)))
    edits = and_(_IS_KNOWLEDGE, true() if person.is_admin else any_(Volume.editor_ids) == person.id)
    return (
        select(Volume, or_(edits, and_(_IS_WORKSPACE, agents.managed_by(person))))
        .outerjoin(Agent, Agent.id == Volume.agent_id)
        .where(or_(Volume.owner_id == person.id, inspected, known, and_(_IS_WORKSPACE, agents.visible_to(person))))
    )


async def open_volume(db: Db, person: Person, volume_id: UUID) -> OpenVolume:
    row = found((await db.execute(volumes_of(person).where(Volume.id == volume_id))).first(), "volume")
    return OpenVolume(db, person, *row)
