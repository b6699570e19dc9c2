"""Every model call that an agent makes, on either host, reserves budget here first and settles after."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from uuid import UUID, uuid4

from sqlalchemy import exists, false, literal_column, select

from staffroom_cloud.features.conversations.tables import UNFINISHED, Run
from staffroom_cloud.features.limits.company import CompanyLimits
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.features.usage import budgets
from staffroom_cloud.features.usage.budgets import Budget, Refused
from staffroom_cloud.features.usage.statements import RESERVE, SETTLE
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.tables import now
from staffroom_shared.llm.model import ModelError, estimate_tokens
from staffroom_shared.wire.model import Usage

OUTPUT_ALLOWANCE = 4096
ABANDONED_AFTER = timedelta(minutes=30)
CACHE_WRITE_SURCHARGE = Decimal("0.25")
COMPACTION, EMBEDDING = "compaction", "embedding"

_NOTHING = Usage(input_tokens=0, output_tokens=0)
_RESERVED = select(ModelCall).where(ModelCall.status == literal_column("'reserved'"))
_under_way: set[UUID] = set()
"""This process's calls. A run's workers call side by side, and must not take each other for abandoned."""


@dataclass
class Attempt:
    """What the caller has had from the provider so far."""

    heard: list[str]
    usage: Usage | None = None


@dataclass(frozen=True)
class _Booking:
    endpoint: Endpoint
    input_tokens: int
    cause: str | None
    id: UUID = field(default_factory=uuid4)
    day: date = field(default_factory=lambda: now().date())

    @property
    def chats(self) -> bool:
        return self.endpoint.kind == ModelKind.CHAT

    @property
    def cost(self) -> Decimal | None:
        return _cost(self.endpoint, Usage(input_tokens=self.input_tokens, output_tokens=0))

    @property
    def values(self) -> dict[str, object]:
        held = (self.endpoint.output_tokens or OUTPUT_ALLOWANCE) if self.chats else 0
        return {
            "id": self.id,
            "model": self.endpoint.id,
            "cause": self.cause,
            "day": self.day,
            "input": self.input_tokens,
            "cost": self.cost,
            "held_tokens": held,
            "held_cost": _cost(self.endpoint, Usage(input_tokens=0, output_tokens=held)) or 0,
        }


@dataclass(frozen=True)
class Account:
    """Who pays."""

    kit: Kit
    tenant_id: UUID
    agent_id: UUID
    run_id: UUID | None
    requester_id: UUID | None

    @asynccontextmanager
    async def attempt(self, endpoint: Endpoint, input_tokens: int, cause: str | None = None) -> AsyncIterator[Attempt]:
        """One row of the ledger, however the block ends. Without a cause, it has its run's."""
        booking, attempt, billed = _Booking(endpoint, input_tokens, cause), Attempt([]), True
        _under_way.add(booking.id)
        try:
            bearing = await self._admit(booking)
            try:
                yield attempt
            except ModelError as error:
                # A provider bills a call that was cut off, but not one that it turned down.
                billed = error.billed or bool(attempt.heard)
                raise
            finally:
                guess = Usage(
                    input_tokens=input_tokens, output_tokens=estimate_tokens("".join(attempt.heard)), estimated=True
                )
                usage = attempt.usage or (guess if billed else _NOTHING)
                status = "done" if attempt.usage else "failed"
                await asyncio.shield(self._settle(booking.id, status, usage, _cost(endpoint, usage)))
                self._warn(bearing, booking, usage)
        finally:
            _under_way.discard(booking.id)

    async def release_abandoned(self) -> bool:
        """Give back what crashed processes had reserved: for this run, for one that is over, or long ago."""
        abandoned = (
            (ModelCall.run_id == self.run_id if self.run_id else false())
            | exists().where(Run.id == ModelCall.run_id, ~UNFINISHED)
            | (ModelCall.created_at < now() - ABANDONED_AFTER)
        )
        async with self.kit.begin(self.tenant_id) as db:
            calls = [call for call in await db.scalars(_RESERVED.where(abandoned)) if call.id not in _under_way]
        for call in calls:
            usage = Usage(input_tokens=call.input_tokens, output_tokens=0, estimated=True)
            await self._settle(call.id, "abandoned", usage, call.cost)
        return bool(calls)

    async def _admit(self, booking: _Booking) -> list[Budget]:
        while True:
            try:
                return await self._reserve(booking)
            except Refused as refused:
                if refused.held_by_others and await self.release_abandoned():
                    continue
                if refused.alarm:
                    refused.alarm.sound(self.kit, self.tenant_id)
                raise refused.error from None

    async def _reserve(self, booking: _Booking) -> list[Budget]:
        payers = {"run": self.run_id, "agent": self.agent_id, "requester": self.requester_id}
        async with self.kit.begin(self.tenant_id) as db:
            agents = (await db.execute(RESERVE, booking.values | payers)).all()
            limits = CompanyLimits.model_validate(agents[0].company_limits)
            bearing = [budget for agent in agents for budget in budgets.of_agent(agent, chats=booking.chats)]
            bearing += await budgets.of_company(db, limits, booking.day)
            if booking.cost is None:
                budgets.check_priced(bearing, booking.endpoint.id, booking.endpoint.name, booking.day)
            budgets.check(bearing, booking.day)
            budgets.check_chain(agents[-1], limits.max_calls_per_request)
        return bearing

    async def _settle(self, call_id: UUID, status: str, usage: Usage, cost: Decimal | None) -> None:
        """A call that was taken for abandoned, and ends after all, is settled again."""
        values = {
            "id": call_id,
            "unsettled": ["reserved"] if status == "abandoned" else ["reserved", "abandoned"],
            "status": status,
            "input": usage.input_tokens,
            "cached": usage.cached_tokens,
            "output": usage.output_tokens,
            "estimated": usage.estimated,
            "cost": cost,
        }
        async with self.kit.begin(self.tenant_id) as db:
            await db.execute(SETTLE, values)

    def _warn(self, bearing: list[Budget], booking: _Booking, usage: Usage) -> None:
        more = {
            "calls": 0,
            "tokens": usage.input_tokens + usage.output_tokens - booking.input_tokens,
            "cost": (_cost(booking.endpoint, usage) or 0) - (booking.cost or 0),
        }
        for budget in bearing:
            if alarm := budget.alarm(booking.day, more=Decimal(str(more[budget.unit]))):
                alarm.sound(self.kit, self.tenant_id)


def _cost(endpoint: Endpoint, usage: Usage) -> Decimal | None:
    price = endpoint.input_price
    if price is None or (endpoint.output_price is None and endpoint.kind == ModelKind.CHAT):
        return None
    fresh = usage.input_tokens - usage.cached_tokens + usage.cache_written_tokens * CACHE_WRITE_SURCHARGE
    cached = usage.cached_tokens * (price if endpoint.cached_price is None else endpoint.cached_price)
    return (fresh * price + cached + usage.output_tokens * (endpoint.output_price or 0)) / 1_000_000
