"""Who sees a trigger. Its person does; whoever manages its agent sees that it exists."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.triggers.tables import State, Trigger
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, found


def readable_by(person: Person) -> ColumnElement[bool]:
    """Of those that they see."""
    return (Trigger.person_id == person.id) | (Trigger.audience_id == BASE)


@dataclass(frozen=True)
class Opened:
    trigger: Trigger
    agent: Agent
    manages: bool
    readable: bool

    def require_readable(self) -> Trigger:
        if not self.readable:
            raise Forbidden("not_your_trigger", "This trigger is another person's. You can only pause or delete it.")
        return self.trigger


async def open_trigger(db: Db, person: Person, trigger_id: UUID, *, locked: bool = True) -> Opened:
    manages = agents.managed_by(person)
    query = (
        select(Trigger, Agent, manages, readable_by(person))
        .join(Agent, Agent.id == Trigger.agent_id)
        .where(Trigger.id == trigger_id, Trigger.state != State.REMOVED, agents.visible_to(person))
        .where(manages | (Trigger.person_id == person.id))
    )
    rows = await db.execute(query.with_for_update(of=Trigger, key_share=True) if locked else query)
    return Opened(*found(rows.first(), "trigger"))
