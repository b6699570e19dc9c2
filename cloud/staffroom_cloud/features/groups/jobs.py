"""An agent's answer goes to its group."""

from uuid import uuid5

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audiences.tables import Group, Membership
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import Lineage
from staffroom_cloud.features.conversations.tables import Conversation, Run, RunStatus
from staffroom_cloud.features.groups import members, talk
from staffroom_cloud.features.groups.schemas import Post
from staffroom_cloud.features.groups.tables import GroupMessage
from staffroom_cloud.features.runs.service import FOLLOW_UPS
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.queue import Handler, Job
from staffroom_shared.agent.window import Window
from staffroom_shared.wire.transcript import Cause


async def _pass_on(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        run = await db.get_one(Run, job.subject_id)
        group = await db.scalar(select(Group).where(Group.id == run.audience_id).with_for_update(key_share=True))
        if group is None:
            return
        members.announce(db, await members.roll_of(db, group))
        membership, message_id = await db.get(Membership, (group.id, run.agent_id)), uuid5(run.id, "answer")
        # A side that was left behind knows things that the group as it is now may not.
        if not membership or membership.conversation_id != run.conversation_id:
            return
        if await db.get(GroupMessage, message_id):
            return
        agent = await db.get_one(Agent, run.agent_id)
        post = await _post_of(db, agent, run)
        if post.text or post.notice or post.attachments:
            await talk.say(db, group, talk.Turn(agent, post, run.requester_id, message_id, run.id, Lineage.after(run)))


async def _post_of(db: Db, agent: Agent, run: Run) -> Post:
    conversation = await db.get_one(Conversation, run.conversation_id)
    entries = await transcript.after(db, conversation.id, conversation.window_start - 1)
    own = [entry.body for entry in entries if entry.run_id == run.id]
    notices = [body for body in own if body.kind == "notice" and not body.routine]
    answer = await transcript.answer_of(db, run.id) if run.status == RunStatus.ANSWERED else None
    return Post(
        text=answer or "",
        notice=notices[-1] if notices else None,
        attachments=tuple(file for body in own if body.kind == "result" for file in body.attachments),
        # Nobody here knows what an external agent has read.
        outside=agent.host == HostKind.EXTERNAL or Window.of(entries).is_exposed,
    )


HANDLERS: dict[str, Handler] = {FOLLOW_UPS[Cause.GROUP]: _pass_on}
