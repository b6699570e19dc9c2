"""The ledger's two writes. Each is one statement, and keeps every total in step with the row that it changes.

Locks are taken in one order: the call, its agents' days by id, its chain, the report's totals, the company.
Each step reads the count of the one before, which is what makes Postgres keep to that order.
"""

from sqlalchemy import text

from staffroom_cloud.features.limits.periods import EPOCH
from staffroom_cloud.features.usage.tables import NOBODY

# These two add `change` to the totals: one row, which says by how much a call's row differs from before.
_DAYS = """
    INSERT INTO daily_usage AS used (
        agent_id, day, calls, tokens, cost, held_tokens, held_cost, delegated_calls, delegated_tokens, delegated_cost
    )
    SELECT agent_id, day, chat_calls, input_tokens + output_tokens, cost, held_tokens, held_cost, 0, 0, 0 FROM change
    UNION ALL
    SELECT origin_agent_id, day, 0, 0, 0, 0, 0, chat_calls, input_tokens + output_tokens + held_tokens, cost + held_cost
    FROM change WHERE origin_agent_id IS NOT NULL
    ORDER BY 1
    ON CONFLICT (agent_id, day) DO UPDATE SET
        calls = used.calls + excluded.calls, tokens = used.tokens + excluded.tokens, cost = used.cost + excluded.cost,
        held_tokens = used.held_tokens + excluded.held_tokens, held_cost = used.held_cost + excluded.held_cost,
        delegated_calls = used.delegated_calls + excluded.delegated_calls,
        delegated_tokens = used.delegated_tokens + excluded.delegated_tokens,
        delegated_cost = used.delegated_cost + excluded.delegated_cost
    RETURNING used.*
"""
_TOTALS = f"""
    INSERT INTO usage_totals AS total (
        span, start, agent_id, detailed, person_id, department_id, model_id, cause,
        calls, failed_calls, estimated_calls, unpriced_calls, input_tokens, cached_tokens, output_tokens, cost
    )
    SELECT span, start, agent_id, details.*,
        calls, failed_calls, estimated_calls, unpriced_calls, input_tokens, cached_tokens, output_tokens, cost
    FROM change, LATERAL (
        VALUES ('day', day), ('month', day + 1 - CAST(extract(day FROM day) AS int)), ('total', DATE '{EPOCH}')
    ) AS spans (span, start), LATERAL (
        VALUES (false, UUID '{NOBODY}', UUID '{NOBODY}', UUID '{NOBODY}', ''),
            (true, coalesce(requester_id, '{NOBODY}'), coalesce(department_id, '{NOBODY}'), model_id, cause)
    ) AS details
    WHERE (SELECT count(*) FROM {{after}}) >= 0
    ON CONFLICT ON CONSTRAINT usage_totals_pkey DO UPDATE SET
        calls = total.calls + excluded.calls, failed_calls = total.failed_calls + excluded.failed_calls,
        estimated_calls = total.estimated_calls + excluded.estimated_calls,
        unpriced_calls = total.unpriced_calls + excluded.unpriced_calls,
        input_tokens = total.input_tokens + excluded.input_tokens,
        cached_tokens = total.cached_tokens + excluded.cached_tokens,
        output_tokens = total.output_tokens + excluded.output_tokens, cost = total.cost + excluded.cost
"""

RESERVE = text(f"""
    WITH run AS (
        SELECT cause, origin_id, (SELECT agent_id FROM runs WHERE id = run.origin_id) AS origin_agent_id
        FROM runs AS run WHERE id = :run
    ), change AS (
        INSERT INTO model_calls (
            id, run_id, agent_id, origin_agent_id, requester_id, department_id, model_id, cause, day, status,
            held_tokens, held_cost, input_tokens, output_tokens, estimated, cost, created_at
        )
        VALUES (
            :id, :run, :agent, nullif((SELECT origin_agent_id FROM run), :agent), :requester,
            (SELECT department_id FROM people WHERE id = :requester), :model,
            coalesce(:cause, (SELECT cause FROM run)), :day, 'reserved',
            :held_tokens, :held_cost, :input, 0, true, :cost, now()
        )
        RETURNING agent_id, origin_agent_id, requester_id, department_id, model_id, cause, day,
            1 AS calls, CAST(cause <> 'embedding' AS int) AS chat_calls, 0 AS failed_calls, 1 AS estimated_calls,
            CAST(cost IS NULL AS int) AS unpriced_calls, input_tokens, cached_tokens, output_tokens,
            coalesce(cost, 0) AS cost, held_tokens, held_cost
    ), days AS ({_DAYS}), chain AS (
        INSERT INTO chain_usage AS used (origin_id, calls)
        SELECT (SELECT origin_id FROM run), chat_calls FROM change
        WHERE (SELECT count(*) FROM days) > 0 AND (SELECT origin_id FROM run) IS NOT NULL
        ON CONFLICT (origin_id) DO UPDATE SET calls = used.calls + excluded.calls
        RETURNING origin_id, calls
    ), totals AS ({_TOTALS.format(after="chain")})
    SELECT agent.id, (SELECT name FROM participants WHERE id = agent.id), owner_id,
        max_llm_calls_per_day, max_tokens_per_day, max_tokens_per_month, max_cost_per_day, max_cost_per_month,
        calls + delegated_calls AS calls, tokens + delegated_tokens AS tokens, cost + delegated_cost AS cost,
        held_tokens, held_cost, earlier.*,
        (SELECT origin_id FROM chain), (SELECT calls FROM chain) AS chain_calls,
        (SELECT limits FROM tenants) AS company_limits
    FROM days JOIN agents AS agent ON agent.id = days.agent_id, LATERAL (
        SELECT coalesce(sum(tokens + held_tokens + delegated_tokens), 0) AS earlier_tokens,
            coalesce(sum(cost + held_cost + delegated_cost), 0) AS earlier_cost
        FROM daily_usage
        WHERE agent_id = agent.id AND day > days.day - CAST(extract(day FROM days.day) AS int) AND day <> days.day
    ) AS earlier
    ORDER BY agent.id <> :agent
""")
"""Books the call whatever the limits are, and gives a row for each agent that bears it. A refusal rolls it back."""

SETTLE = text(f"""
    WITH was AS (
        SELECT * FROM model_calls WHERE id = :id AND status = ANY(:unsettled) FOR UPDATE
    ), change AS (
        UPDATE model_calls AS call
        SET status = :status, held_tokens = 0, held_cost = 0, input_tokens = :input, output_tokens = :output,
            cached_tokens = :cached, estimated = :estimated, cost = :cost
        FROM was WHERE call.id = :id
        RETURNING was.agent_id, was.origin_agent_id, was.requester_id, was.department_id, was.model_id, was.cause,
            was.day, 0 AS calls, 0 AS chat_calls, CAST(call.status = 'failed' AS int) AS failed_calls,
            CAST(call.estimated AS int) - 1 AS estimated_calls, 0 AS unpriced_calls,
            call.input_tokens - was.input_tokens AS input_tokens, call.cached_tokens, call.output_tokens,
            coalesce(call.cost - was.cost, 0) AS cost, -was.held_tokens AS held_tokens, -was.held_cost AS held_cost
    ), days AS ({_DAYS})
    {_TOTALS.format(after="days")}
""")
