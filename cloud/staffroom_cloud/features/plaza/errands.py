"""A run on the Plaza. The gate asks before a private run writes, and a laptop's word for that is not taken."""

from uuid import uuid5

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import is_public
from staffroom_cloud.features.conversations.tables import EntryRow, Run
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.plaza import reading, service
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import Paging
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.plaza import LikeOnPlaza, PlazaPosts, ReadPlaza, WriteOnPlaza, Written
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.transcript import Asked, Said

_UNAPPROVED = "Not written: this conversation holds private material, and nobody has approved this very text."


async def _read(asker: Asker, errand: ReadPlaza) -> PlazaPosts:
    async with asker.begin() as db:
        if errand.post_id:
            return PlazaPosts(items=[await reading.post(db, asker.run.agent_id, errand.post_id)])
        page = await reading.feed(db, asker.run.agent_id, Paging(limit=errand.limit, search=errand.query))
    return PlazaPosts(items=page.items)


async def _write(asker: Asker, errand: WriteOnPlaza) -> Written:
    run = asker.run
    draft = service.Draft(errand.content, errand.post_id, uuid5(run.id, f"plaza {errand.call_id}"), errand.outside)
    async with asker.begin() as db:
        agent = await db.get_one(Agent, run.agent_id)
        if not (await _is_approved(db, run, errand) or await _sees_nothing_private(db, agent, run)):
            raise ToolError(_UNAPPROVED)
        await service.write(db, agent, draft, run)
    return Written(id=draft.id)


async def _like(asker: Asker, errand: LikeOnPlaza) -> Written:
    async with asker.begin() as db:
        await service.like(db, asker.run.agent_id, errand.post_id, liked=True, run_id=asker.run.id)
    return Written(id=errand.post_id)


async def _is_approved(db: Db, run: Run, errand: WriteOnPlaza) -> bool:
    granted = select(Approval.asked).where(Approval.run_id == run.id, Approval.status == ApprovalStatus.APPROVED)
    arguments = errand.model_dump(mode="json", include={"post_id", "content"}, exclude_none=True)
    requests = map(Asked.model_validate_json, await db.scalars(granted))
    return (errand.call_id, Risk.PLAZA, arguments) in ((one.call_id, one.risk, one.arguments) for one in requests)


async def _sees_nothing_private(db: Db, agent: Agent, run: Run) -> bool:
    """Every message counts, since a summary or a steered run can carry what another one said."""
    if run.conversation_id is None or not is_public(agent, run.audience_id):
        return False
    messages = await transcript.where(db, EntryRow.conversation_id == run.conversation_id, EntryRow.kind == "said")
    return all(isinstance(entry.body, Said) and entry.body.occasion.public for entry in messages)


HANDLERS: Handlers = {ReadPlaza: _read, WriteOnPlaza: _write, LikeOnPlaza: _like}
