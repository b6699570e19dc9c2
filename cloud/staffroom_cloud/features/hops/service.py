"""A request may pass between agents only so often, whether by message, group or trigger."""

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.service import Lineage
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.limits.company import CompanyLimits
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.kit.db import Db
from staffroom_shared.wire.transcript import Notice


async def may_pass_on(db: Db, lineage: Lineage, agent: Agent) -> bool:
    """Whether a new run may have this lineage. If not, the agent's owner is told once for the chain, so commit."""
    limit = CompanyLimits.of(await db.get_one(Tenant, db.tenant_id)).max_hops
    if lineage.hops <= limit:
        return True
    notice = Notice(
        code="hop_limit_reached",
        text=f"A request had passed between employees {limit} times, so it was stopped at {agent.name}.",
        values={"name": agent.name, "limit": str(limit)},
    )
    link = f"/runs/{lineage.origin_id}" if lineage.origin_id else f"/employees/{agent.id}"
    await notify(db, agent.owner_id, notice, link=link, once=str(lineage.origin_id or agent.id))
    return False
