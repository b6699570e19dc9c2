"""Whom an agent may ask for a person, and what the recipient then sees."""

from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.agents.access import managed_by, visible_to
from staffroom_cloud.features.agents.tables import Agent, HostKind, Visibility
from staffroom_cloud.features.audiences.access import is_as_open_as, shut_out_of
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden


async def reach(db: Db, link: Relationship, requester_id: UUID, run: Run | None) -> tuple[Agent, bool]:
    """The recipient, and whether the requester manages it."""
    requester, granter = await db.get_one(Person, requester_id), await db.get_one(Person, link.granted_by)
    query = select(
        Agent,
        managed_by(requester).label("manages"),
        visible_to(requester).label("for_requester"),
        visible_to(granter).label("for_granter"),
    )
    agent, manages, for_requester, for_granter = (await db.execute(query.where(Agent.id == link.participant_id))).one()
    if not for_granter:
        raise Forbidden("out_of_reach", f"{agent.name} is no longer open to {granter.name}, who made you colleagues.")
    if not for_requester:
        raise Forbidden("out_of_reach", f"{agent.name} is not open to {requester.name}, for whom you are working.")
    # An answer goes back through every run that waits for it.
    while run and agent.visibility != Visibility.COMPANY:
        await _check_audience(db, run, agent)
        asking = select(Run).join(Task, Task.asking_run_id == Run.id).where(Task.id == run.reply_to)
        run = await db.scalar(asking) if run.reply_to else None
    return agent, bool(manages)


async def _check_audience(db: Db, run: Run, recipient: Agent) -> None:
    if run.audience_id == BASE:
        sender = await db.get_one(Agent, run.agent_id)
        if not await is_as_open_as(db, recipient, sender):
            why = f"{recipient.name} is not open to everyone who reads {sender.name}'s shared files"
            raise Forbidden("out_of_reach", f"{why}, so shared work cannot ask it.")
    elif run.audience_id != run.requester_id and (person := await shut_out_of(db, run.audience_id, recipient)):
        raise Forbidden("out_of_reach", f"{recipient.name} is not open to {person.name}, who is in this group.")


def inherited_audience(sender: Agent, run: Run | None, *, manages_recipient: bool) -> UUID | None:
    """None where it would lend out rights: the recipient then sees its shared files and an overlay of the exchange's.

    Whoever holds a key writes that agent's requests and reads the answers, and only a laptop's key acts for its owner.
    """
    if run is None or sender.host == HostKind.EXTERNAL:
        return None
    if sender.host == HostKind.DESKTOP and not run.audience_id == run.requester_id == sender.owner_id:
        return None
    if run.audience_id == BASE and not manages_recipient:
        return None
    return run.audience_id


def other_reader(run: Run, target: Agent | Person) -> UUID | None:
    """The person, other than the requester, who would get to read something private by being sent it."""
    if run.audience_id == BASE and run.host == HostKind.CLOUD:
        return None
    if isinstance(target, Agent) and target.host == HostKind.CLOUD:
        return None
    reader_id = target.owner_id if isinstance(target, Agent) else target.id
    return None if reader_id == run.requester_id else reader_id


async def check_takes_files(db: Db, sender: Agent, recipient: Agent, audience_id: UUID) -> None:
    """A file lands in a laptop's folder unasked, so it must be for its owner or from one of its own colleagues."""
    if recipient.host != HostKind.DESKTOP or audience_id == recipient.owner_id:
        return
    back = select(Relationship.id).where(
        Relationship.agent_id == recipient.id, Relationship.participant_id == sender.id
    )
    if not await db.scalar(back):
        raise Forbidden(
            "not_your_laptop",
            f"{recipient.name} is on someone else's laptop, and takes files only from its own colleagues.",
        )
