from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import inbox_topic
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.relationships import graph
from staffroom_cloud.features.relationships.schemas import NewRelationship, Organisation, RelationshipOut
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.kit.errors import Invalid, found
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_shared.wire.events import ListChanged

router = APIRouter(prefix="/relationships", tags=["relationships"])

_CHANGED = ListChanged(type="relationships.changed")


@router.get("/graph")
async def get_organisation(me: Member, db: RequestDb) -> Organisation:
    """Everyone, the agents that the caller may see, and the relationships among them."""
    return await graph.seen_by(db, me)


@router.get("")
async def list_relationships(agent_id: UUID, me: Member, db: RequestDb, paging: Paged) -> Page[RelationshipOut]:
    await agents.manage(db, me, agent_id)
    query = select(Relationship, Participant.name).join(Participant, Participant.id == Relationship.participant_id)
    query = query.where(Relationship.agent_id == agent_id, paging.matches(Participant.name))
    rows, cursor = await paging.fetch(db, query, Participant.name, Relationship.id)
    return Page(items=[RelationshipOut.of(row, participant_name=name) for row, name in rows], next_cursor=cursor)


@router.post("")
async def relate(body: NewRelationship, me: Member, db: RequestDb) -> RelationshipOut:
    """Lets the agent write to the participant. Posted again, it changes the kind and the description."""
    agent = await agents.manage(db, me, body.agent_id)
    other = await db.get(Person, body.participant_id) or (await agents.open_agent(db, me, body.participant_id))[0]
    if other.id == agent.id:
        raise Invalid("invalid", "An employee cannot be its own colleague.")
    row = body.model_dump() | {"granted_by": me.id}
    upsert = insert(Relationship).values(row)
    upsert = upsert.on_conflict_do_update(index_elements=["agent_id", "participant_id"], set_=row)
    relationship = (await db.scalars(upsert.returning(Relationship))).one()
    await audit.record(db, me.id, "relationship.created", agent.id, participant=str(other.id))
    db.announce(inbox_topic(agent.id))
    db.announce(db.tenant_id, _CHANGED)
    return RelationshipOut.of(relationship, participant_name=other.name)


@router.delete("/{relationship_id}", status_code=204)
async def unrelate(relationship_id: UUID, me: Member, db: RequestDb) -> None:
    relationship = found(await db.get(Relationship, relationship_id), "relationship")
    agent = await agents.manage(db, me, relationship.agent_id)
    await db.delete(relationship)
    await audit.record(db, me.id, "relationship.removed", agent.id, participant=str(relationship.participant_id))
    db.announce(inbox_topic(agent.id))
    db.announce(db.tenant_id, _CHANGED)
