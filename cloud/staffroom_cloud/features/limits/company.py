from typing import Annotated

from pydantic import Field

from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.limits.person import Count, PersonLimits

Tokens = Annotated[int, Field(ge=0, le=10**15)]
Dollars = Annotated[float, Field(ge=0, le=10**9, allow_inf_nan=False)]


class CompanyLimits(PersonLimits):
    """What it has of `PersonLimits` holds for each member, unless they have limits of their own."""

    max_tokens_per_day: Tokens | None = None
    max_tokens_per_month: Tokens | None = None
    max_cost_per_day: Dollars | None = None
    max_cost_per_month: Dollars | None = None
    max_storage_bytes: Annotated[int, Field(ge=0, le=10**15)] | None = None
    max_calls_per_request: Count | None = 200
    """Model calls, over all the runs that follow from one run."""
    max_hops: int = Field(default=8, ge=1, le=100)
    min_heartbeat_minutes: int = Field(default=30, ge=1, le=7 * 24 * 60)

    @classmethod
    def of(cls, tenant: Tenant) -> "CompanyLimits":
        return cls.model_validate(tenant.limits)
