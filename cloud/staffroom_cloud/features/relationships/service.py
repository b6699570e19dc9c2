"""Only people make relationships, and only for the agents that they manage."""

from uuid import UUID

from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent, inbox_topic
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.relationships.schemas import NewRelationship, RelationshipOut
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid, found
from staffroom_shared.wire.events import ListChanged

_CHANGED = ListChanged(type="relationships.changed")


async def relate(db: Db, person: Person, new: NewRelationship) -> RelationshipOut:
    agent = await agents.manage(db, person, new.agent_id)
    other = await db.get(Person, new.participant_id) or (await agents.open_agent(db, person, new.participant_id))[0]
    if other.id == agent.id:
        raise Invalid("own_colleague", "An employee cannot be its own colleague.")
    row = new.model_dump() | {"granted_by": person.id}
    upsert = insert(Relationship).values(row)
    upsert = upsert.on_conflict_do_update(index_elements=["agent_id", "participant_id"], set_=row)
    relationship = (await db.scalars(upsert.returning(Relationship))).one()
    await audit.record(db, person.id, "relationship.created", agent.id, participant=str(other.id))
    _announce(db, agent)
    return RelationshipOut.of(relationship, participant_name=other.name)


async def unrelate(db: Db, person: Person, relationship_id: UUID) -> None:
    relationship = found(await db.get(Relationship, relationship_id), "relationship")
    agent = await agents.manage(db, person, relationship.agent_id)
    await db.delete(relationship)
    await audit.record(db, person.id, "relationship.removed", agent.id, participant=str(relationship.participant_id))
    _announce(db, agent)


def _announce(db: Db, agent: Agent) -> None:
    db.announce(inbox_topic(agent.id))
    db.announce(db.tenant_id, _CHANGED)
