"""The whole organisation, as far as one person may see it."""

from sqlalchemy import case, func, select

from staffroom_cloud.features.agents.access import managed_by, visible_to
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.relationships.schemas import Edge, Organisation, Vertex
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.kit.db import Db

ABOUT_CHARS = 80


async def seen_by(db: Db, viewer: Person) -> Organisation:
    agents = select(
        Agent.id, Agent.name, func.left(Agent.job, ABOUT_CHARS), case((managed_by(viewer), True), else_=False)
    )
    people = select(Person.id, Person.name, Person.title).where(~Person.disabled)
    vertices = {
        key: Vertex(id=key, name=name, type="agent", about=job, can_manage=manages)
        for key, name, job, manages in await db.execute(agents.where(visible_to(viewer)).order_by(Agent.name))
    } | {
        key: Vertex(id=key, name=name, type="person", about=title, can_manage=False)
        for key, name, title in await db.execute(people.order_by(Person.name))
    }
    links = select(
        Relationship.id, Relationship.agent_id, Relationship.participant_id, Relationship.kind, Relationship.description
    )
    edges = [
        Edge(id=key, agent_id=source, participant_id=target, kind=kind, description=about * vertices[source].can_manage)
        for key, source, target, kind, about in await db.execute(links.order_by(Relationship.created_at))
        if source in vertices and target in vertices
    ]
    return Organisation(participants=list(vertices.values()), relationships=edges)
