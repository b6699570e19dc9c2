"""An agent writes to another, or to a person."""

from typing import Annotated, ClassVar
from uuid import UUID

from pydantic import StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.gateway import MessageText
from staffroom_shared.wire.policy import Risk

ColleagueName = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class SentFile(Wire):
    name: str
    data: bytes


class Assigned(Wire):
    task_id: UUID
    recipient_name: str
    within_task: bool
    """Whether a colleague is waiting for the sender in turn."""


class AssignTask(Errand[Assigned]):
    risk: ClassVar[Risk | None] = Risk.MESSAGE

    call_id: UUID
    conversation_id: UUID
    agent_name: ColleagueName
    text: MessageText
    file: SentFile | None = None
    exposed: bool


class Told(Wire):
    person_name: str


class TellPerson(Errand[Told]):
    risk: ClassVar[Risk | None] = Risk.MESSAGE

    call_id: UUID
    person_name: ColleagueName
    text: MessageText
    exposed: bool


class Disclosure(Wire):
    recipient_name: str
    reader_name: str | None
    """The other person who could then read what is private to this run, if there is one."""


class WhoWouldRead(Errand[Disclosure]):
    name: ColleagueName
    is_agent: bool
