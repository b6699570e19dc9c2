"""An agent writes to one of its colleagues."""

from collections.abc import Sequence
from uuid import UUID, uuid4, uuid5

from sqlalchemy import bindparam, exists, select

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import Lineage, Message
from staffroom_cloud.features.conversations.tables import UNFINISHED, EntryRow, Run
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.features.runs.service import MAX_HOPS
from staffroom_cloud.gateway.access import Caller
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid, NotFound
from staffroom_cloud.kit.schemas import composed
from staffroom_shared.agent.timeline import title_from
from staffroom_shared.wire.events import ConversationChanged
from staffroom_shared.wire.gateway import Colleague, Send, SentToAgent, SentToPerson
from staffroom_shared.wire.transcript import Cause, Occasion, Replied

WEB = "web"

_RELATED = (
    select(Relationship, Participant)
    .join(Participant, Participant.id == Relationship.participant_id)
    .where(Relationship.agent_id == bindparam("agent"))
    .order_by(Participant.name)
)


async def colleagues(caller: Caller) -> list[Colleague]:
    return [
        Colleague(
            name=other.name,
            type="agent" if isinstance(other, Agent) else "human",
            role=relationship.kind,
            description=relationship.description,
            channels=["agent" if isinstance(other, Agent) else WEB],
        )
        for relationship, other in await _related(caller)
    ]


async def send(caller: Caller, send: Send) -> SentToAgent | SentToPerson:
    db = caller.db
    relationship, target = _resolve(composed(send.target), await _related(caller))
    # One send at a time for an agent, so that a retry cannot overtake its original.
    await db.refresh(caller.device, with_for_update={"key_share": True})
    message_id = uuid5(caller.agent.id, f"{send.message_id}/{target.id}/{send.content}") if send.message_id else uuid4()
    is_new = not await db.scalar(select(exists().where(EntryRow.run_id == message_id)))
    if isinstance(target, Agent):
        recipient = await _reachable(db, relationship, target)
        if is_new:
            await _to_agent(caller, recipient, message_id, send.content)
        note = f"{target.name} has the message. The answer will come in a later poll."
        kind = "agent" if recipient.host == HostKind.CLOUD else "openclaw_agent"
        return SentToAgent.model_validate({"target": target.name, "type": kind, "message": note})
    if is_new:
        await _to_person(caller, target, message_id, send.content)
    return SentToPerson(target=target.name, channel=WEB)


async def _related(caller: Caller) -> Sequence[tuple[Relationship, Participant]]:
    return (await caller.db.execute(_RELATED, {"agent": caller.agent.id})).all()


async def _reachable(db: Db, relationship: Relationship, target: Agent) -> Agent:
    granter = await db.get_one(Person, relationship.granted_by)
    if recipient := await db.scalar(select(Agent).where(Agent.id == target.id, visible_to(granter))):
        return recipient
    raise Forbidden("out_of_reach", f"{target.name} is no longer open to {granter.name}, who made you colleagues.")


def _resolve(name: str, known: Sequence[tuple[Relationship, Participant]]) -> tuple[Relationship, Participant]:
    exact = [(link, other) for link, other in known if other.name == name]
    matches = exact or [(link, other) for link, other in known if other.name.casefold() == name.strip().casefold()]
    if not matches:
        raise NotFound(f"colleague. Yours are: {', '.join(other.name for _, other in known) or 'none yet'}")
    if len(matches) > 1:
        raise Invalid("ambiguous", "More than one of your colleagues has that name. Ask your owner to rename one.")
    return matches[0]


async def _to_agent(caller: Caller, recipient: Agent, message_id: UUID, text: str) -> None:
    """It inherits the hops and the requester of the deepest message that the sender is working on."""
    db, sender = caller.db, caller.agent
    in_hand = select(Run).where(Run.agent_id == sender.id, UNFINISHED, Run.lease_until.is_not(None))
    cause = await db.scalar(in_hand.order_by(Run.hops.desc(), Run.created_at.desc()).limit(1))
    hops = cause.hops + 1 if cause else 1
    if hops > MAX_HOPS:
        raise Conflict("too_many_hops", f"This request has already passed between agents {MAX_HOPS} times.")
    requester_id = cause.requester_id if cause else sender.owner_id
    conversation, reply_to = await conversations.exchange(db, sender.id, recipient.id, requester_id)
    await conversations.post(
        db,
        conversation,
        recipient,
        Message(
            sender,
            text,
            requester_id,
            message_id,
            Occasion(cause=Cause.DELEGATION),
            Lineage.after(cause) if cause else Lineage(1),
            conversation.id,
            reply_to,
        ),
    )


async def _to_person(caller: Caller, person: Participant, message_id: UUID, text: str) -> None:
    conversation = await conversations.between(caller.db, caller.agent.id, person.id)
    await transcript.append(caller.db, conversation.id, message_id, Replied(text=text))
    conversation.title = conversation.title or title_from(text)
    await audit.record(caller.db, caller.agent.id, "message.sent", person.id)
    caller.db.announce(person.id, ConversationChanged(conversation_id=conversation.id))
