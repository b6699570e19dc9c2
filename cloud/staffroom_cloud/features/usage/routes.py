from datetime import timedelta
from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import func, select

from staffroom_cloud.features.identity.access import Admin
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page
from staffroom_cloud.kit.schemas import Out
from staffroom_cloud.kit.tables import now

router = APIRouter(prefix="/usage", tags=["usage"])

DAYS = 30

_BY_MODEL = select(
    ModelCall.model_id,
    func.count().label("calls"),
    func.count().filter(ModelCall.status == "failed").label("failed_calls"),
    func.sum(ModelCall.input_tokens).label("input_tokens"),
    func.sum(ModelCall.cached_tokens).label("cached_tokens"),
    func.sum(ModelCall.output_tokens).label("output_tokens"),
    func.bool_or(ModelCall.estimated).label("estimated"),
    func.sum(ModelCall.cost).label("cost"),
).group_by(ModelCall.model_id)


class ModelUsage(Out):
    model_id: UUID
    calls: int
    failed_calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    estimated: bool
    cost: float | None


@router.get("/models")
async def list_usage_by_model(_: Admin, db: RequestDb) -> Page[ModelUsage]:
    """Over the last 30 days."""
    rows = await db.execute(_BY_MODEL.where(ModelCall.day > now().date() - timedelta(DAYS)))
    return Page(items=[ModelUsage.of(row) for row in rows])
