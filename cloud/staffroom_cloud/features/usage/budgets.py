"""Whether a call fits the budgets that bear it, and who should hear that one is running out."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import Row, func, select

from staffroom_cloud.features.limits.alarms import Alarm, is_nearly_used, worded
from staffroom_cloud.features.limits.company import CompanyLimits
from staffroom_cloud.features.limits.periods import Period
from staffroom_cloud.features.usage.tables import DailyUsage
from staffroom_cloud.kit.db import Db
from staffroom_shared.llm.model import ModelError
from staffroom_shared.wire.transcript import Outcome

Unit = Literal["calls", "tokens", "cost"]

_WHEN = {Period.DAILY: "today", Period.MONTHLY: "this month"}
_RENEWS = {Period.DAILY: "at 00:00 UTC", Period.MONTHLY: "on the 1st at 00:00 UTC"}
_SPENT = select(
    func.coalesce(func.sum(DailyUsage.tokens), 0),
    func.coalesce(func.sum(DailyUsage.held_tokens), 0),
    func.coalesce(func.sum(DailyUsage.cost), 0),
    func.coalesce(func.sum(DailyUsage.held_cost), 0),
)


@dataclass(frozen=True)
class Holder:
    """An agent, or with no id the company."""

    name: str = "The company"
    id: UUID | None = None
    owner_id: UUID | None = None


@dataclass(frozen=True)
class Budget:
    """With the call that is being judged already counted in."""

    holder: Holder
    period: Period
    unit: Unit
    limit: Decimal
    used: Decimal
    held: Decimal

    @property
    def is_exceeded(self) -> bool:
        return self.used + self.held > self.limit

    def refusal(self) -> ModelError:
        daily = self.period is Period.DAILY
        code = ("out_of_budget" if daily else "out_of_monthly_budget") + ("" if self.holder.id else "_company")
        advice = (
            f"{self.holder.name} has too little left of its budget for {_WHEN[self.period]}. "
            f"It renews {_RENEWS[self.period]}, or an admin can raise it."
        )
        return ModelError(code, advice, outcome=Outcome.OUT_OF_BUDGET)

    def alarm(self, day: date, *, more: Decimal = Decimal(0), refused: bool = False) -> Alarm | None:
        """`more` is by how much the call, once settled, differed from what was booked."""
        holder, used, when = self.holder, self.used + more, _WHEN[self.period]
        if refused or used >= self.limit:
            state, text = "spent", f"{{name}} has too little left of its {{limit}} for {when}, so its work is refused."
        elif is_nearly_used(float(used), float(self.limit)):
            state, text = "low", f"{{name}} has used 80% of its budget of {{limit}} for {when}."
        else:
            return None
        code = f"{'agent' if holder.id else 'company'}_{self.period}_budget_{state}"
        return Alarm(
            worded(code, text, name=holder.name, limit=self._shown_limit),
            link=f"/employees/{holder.id}/budget" if holder.id else "/usage/limits",
            once=f"{holder.id} {self.period.start(day)} {self._shown_limit}",
            people=[holder.owner_id] if holder.owner_id else [],
        )

    @property
    def _shown_limit(self) -> str:
        if self.unit == "cost":
            return f"${self.limit:,.2f}" if self.limit == round(self.limit, 2) else f"${self.limit:,f}"
        return f"{self.limit:,} {'tokens' if self.unit == 'tokens' else 'model calls'}"


def _budgets(holder: Holder, *lines: tuple[Period, Unit, float | None, Decimal | int, Decimal | int]) -> list[Budget]:
    return [
        Budget(holder, period, unit, Decimal(str(limit)), Decimal(used), Decimal(held))
        for period, unit, limit, used, held in lines
        if limit is not None
    ]


def of_agent(row: Row[Any], *, chats: bool) -> list[Budget]:
    """From a row of `RESERVE`. Longer periods come first, so that a refusal names the later renewal."""
    return _budgets(
        Holder(row.name, row.id, row.owner_id),
        (Period.MONTHLY, "tokens", row.max_tokens_per_month, row.tokens + row.earlier_tokens, row.held_tokens),
        (Period.MONTHLY, "cost", row.max_cost_per_month, row.cost + row.earlier_cost, row.held_cost),
        (Period.DAILY, "tokens", row.max_tokens_per_day, row.tokens, row.held_tokens),
        (Period.DAILY, "cost", row.max_cost_per_day, row.cost, row.held_cost),
        (Period.DAILY, "calls", row.max_llm_calls_per_day if chats else None, row.calls, 0),
    )


async def of_company(db: Db, limits: CompanyLimits, day: date) -> list[Budget]:
    """Only where the company has a budget do its calls take turns, and then only to add up the day."""
    monthly = (limits.max_tokens_per_month, limits.max_cost_per_month) != (None, None)
    if not monthly and (limits.max_tokens_per_day, limits.max_cost_per_day) == (None, None):
        return []
    earlier = _SPENT.where(DailyUsage.day >= Period.MONTHLY.start(day), DailyUsage.day < day)
    before = (await db.execute(earlier)).one() if monthly else (0, 0, 0, 0)
    await db.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(f"budget {db.tenant_id}", 0))))
    tokens, held_tokens, cost, held_cost = (await db.execute(_SPENT.where(DailyUsage.day == day))).one()
    return _budgets(
        Holder(),
        (Period.MONTHLY, "tokens", limits.max_tokens_per_month, tokens + before[0], held_tokens + before[1]),
        (Period.MONTHLY, "cost", limits.max_cost_per_month, cost + before[2], held_cost + before[3]),
        (Period.DAILY, "tokens", limits.max_tokens_per_day, tokens, held_tokens),
        (Period.DAILY, "cost", limits.max_cost_per_day, cost, held_cost),
    )


class Refused(Exception):
    """Rolls a reservation back."""

    def __init__(self, error: ModelError, alarm: Alarm | None, *, held_by_others: bool = False) -> None:
        self.error = error
        self.alarm = alarm
        self.held_by_others = held_by_others
        """Whether releasing what a crash left behind could make room."""


def check_chain(origin: Row[Any], limit: int | None) -> None:
    """`origin` is the row of `RESERVE` for the agent with which the chain began."""
    if limit is None or origin.chain_calls is None or origin.chain_calls <= limit:
        return
    text = "A request that began with {name} was stopped: the work that followed from it took {limit} model calls."
    notice = worded("request_budget_spent", text, name=origin.name, limit=f"{limit:,}")
    alarm = Alarm(notice, f"/runs/{origin.origin_id}", str(origin.origin_id), [origin.owner_id], admins=False)
    advice = f"This request has taken its {limit:,} model calls. Ask again for the rest, or an admin can allow more."
    raise Refused(ModelError("request_out_of_budget", advice, outcome=Outcome.OUT_OF_BUDGET), alarm)


def check_priced(budgets: list[Budget], model_id: UUID, name: str, day: date) -> None:
    """For a model with no price. As an ordinary failure, this lets a fallback that has one answer."""
    if any(budget.unit == "cost" for budget in budgets):
        text = "{model} has no price, so it is not used under a budget in money. An admin can set one in Models."
        notice = worded("model_needs_price", text, model=name)
        raise Refused(ModelError("model_unpriced", notice.text), Alarm(notice, "/models", f"{model_id} {day}"))


def check(budgets: list[Budget], day: date) -> None:
    for budget in budgets:
        if budget.is_exceeded:
            raise Refused(budget.refusal(), budget.alarm(day, refused=True), held_by_others=budget.unit != "calls")
