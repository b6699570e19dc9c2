from pydantic import BaseModel

from staffroom_cloud.features.identity.tables import Tenant


class CompanyLimits(BaseModel):
    max_hops: int = 8
    min_heartbeat_minutes: int = 30

    @classmethod
    def of(cls, tenant: Tenant) -> "CompanyLimits":
        return cls.model_validate(tenant.limits)
