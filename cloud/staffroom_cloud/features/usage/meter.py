"""Every model call that an agent makes, on either host, reserves budget here first and settles after."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from uuid import UUID, uuid4

from sqlalchemy import select, text

from staffroom_cloud.features.models import service as models
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.tables import now
from staffroom_shared.llm.model import ModelError, OnText, estimate_usage
from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import Outcome

OUTPUT_ALLOWANCE = 4096
RETRY_PAUSES = (0.5, 2)
ABANDONED_AFTER = timedelta(minutes=30)

_NOTHING = Usage(input_tokens=0, output_tokens=0)

_RESERVE = text("""
    WITH limits AS (
        SELECT max_llm_calls_per_day AS calls, coalesce(max_tokens_per_day, 9e18) AS tokens
        FROM agents WHERE id = :agent
    ), admitted AS (
        INSERT INTO daily_usage AS used (agent_id, day, calls, tokens)
        SELECT :agent, :day, 1, CAST(:charge AS bigint) FROM limits
        WHERE calls > 0 AND tokens >= CAST(:charge AS bigint)
        ON CONFLICT (agent_id, day) DO UPDATE SET calls = used.calls + 1, tokens = used.tokens + excluded.tokens
        WHERE (SELECT used.calls < calls AND used.tokens + excluded.tokens <= tokens FROM limits)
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
            estimated = :estimated, cost = :cost
        WHERE id = (SELECT id FROM was)
    )
    UPDATE daily_usage AS used SET tokens = tokens - was.charged + :charge
    FROM was WHERE used.agent_id = was.agent_id AND used.day = was.day
""")


@dataclass(frozen=True)
class MeteredModel:
    kit: Kit
    tenant_id: UUID
    agent_id: UUID
    run_id: UUID
    requester_id: UUID
    endpoint: Endpoint | None

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        if self.endpoint is None:
            raise ModelError("no_model", "This company has no model yet. An admin can add one in Models.")
        for pause in RETRY_PAUSES:
            streamed: list[str] = []
            try:
                return await self._attempt(self.endpoint, request, on_text, streamed)
            except ModelError as error:
                if streamed or not error.transient:
                    raise
            await asyncio.sleep(pause)
        return await self._attempt(self.endpoint, request, on_text, [])

    async def _attempt(
        self, endpoint: Endpoint, request: ModelRequest, on_text: OnText, streamed: list[str]
    ) -> ModelReply:
        def pass_on(text: str) -> None:
            streamed.append(text)
            on_text(text)

        call_id = await self._reserve(endpoint, estimate_usage(request, ""))
        try:
            reply = await models.connect(self.kit, endpoint).reply(request, pass_on)
        except BaseException as error:
            # A provider bills a call that was cut off, but not one that it turned down.
            free = isinstance(error, ModelError) and not streamed
            usage = _NOTHING if free else estimate_usage(request, "".join(streamed))
            await asyncio.shield(self._settle(endpoint, call_id, "failed", usage))
            raise
        await asyncio.shield(self._settle(endpoint, call_id, "done", reply.usage))
        return reply

    async def _reserve(self, endpoint: Endpoint, estimate: Usage) -> UUID:
        call_id = uuid4()
        call = {
            "id": call_id,
            "run": self.run_id,
            "agent": self.agent_id,
            "requester": self.requester_id,
            "model": endpoint.id,
            "day": now().date(),
            "charge": estimate.input_tokens + OUTPUT_ALLOWANCE,
            "input": estimate.input_tokens,
            "cost": _cost(endpoint, estimate),
        }
        async with self.kit.begin(self.tenant_id) as db:
            admitted = await db.scalar(_RESERVE, call)
            if not admitted and await self._release_abandoned(db):
                admitted = await db.scalar(_RESERVE, call)
        if not admitted:
            advice = "This employee has used its budget for today. It renews at 00:00 UTC, or an admin can raise it."
            raise ModelError("out_of_budget", advice, outcome=Outcome.OUT_OF_BUDGET)
        return call_id

    async def _settle(self, endpoint: Endpoint, call_id: UUID, status: str, usage: Usage) -> None:
        async with self.kit.begin(self.tenant_id) as db:
            await _settle(db, call_id, status, usage, _cost(endpoint, usage))

    async def _release_abandoned(self, db: Db) -> bool:
        """Give back what a crashed process had reserved: this run's earlier try, or any that is long overdue."""
        overdue = (ModelCall.run_id == self.run_id) | (ModelCall.created_at < now() - ABANDONED_AFTER)
        today = select(ModelCall).where(ModelCall.agent_id == self.agent_id, ModelCall.day == now().date())
        calls = (await db.scalars(today.where(ModelCall.status == "reserved", overdue))).all()
        for call in calls:
            usage = Usage(input_tokens=call.input_tokens, output_tokens=0, estimated=True)
            await _settle(db, call.id, "abandoned", usage, call.cost)
        return bool(calls)


async def _settle(db: Db, call_id: UUID, status: str, usage: Usage, cost: Decimal | None) -> None:
    tokens = {"input": usage.input_tokens, "output": usage.output_tokens, "estimated": usage.estimated}
    charge = usage.input_tokens + usage.output_tokens
    await db.execute(_SETTLE, {"id": call_id, "status": status, "charge": charge, "cost": cost} | tokens)


def _cost(endpoint: Endpoint, usage: Usage) -> Decimal | None:
    if endpoint.input_price is None or endpoint.output_price is None:
        return None
    return (usage.input_tokens * endpoint.input_price + usage.output_tokens * endpoint.output_price) / 1_000_000
