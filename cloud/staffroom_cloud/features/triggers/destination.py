"""Where a trigger's result goes: to the person that it acts for, or to the group in which it was set."""

from uuid import UUID

from sqlalchemy import delete, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audiences.access import shut_out_of
from staffroom_cloud.features.audiences.tables import Membership
from staffroom_cloud.features.conversations.tables import Conversation, EntryRow, Run, RunStatus
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.features.triggers.tables import Trigger
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_shared.wire.transcript import Cause

_FROM_OUTSIDE = ("poll", "webhook")


def audience_of(trigger: Trigger) -> UUID:
    """A reminder reads and writes nothing, and is for its person's eyes."""
    return trigger.person_id if trigger.remind and trigger.cause != Cause.GROUP else trigger.audience_id


async def is_open_to(db: Db, trigger: Trigger, person: Person) -> bool:
    """Whether the person may still talk to the agent, and both are still in the group if there is one."""
    agent = await db.scalar(select(Agent).where(Agent.id == trigger.agent_id, agents.visible_to(person)))
    if agent is None or trigger.audience_id in (person.id, BASE):
        return agent is not None
    memberships = [await db.get(Membership, (trigger.audience_id, member.id)) for member in (person, agent)]
    return all(memberships) and not await shut_out_of(db, trigger.audience_id, agent)


async def conversation_for(db: Db, trigger: Trigger) -> Conversation:
    if trigger.cause == Cause.GROUP:
        return await _side_of_group(db, trigger)
    # A run with a wider audience must not see what the person has said in private since the last one.
    if trigger.fresh or audience_of(trigger) != trigger.person_id:
        await _drop_if_quiet(db, trigger)
        conversation = None
    else:
        conversation = await _usual(db, trigger)
    conversation = conversation or await db.insert(Conversation(agent_id=trigger.agent_id, peer_id=trigger.person_id))
    trigger.conversation_id = conversation.id
    return conversation


async def _side_of_group(db: Db, trigger: Trigger) -> Conversation:
    """The agent's side is replaced whenever someone joins."""
    membership = await db.get_one(Membership, (trigger.audience_id, trigger.agent_id), with_for_update=True)
    if membership.conversation_id:
        return await db.get_one(Conversation, membership.conversation_id)
    side = await db.insert(Conversation(agent_id=trigger.agent_id, peer_id=trigger.audience_id))
    membership.conversation_id = side.id
    return side


async def _usual(db: Db, trigger: Trigger) -> Conversation | None:
    """Outside content tightens a chat's rules, so it goes only to a chat in which it was asked for."""
    theirs = select(Conversation).filter_by(agent_id=trigger.agent_id, peer_id=trigger.person_id, deleted=False)
    theirs = theirs.limit(1).with_for_update(key_share=True)
    if trigger.conversation_id and (known := await db.scalar(theirs.filter_by(id=trigger.conversation_id))):
        return known
    if trigger.outside or (trigger.type in _FROM_OUTSIDE and not trigger.remind):
        return None
    chats = select(Run.conversation_id).filter_by(agent_id=trigger.agent_id, cause=Cause.CHAT)
    chatted = Conversation.id.in_(chats) | (Conversation.last_seq == 0)
    return await db.scalar(theirs.where(chatted).order_by(Conversation.updated_at.desc()))


async def _drop_if_quiet(db: Db, trigger: Trigger) -> None:
    """Else a monitor would fill the person's list with conversations in which nothing was said."""
    last = await db.get(Run, trigger.last_run_id) if trigger.last_run_id else None
    if last is None or last.status != RunStatus.QUIET:
        return
    if await db.scalar(select(Task.id).where(Task.asking_run_id == last.id).limit(1)):
        return  # A colleague's answer comes there.
    conversation = await db.get_one(Conversation, last.conversation_id, with_for_update={"key_share": True})
    here = EntryRow.conversation_id == conversation.id
    if not await db.scalar(select(EntryRow.seq).where(here, EntryRow.run_id != last.id).limit(1)):
        await db.execute(delete(EntryRow).where(here))
        conversation.deleted, conversation.title = True, ""
