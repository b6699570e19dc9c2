from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.features.relationships import graph, service
from staffroom_cloud.features.relationships.schemas import NewRelationship, Organisation, RelationshipOut
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged

router = APIRouter(prefix="/relationships", tags=["relationships"])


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
    return await service.relate(db, me, body)


@router.delete("/{relationship_id}", status_code=204)
async def unrelate(relationship_id: UUID, me: Member, db: RequestDb) -> None:
    await service.unrelate(db, me, relationship_id)
