from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, StringConstraints

from staffroom_cloud.kit.schemas import In, Name, Out

MAX_DESCRIPTION_CHARS = 300
"""It goes into every prompt of the agent, as one line."""

Description = Annotated[
    str,
    StringConstraints(max_length=MAX_DESCRIPTION_CHARS, pattern=r"^[^\x00]*$"),
    AfterValidator(lambda text: " ".join(text.split())),
]


class NewRelationship(In):
    agent_id: UUID
    participant_id: UUID
    kind: Name = "colleague"
    description: Description = ""


class Edge(Out):
    id: UUID
    agent_id: UUID
    participant_id: UUID
    kind: str
    description: str
    """Empty for a caller who does not manage the agent."""


class RelationshipOut(Edge):
    participant_name: str


class Vertex(Out):
    id: UUID
    name: str
    type: Literal["agent", "person"]
    about: str
    can_manage: bool


class Organisation(Out):
    participants: list[Vertex]
    relationships: list[Edge]
