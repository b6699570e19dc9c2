"""An agent that holds a key writes to one of its colleagues."""

from datetime import timedelta
from uuid import UUID, uuid4, uuid5

from sqlalchemy import select

from staffroom_cloud.features.agents.profile import refuse_if_paused
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.conversations.service import Lineage
from staffroom_cloud.features.conversations.tables import UNFINISHED, Run
from staffroom_cloud.features.delegation import asking, people
from staffroom_cloud.features.relationships import names
from staffroom_cloud.gateway.access import Caller
from staffroom_cloud.kit.errors import Forbidden, NotFound
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.colleagues import SentFile
from staffroom_shared.wire.gateway import Colleague, Send, SentToAgent, SentToPerson

AFTERTHOUGHT = timedelta(minutes=1)
"""For this long after a report, what an agent sends counts as passing that message on."""


async def colleagues(caller: Caller) -> list[Colleague]:
    return [
        Colleague(
            name=other.name,
            type="agent" if isinstance(other, Agent) else "human",
            role=relationship.kind,
            description=relationship.description,
            channels=["agent" if isinstance(other, Agent) else people.WEB],
        )
        for relationship, other in await names.related(caller.db, caller.agent.id)
    ]


async def send(caller: Caller, send: Send, file: SentFile | None = None) -> SentToAgent | SentToPerson | None:
    """None past the hop limit."""
    db, sender = caller.db, caller.agent
    refuse_if_paused(sender, caller.tenant)
    link, target = await names.resolve(db, sender.id, send.target)
    content = f"{send.content}/{file.name}" if file else send.content
    message_id = uuid5(sender.id, f"{send.message_id}/{target.id}/{content}") if send.message_id else uuid4()
    if not isinstance(target, Agent):
        if file:
            raise Forbidden("takes_no_files", f"{target.name} is a person. Only an agent can be sent a file.")
        return SentToPerson(
            target=target.name, channel=await people.deliver(db, sender, target.id, message_id, content)
        )
    run, lineage = await _occasioned_by(caller, send.working_on)
    request = asking.Request(message_id, sender, run, lineage, send.content, exposed=True, file=file)
    recipient = await asking.assign(db, request, link)
    if recipient is None:
        return None
    return SentToAgent(
        target=target.name,
        type="agent" if recipient.host == HostKind.CLOUD else "openclaw_agent",
        message=f"{target.name} has the message. The answer will come in a later poll.",
        task_id=message_id,
    )


async def _occasioned_by(caller: Caller, named: UUID | None) -> tuple[Run | None, Lineage]:
    """The run that the answer is for. Among several conversations a guess could give it to the wrong person."""
    polled = select(Run).where(Run.agent_id == caller.agent.id, Run.lease_until.is_not(None))
    polled = polled.order_by(Run.hops.desc(), Run.created_at.desc())
    in_hand = (await caller.db.scalars(polled.where(UNFINISHED, *[Run.id == named] * bool(named)))).all()
    if len({(run.conversation_id, run.requester_id) for run in in_hand}) == 1:
        return in_hand[0], Lineage.after(in_hand[0])
    if named:
        raise NotFound("message among those that you have polled and not reported")
    recent = polled.where(Run.hops > 0, Run.created_at > now() - timedelta(days=1), Run.ended_at > now() - AFTERTHOUGHT)
    deepest = in_hand[0] if in_hand else await caller.db.scalar(recent.limit(1))
    return None, Lineage.after(deepest) if deepest else Lineage(1)
