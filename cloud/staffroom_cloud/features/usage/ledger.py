"""Every model call that an agent makes, on either host, reserves budget here first and settles after."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from uuid import UUID, uuid4

from sqlalchemy import false, select, text

from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.tables import now
from staffroom_shared.llm.model import ModelError, estimate_tokens
from staffroom_shared.wire.model import Usage
from staffroom_shared.wire.transcript import Outcome

OUTPUT_ALLOWANCE = 4096
ABANDONED_AFTER = timedelta(minutes=30)
CACHE_WRITE_SURCHARGE = Decimal("0.25")

_NOTHING = Usage(input_tokens=0, output_tokens=0)
_under_way: set[UUID] = set()
"""This process's calls. A run's workers call side by side, and must not take each other for abandoned."""

_RESERVE = text("""
    WITH limits AS (
        SELECT max_llm_calls_per_day AS calls, coalesce(max_tokens_per_day, 9e18) AS tokens
        FROM agents WHERE id = :agent
    ), admitted AS (
        INSERT INTO daily_usage AS used (agent_id, day, calls, tokens)
        SELECT :agent, :day, CAST(:calls AS integer), CAST(:charge AS bigint) FROM limits
        WHERE calls >= CAST(:calls AS integer) AND tokens >= CAST(:charge AS bigint)
        ON CONFLICT (agent_id, day) DO UPDATE
        SET calls = used.calls + excluded.calls, tokens = used.tokens + excluded.tokens
        WHERE (SELECT used.calls + excluded.calls <= calls AND used.tokens + excluded.tokens <= tokens FROM limits)
        RETURNING day
    )
    INSERT INTO model_calls (
        id, run_id, agent_id, requester_id, model_id, day, status, charged, input_tokens, output_tokens, estimated,
        cost, created_at
    )
    SELECT :id, :run, :agent, :requester, :model, day, 'reserved', :charge, :input, 0, true, :cost, now() FROM admitted
    RETURNING id
""")
_SETTLE = text("""
    WITH was AS (
        SELECT id, agent_id, day, charged FROM model_calls WHERE id = :id FOR UPDATE
    ), settled AS (
        UPDATE model_calls
        SET status = :status, charged = :charge, input_tokens = :input, output_tokens = :output,
            cached_tokens = :cached, estimated = :estimated, cost = :cost
        WHERE id = (SELECT id FROM was)
    )
    UPDATE daily_usage AS used SET tokens = tokens - was.charged + :charge
    FROM was WHERE used.agent_id = was.agent_id AND used.day = was.day
""")


@dataclass
class Attempt:
    """What the caller has had from the provider so far."""

    heard: list[str]
    usage: Usage | None = None


@dataclass(frozen=True)
class Account:
    """Who pays."""

    kit: Kit
    tenant_id: UUID
    agent_id: UUID
    run_id: UUID | None
    requester_id: UUID | None

    @asynccontextmanager
    async def attempt(self, endpoint: Endpoint, input_tokens: int) -> AsyncIterator[Attempt]:
        """One row of the ledger, however the block ends."""
        call_id, attempt, billed = uuid4(), Attempt([]), True
        _under_way.add(call_id)
        try:
            await self._reserve(endpoint, call_id, input_tokens)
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
                await asyncio.shield(self._settle(endpoint, call_id, "done" if attempt.usage else "failed", usage))
        finally:
            _under_way.discard(call_id)

    async def _reserve(self, endpoint: Endpoint, call_id: UUID, input_tokens: int) -> None:
        chats = endpoint.kind == ModelKind.CHAT
        call = {
            "id": call_id,
            "run": self.run_id,
            "agent": self.agent_id,
            "requester": self.requester_id,
            "model": endpoint.id,
            "day": now().date(),
            "calls": int(chats),
            "charge": input_tokens + ((endpoint.output_tokens or OUTPUT_ALLOWANCE) if chats else 0),
            "input": input_tokens,
            "cost": _cost(endpoint, Usage(input_tokens=input_tokens, output_tokens=0)),
        }
        async with self.kit.begin(self.tenant_id) as db:
            admitted = await db.scalar(_RESERVE, call)
            if not admitted and await self._release_abandoned(db):
                admitted = await db.scalar(_RESERVE, call)
        if not admitted:
            advice = "This employee has used its budget for today. It renews at 00:00 UTC, or an admin can raise it."
            raise ModelError("out_of_budget", advice, outcome=Outcome.OUT_OF_BUDGET)

    async def _settle(self, endpoint: Endpoint, call_id: UUID, status: str, usage: Usage) -> None:
        async with self.kit.begin(self.tenant_id) as db:
            await _settle(db, call_id, status, usage, _cost(endpoint, usage))

    async def _release_abandoned(self, db: Db) -> bool:
        """Give back what a crashed process had reserved: this run's earlier try, or any that is long overdue."""
        overdue = (ModelCall.run_id == self.run_id if self.run_id else false()) | (
            ModelCall.created_at < now() - ABANDONED_AFTER
        )
        today = select(ModelCall).where(ModelCall.agent_id == self.agent_id, ModelCall.day == now().date())
        calls = (
            await db.scalars(today.where(ModelCall.status == "reserved", overdue, ModelCall.id.not_in(_under_way)))
        ).all()
        for call in calls:
            usage = Usage(input_tokens=call.input_tokens, output_tokens=0, estimated=True)
            await _settle(db, call.id, "abandoned", usage, call.cost)
        return bool(calls)


async def _settle(db: Db, call_id: UUID, status: str, usage: Usage, cost: Decimal | None) -> None:
    tokens = {
        "input": usage.input_tokens,
        "cached": usage.cached_tokens,
        "output": usage.output_tokens,
        "estimated": usage.estimated,
    }
    charge = usage.input_tokens + usage.output_tokens
    await db.execute(_SETTLE, {"id": call_id, "status": status, "charge": charge, "cost": cost} | tokens)


def _cost(endpoint: Endpoint, usage: Usage) -> Decimal | None:
    price = endpoint.input_price
    if price is None or (endpoint.output_price is None and endpoint.kind == ModelKind.CHAT):
        return None
    fresh = usage.input_tokens - usage.cached_tokens + usage.cache_written_tokens * CACHE_WRITE_SURCHARGE
    cached = usage.cached_tokens * (price if endpoint.cached_price is None else endpoint.cached_price)
    return (fresh * price + cached + usage.output_tokens * (endpoint.output_price or 0)) / 1_000_000
