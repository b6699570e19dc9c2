from sqlalchemy import and_, bindparam, select

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.features.usage.ledger import Account
from staffroom_cloud.features.usage.meter import MeteredModel
from staffroom_cloud.kit.db import Db

_CHOSEN = Endpoint.id.in_((Agent.model_id, Agent.fallback_model_id, Agent.background_model_id))
_STAFFING = (
    select(Agent, Tenant, Endpoint)
    .join_from(Agent, Tenant, Tenant.tenant_id == Agent.tenant_id)
    .outerjoin(Endpoint, and_(Endpoint.kind == ModelKind.CHAT, _CHOSEN | Endpoint.is_default))
    .where(Agent.id == bindparam("agent"))
)


async def staffing(db: Db, run: Run) -> tuple[Agent, Tenant, MeteredModel]:
    """A run's agent and company, and the model that it may call."""
    rows = (await db.execute(_STAFFING, {"agent": run.agent_id})).all()
    agent, tenant, _ = rows[0]
    account = Account(db.kit, db.tenant_id, run.agent_id, run.id, run.requester_id)
    return (
        agent,
        tenant,
        MeteredModel(
            account, agent, [endpoint for _, _, endpoint in rows if endpoint], paused=is_paused(agent, tenant)
        ),
    )
