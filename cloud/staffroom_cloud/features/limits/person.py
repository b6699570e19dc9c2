"""What one person may use. In each limit, None means that there is none."""

from typing import Annotated

from pydantic import Field

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.limits.periods import Period
from staffroom_cloud.kit.schemas import In

Count = Annotated[int, Field(ge=0, le=10**9)]


class PersonLimits(In):
    max_messages: Count | None = 50
    message_period: Period = Period.DAILY
    max_agents: Count | None = 2
    agent_hours: Annotated[int, Field(ge=1, le=10**5)] | None = 48
    """How long a cloud employee that they hired works before it has to be extended."""


_EXEMPT = PersonLimits(max_messages=None, max_agents=None, agent_hours=None)


def limits_of(person: Person, company: dict[str, object]) -> PersonLimits:
    """`company` is `Tenant.limits`."""
    if person.is_admin:
        return _EXEMPT
    return PersonLimits.model_validate(company | person.limits, extra="ignore")
