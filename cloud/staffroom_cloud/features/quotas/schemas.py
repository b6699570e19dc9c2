from datetime import datetime
from uuid import UUID

from staffroom_cloud.features.limits.company import CompanyLimits
from staffroom_cloud.features.limits.periods import Period
from staffroom_cloud.kit.schemas import Out


class Term(Out):
    """All None for an employee that does not expire."""

    hours: int | None
    warns_at: datetime | None
    expires_at: datetime | None
    expired: bool


class LimitsOut(CompanyLimits):
    model_config = Out.model_config


class Allowance(Out):
    """One person's quotas as they apply, and what is used of them."""

    id: UUID
    name: str
    exempt: bool
    own: list[str]
    """The limits that were set for this person. The rest are the company's."""
    max_messages: int | None
    message_period: Period
    max_agents: int | None
    agent_hours: int | None
    messages: int
    renews_at: datetime | None
    agents: int
