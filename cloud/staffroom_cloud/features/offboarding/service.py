"""The one way out of a company, for an admin, SCIM and an import alike."""

from uuid import UUID

from sqlalchemy import any_, delete, func, select, update

from staffroom_cloud.features.agents import service as agents
from staffroom_cloud.features.agents.tables import Agent, Device, Pause, inbox_topic
from staffroom_cloud.features.audiences.tables import Group, Membership
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run, RunStatus
from staffroom_cloud.features.identity import chart, credentials
from staffroom_cloud.features.identity.roles import check_not_last_admin
from staffroom_cloud.features.identity.tables import Invitation, Person
from staffroom_cloud.features.notices.service import notify, notify_admins
from staffroom_cloud.features.offboarding import holdings, succession
from staffroom_cloud.features.pausing import service as pausing
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.triggers import service as triggers
from staffroom_cloud.features.volumes.tables import Volume
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.ending import STOPPED
from staffroom_shared.wire.transcript import Notice


async def offboard(db: Db, by: UUID | None, person: Person, successor: Person | None = None) -> None:
    """For someone who has left already, it only names a successor."""
    await _check(db, by, person, successor)
    if person.disabled and not successor:
        return
    if not person.disabled:
        person.disabled = True
        await _revoke_keys(db, by, person)
        await _leave_groups(db, person)
        await _stop_work(db, by, person)
    held = await holdings.of(db, person)
    if successor:
        await succession.pass_on(db, by, person, successor)
    for agent in await db.scalars(select(Agent).where(Agent.owner_id == person.id).order_by(Agent.id)):
        await pausing.pause(db, by, agent, Pause.OWNER_LEFT)
    await triggers.hand_over(db, by, person.id, successor.id if successor else None)
    if held.needs_successor:
        await _tell(db, person, successor)
    await audit.record(db, by, "person.offboarded", person.id, successor=str(successor.id) if successor else None)
    db.announce(db.tenant_id, agents.AGENTS_CHANGED)


async def reinstate(db: Db, by: UUID | None, person: Person) -> None:
    """No token or key comes back, and what has passed to a successor stays there."""
    if not person.disabled:
        return
    person.disabled = False
    for agent in await db.scalars(select(Agent).where(Agent.owner_id == person.id).order_by(Agent.id)):
        await pausing.resume(db, by, agent, Pause.OWNER_LEFT)
    await audit.record(db, by, "person.reinstated", person.id)


async def _check(db: Db, by: UUID | None, person: Person, successor: Person | None) -> None:
    if person.id == by:
        raise Conflict("own_account", "Ask another admin to offboard you, so that the company keeps one.")
    await db.flush()
    await chart.lock(db)
    for someone in filter(None, (person, successor)):
        await db.refresh(someone)
    await check_not_last_admin(db, person)
    if successor and (successor.disabled or successor.id == person.id):
        raise Conflict("has_left", f"{successor.name} is leaving or has left the company. Choose someone else.")


async def _revoke_keys(db: Db, by: UUID | None, person: Person) -> None:
    await credentials.revoke(db, person.id)
    keyed = select(Agent).join(Device, Device.agent_id == Agent.id).where(Agent.owner_id == person.id, Device.has_key)
    for agent in await db.scalars(keyed):
        await agents.revoke_key(db, await db.get(Person, by) if by else None, agent)
    await withdraw_invitations(db, by, person)


async def withdraw_invitations(db: Db, by: UUID | None, maker: Person) -> None:
    """An admin could regain their role with one that they made, by its link or by single sign-on at its address."""
    made = select(AuditEvent.object_id).filter_by(action="invitation.created", actor_id=maker.id)
    for invitation_id in await db.scalars(delete(Invitation).where(Invitation.id.in_(made)).returning(Invitation.id)):
        await credentials.revoke(db, invitation_id)
        await audit.record(db, by, "invitation.revoked", invitation_id)


async def _leave_groups(db: Db, person: Person) -> None:
    """A group of theirs goes to whoever has been in it longest, since a successor may never have been let in."""
    await db.execute(delete(Membership).where(Membership.member_id == person.id))
    members = select(Membership.member_id).join(Person, Person.id == Membership.member_id)
    for group in await db.scalars(select(Group).where(Group.owner_id == person.id)):
        eldest = members.where(Membership.group_id == group.id).order_by(Membership.joined_at).limit(1)
        group.owner_id = await db.scalar(eldest) or person.id
    edited = update(Volume).where(any_(Volume.editor_ids) == person.id)
    await db.execute(edited.values(editor_ids=func.array_remove(Volume.editor_ids, person.id)))


async def _stop_work(db: Db, by: UUID | None, person: Person) -> None:
    """Other people's messages in the same conversations go on."""
    theirs = select(Run).where(holdings.runs(person))
    locking = select(Conversation.id).where(Conversation.id.in_(theirs.with_only_columns(Run.conversation_id)))
    touched = (await db.scalars(locking.order_by(Conversation.id).with_for_update(key_share=True))).all()
    if touched:
        begun = theirs.where(Run.status == RunStatus.RUNNING).with_only_columns(Run.conversation_id)
        await db.execute(update(Conversation).where(Conversation.id.in_(begun)).values(epoch=Conversation.epoch + 1))
    for run in await db.scalars(theirs.order_by(Run.created_at)):
        await runs.end(db, run, STOPPED, by)
        db.announce(run.id)
        db.announce(inbox_topic(run.agent_id))
    for conversation_id in touched:
        await _go_on(db, conversation_id)


async def _go_on(db: Db, conversation_id: UUID) -> None:
    line = select(Run).where(Run.conversation_id == conversation_id, UNFINISHED).order_by(Run.created_at)
    first = await db.scalar(line.limit(1))
    if first and first.status == RunStatus.QUEUED:
        await conversations.wake(db, first)


async def _tell(db: Db, person: Person, successor: Person | None) -> None:
    once, values = f"{person.id} {now()}", {"name": person.name}
    if successor:
        text = f"{person.name} has left. Their employees, triggers and open items are now yours."
        await notify(db, successor.id, Notice(code="succeeded", text=text, values=values), link="/employees", once=once)
    else:
        text = f"{person.name} has left. What they held is on hold until you name a successor."
        notice = Notice(code="needs_successor", text=text, values=values)
        await notify_admins(db, notice, link=f"/people?offboard={person.id}", once=once)
