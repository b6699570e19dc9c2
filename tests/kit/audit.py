"""A long history, and a hand that alters it."""

from staffroom_cloud.features.audit.chain import EVENT_TEXT

_AGENTS = """
    WITH new AS (
        INSERT INTO participants (id, kind, name, created_at)
        SELECT gen_random_uuid(), 'agent', 'Clerk ' || n, now() FROM generate_series(1, $2::int) AS n RETURNING id
    )
    INSERT INTO agents
    SELECT (jsonb_populate_record(model, jsonb_build_object('id', new.id))).* FROM new, agents AS model
    WHERE model.id = $1 RETURNING id
"""
# Half of the work is the first agent's. A third is woken by a trigger, and one run in 200 fails.
_RUNS = """
    INSERT INTO runs (id, agent_id, host, requester_id, audience_id, cause, hops, status, created_at, ended_at)
    SELECT gen_random_uuid(), agents[CASE WHEN n % 2 = 0 THEN 1 ELSE 1 + n / 2 % cardinality(agents) END], 'cloud',
        person, person, CASE WHEN n % 3 = 0 THEN 'trigger' ELSE 'chat' END, 0,
        CASE WHEN n % 200 = 1 THEN 'failed' ELSE 'answered' END, at, at + interval '3 s'
    FROM generate_series(1, $3::int) AS n, CAST($1 AS uuid[]) AS agents, CAST($2 AS uuid[]) AS people,
        LATERAL (SELECT people[1 + n % 7 % cardinality(people)]) AS asked (person),
        LATERAL (SELECT now() - interval '1 min' - ($3 - n) * interval '90 days' / $3) AS began (at)
"""
_EVENTS = f"""
    WITH event AS (
        INSERT INTO audit_events (at, actor_id, action, object_id, run_id, agent_id, background, detail)
        SELECT created_at + step / 2 * interval '1 s', actor, action, object, id, agent_id,
            cause = 'trigger', detail::jsonb
        FROM runs, LATERAL (VALUES
            (0, requester_id, 'message.sent', agent_id, format('{{"cause": "%s"}}', cause)),
            (1, agent_id, 'tool.called', requester_id, $2::text),
            (2, agent_id, 'tool.called', requester_id, $2),
            (3, agent_id, 'run.ended', agent_id, format('{{"outcome": "%s"}}', status))
        ) AS steps (step, actor, action, object, detail)
        WHERE agent_id = ANY($1) ORDER BY created_at, step
        RETURNING id, sha256(convert_to({EVENT_TEXT}, 'UTF8')) AS digest
    )
    INSERT INTO audit_unsealed (event_id, digest) SELECT id, digest FROM event
"""
_CALL = f'{{"tool": "read_file", "status": "done", "level": "L1", "host": "cloud", "arguments_hash": "{"a" * 64}"}}'
_SPENDING = """
    INSERT INTO daily_usage (agent_id, day, calls, tokens, cost)
    SELECT agent, (now() AT TIME ZONE 'UTC')::date - ago, 20, tokens, tokens / 250000.0
    FROM unnest($1::uuid[]) AS agent, generate_series(0, 89) AS ago,
        LATERAL (SELECT 20000 + abs(hashtext(agent::text || ago)) % 200000) AS spent (tokens)
"""


async def seed(office, agents, runs):
    """90 days of work by copies of the analyst, with four events to a run, none sealed. Returns their ids."""
    async with office.server.database() as connection:
        await connection.execute("SELECT set_config('staffroom.tenant', $1, false)", office.id)
        ids = [row["id"] for row in await connection.fetch(_AGENTS, office.analyst.id, agents)]
        await connection.execute(_RUNS, ids, [person.id for person in office.people], runs)
        await connection.execute(_EVENTS, ids, _CALL)
        await connection.execute(_SPENDING, ids)
    return [str(agent_id) for agent_id in ids]


async def tamper(server, statement, *arguments):
    """As someone who holds the database's keys, and has switched its triggers off."""
    async with server.database() as connection:
        await connection.execute("SET session_replication_role = replica")
        await connection.execute(statement, *arguments)
