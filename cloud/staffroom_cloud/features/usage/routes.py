import asyncio
from datetime import date, timedelta
from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Depends, Response
from sqlalchemy import Select, SQLColumnExpression, func, select

from staffroom_cloud.features.agents import access
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.limits.periods import EPOCH, Period
from staffroom_cloud.features.usage.export import as_csv
from staffroom_cloud.features.usage.reports import Grouping, Report
from staffroom_cloud.features.usage.schemas import CompanyStanding, ModelUsage, SpendAtTime, SpendOfGroup, Standing
from staffroom_cloud.features.usage.tables import DailyUsage, Span
from staffroom_cloud.features.volumes import storage
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.tables import now

router = APIRouter(prefix="/usage", tags=["usage"])

USUAL_DAYS = 30
MOST_DAYS = 366


async def _report(
    me: Member,
    span: Span = Span.DAY,
    since: date | None = None,
    until: date | None = None,
    agent_id: UUID | None = None,
) -> Report:
    """Days are UTC's, and both ends count. Without dates: the last 30 days, every month, or all time."""
    if span is Span.TOTAL:
        return Report(me, span, EPOCH, EPOCH, agent_id)
    until = max(until or now().date(), EPOCH)
    since = max(since or (until - timedelta(USUAL_DAYS - 1) if span is Span.DAY else EPOCH), EPOCH)
    if since > until:
        raise Invalid("invalid", "since: it is later than until.")
    if span is Span.DAY and (until - since).days >= MOST_DAYS:
        raise Invalid("invalid", f"since: ask for at most {MOST_DAYS} days at once, or by month.")
    return Report(me, span, since if span is Span.DAY else Period.MONTHLY.start(since), until, agent_id)


Wanted = Annotated[Report, Depends(_report)]


@router.get("")
async def list_usage(report: Wanted, db: RequestDb, paging: Paged, by: Grouping = "agent") -> Page[SpendOfGroup]:
    """Most tokens first. A member sees what was done for them, and by the employees that they manage."""
    rows = report.by(by).subquery()
    matching = select(rows).where(paging.matches(rows.c.name))
    page, cursor = await paging.fetch(
        db, matching, rows.c.input_tokens + rows.c.output_tokens, rows.c.key, descending=True
    )
    return Page(items=[SpendOfGroup(**dict(zip(rows.c.keys(), row, strict=True))) for row in page], next_cursor=cursor)


@router.get("/series")
async def list_usage_over_time(report: Wanted, db: RequestDb) -> Page[SpendAtTime]:
    """Oldest first, without the days or months in which nothing was used."""
    return Page(items=[SpendAtTime.of(row) for row in await db.execute(report.over_time())])


@router.get("/export", response_class=Response)
async def export_usage(report: Wanted, db: RequestDb, by: Grouping = "agent") -> Response:
    """CSV, with a row for each group in each day or month."""
    rows = (await db.execute(report.by(by, dated=True).order_by("start", "name", "key"))).all()
    headers = {"content-disposition": f'attachment; filename="usage-by-{by}.csv"'}
    return Response(await asyncio.to_thread(as_csv, rows, report.span, by), media_type="text/csv", headers=headers)


@router.get("/models")
async def list_usage_by_model(me: Admin, db: RequestDb) -> Page[ModelUsage]:
    """Over the last 30 days."""
    return Page(
        items=[
            ModelUsage.of(
                row,
                model_id=row.key,
                estimated=row.estimated_calls > 0,
                cost=row.cost if row.unpriced_calls < row.calls else None,
            )
            for row in await db.execute((await _report(me)).by("model"))
        ]
    )


@router.get("/company")
async def get_company_standing(_: Admin, db: RequestDb) -> CompanyStanding:
    row = (await db.execute(_standing(DailyUsage.calls, DailyUsage.tokens, DailyUsage.cost))).one()
    return CompanyStanding.of(row, storage_bytes=await storage.used(db))


@router.get("/agents/{agent_id}")
async def get_agent_standing(agent_id: UUID, me: Member, db: RequestDb) -> Standing:
    agent, used = await access.manage(db, me, agent_id), DailyUsage
    borne = used.calls + used.delegated_calls, used.tokens + used.delegated_tokens, used.cost + used.delegated_cost
    return Standing.of((await db.execute(_standing(*borne).where(used.agent_id == agent.id))).one())


def _standing(
    calls: SQLColumnExpression[Any], tokens: SQLColumnExpression[Any], cost: SQLColumnExpression[Any]
) -> Select[*tuple[Any, ...]]:
    day = now().date()
    today = DailyUsage.day == day
    sums = {
        "calls_today": func.sum(calls).filter(today),
        "tokens_today": func.sum(tokens).filter(today),
        "cost_today": func.sum(cost).filter(today),
        "tokens_this_month": func.sum(tokens),
        "cost_this_month": func.sum(cost),
    }
    columns = (func.coalesce(total, 0).label(name) for name, total in sums.items())
    return select(*columns).where(DailyUsage.day >= Period.MONTHLY.start(day))
