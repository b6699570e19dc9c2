from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import AwareDatetime, Field

from staffroom_cloud.features.audit.actions import Action
from staffroom_cloud.features.audit.search import EARLIEST, LATEST
from staffroom_cloud.kit.schemas import In, Label, Out

Moment = Annotated[AwareDatetime, Field(ge=EARLIEST, le=LATEST)]


class AuditOut(Out):
    id: int
    at: datetime
    actor_id: UUID | None
    actor_name: str | None
    action: Action
    object_id: UUID | None
    object_name: str | None
    """Set when the object is a person or an agent."""
    agent_name: str | None
    """The agent on whose timeline it is."""
    run_id: UUID | None
    background: bool
    detail: dict[str, object]


class ChainOut(Out):
    head: str
    """To keep somewhere that whoever runs this server cannot change."""
    sealed: int


class Verification(In):
    head: Label = ""
    """One that was kept earlier."""
