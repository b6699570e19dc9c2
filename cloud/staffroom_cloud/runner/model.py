from dataclasses import dataclass

from sqlalchemy import and_, bindparam, select

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.features.quotas import messages as quota
from staffroom_cloud.features.usage.ledger import Account
from staffroom_cloud.features.usage.meter import MeteredModel
from staffroom_cloud.kit.db import Db, Kit
from staffroom_shared.llm.model import Model, ModelError, OnText
from staffroom_shared.wire.model import ModelReply, ModelRequest
from staffroom_shared.wire.transcript import Outcome

_CHOSEN = Endpoint.id.in_((Agent.model_id, Agent.fallback_model_id, Agent.background_model_id))
_STAFFING = (
    select(Agent, Tenant, Endpoint)
    .join_from(Agent, Tenant, Tenant.tenant_id == Agent.tenant_id)
    .outerjoin(Endpoint, and_(Endpoint.kind == ModelKind.CHAT, _CHOSEN | Endpoint.is_default))
    .where(Agent.id == bindparam("agent"))
)


def account_of(kit: Kit, run: Run) -> Account:
    return Account(kit, run.tenant_id, run.agent_id, run.id, run.requester_id)


async def staffing(db: Db, run: Run) -> tuple[Agent, Tenant, Model]:
    """A run's agent and company, and the model that it may call."""
    rows = (await db.execute(_STAFFING, {"agent": run.agent_id})).all()
    agent, tenant, _ = rows[0]
    endpoints, paused = [endpoint for _, _, endpoint in rows if endpoint], is_paused(agent, tenant)
    model = MeteredModel(account_of(db.kit, run), agent, endpoints, paused=paused)
    return agent, tenant, model if run.conversation_id or paused else _InOwnChat(db.kit, run, model)


@dataclass(frozen=True)
class _InOwnChat:
    """For a laptop's own chat, whose messages do not pass through the server."""

    kit: Kit
    run: Run
    model: Model

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        if not request.background:
            async with self.kit.begin(self.run.tenant_id) as db:
                refusal = await quota.count_once(db, self.run.id, self.run.requester_id)
                if refusal:
                    raise ModelError(refusal.code, refusal.text, outcome=Outcome.OUT_OF_BUDGET)
        return await self.model.reply(request, on_text)
