from sqlalchemy import and_, bindparam, or_, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.usage.meter import MeteredModel
from staffroom_cloud.kit.db import Db

_STAFFING = (
    select(Agent, Tenant, Endpoint)
    .join_from(Agent, Tenant, Tenant.tenant_id == Agent.tenant_id)
    .outerjoin(Endpoint, or_(Endpoint.id == Agent.model_id, and_(Agent.model_id.is_(None), Endpoint.is_default)))
    .where(Agent.id == bindparam("agent"))
)


async def staffing(db: Db, run: Run) -> tuple[Agent, Tenant, MeteredModel]:
    """A run's agent and company, and the model that it may call."""
    agent, tenant, endpoint = (await db.execute(_STAFFING, {"agent": run.agent_id})).one()
    return agent, tenant, MeteredModel(db.kit, db.tenant_id, run.agent_id, run.id, run.requester_id, endpoint)
