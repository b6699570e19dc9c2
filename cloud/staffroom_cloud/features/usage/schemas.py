from datetime import date
from uuid import UUID

from staffroom_cloud.kit.schemas import Out


class Spend(Out):
    calls: int
    failed_calls: int
    estimated_calls: int
    """Those whose provider reported no usage."""
    unpriced_calls: int
    """Those whose model had no price, which `cost` leaves out."""
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float


class SpendOfGroup(Spend):
    key: str
    name: str


class SpendAtTime(Spend):
    start: date


class ModelUsage(Out):
    model_id: UUID
    calls: int
    failed_calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    estimated: bool
    cost: float | None


class Standing(Out):
    """What counts against budgets now. An agent's includes what colleagues spent on requests that began with it."""

    calls_today: int
    tokens_today: int
    cost_today: float
    tokens_this_month: int
    cost_this_month: float


class CompanyStanding(Standing):
    storage_bytes: int
