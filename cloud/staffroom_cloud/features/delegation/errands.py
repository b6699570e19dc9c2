from uuid import UUID, uuid5

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.service import Lineage
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.delegation import asking, people, rights
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.relationships import names
from staffroom_shared.wire.colleagues import Assigned, AssignTask, Disclosure, TellPerson, Told, WhoWouldRead


async def _assign(asker: Asker, errand: AssignTask) -> Assigned:
    run = asker.run
    async with asker.begin() as db:
        link, _ = await names.resolve(db, run.agent_id, errand.agent_name, Agent)
        request = asking.Request(
            _id_of(run, errand.call_id),
            await db.get_one(Agent, run.agent_id),
            run,
            Lineage.after(run),
            errand.text,
            errand.exposed,
            errand.file,
            errand.conversation_id,
        )
        recipient = await asking.assign(db, request, link)
    if recipient is None:
        raise asking.TooManyHops
    return Assigned(task_id=request.id, recipient_name=recipient.name, within_task=run.reply_to is not None)


async def _tell(asker: Asker, errand: TellPerson) -> Told:
    run = asker.run
    async with asker.begin() as db:
        _, person = await names.resolve(db, run.agent_id, errand.person_name, Person)
        agent = await db.get_one(Agent, run.agent_id)
        await people.deliver(db, agent, person.id, _id_of(run, errand.call_id), errand.text, outside=errand.exposed)
    return Told(person_name=person.name)


async def _who_would_read(asker: Asker, errand: WhoWouldRead) -> Disclosure:
    async with asker.begin() as db:
        kind = Agent if errand.is_agent else Person
        link, _ = await names.resolve(db, asker.run.agent_id, errand.name, kind)
        if errand.is_agent:
            target: Agent | Person = (await rights.reach(db, link, asker.run.requester_id, asker.run))[0]
        else:
            target = await db.get_one(Person, link.participant_id)
        reader_id = rights.other_reader(asker.run, target)
        reader = await db.get_one(Person, reader_id) if reader_id else None
    return Disclosure(recipient_name=target.name, reader_name=reader.name if reader else None)


def _id_of(run: Run, call_id: UUID) -> UUID:
    return uuid5(run.id, f"message {call_id}")


HANDLERS: Handlers = {AssignTask: _assign, TellPerson: _tell, WhoWouldRead: _who_would_read}
