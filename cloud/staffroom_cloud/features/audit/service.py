import json
from collections.abc import Mapping
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import text

from staffroom_cloud.features.audit.actions import Action as Action
from staffroom_cloud.features.audit.chain import EVENT_TEXT
from staffroom_cloud.features.audit.topics import RECORDED_TOPIC, Recorded
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

# A trigger's message goes out in the name of a person who did nothing just then, so a message is judged by its run.
_INSERT = text(f"""
    WITH event AS (
        INSERT INTO audit_events (at, actor_id, action, object_id, run_id, detail, agent_id, background)
        SELECT :at, :actor, CAST(:action AS text), :object, :run, CAST(:detail AS jsonb),
            coalesce(
                run.agent_id,
                (SELECT id FROM agents WHERE id = :object),
                (SELECT id FROM agents WHERE id = :actor)
            ),
            CASE
                WHEN run.id IS NULL THEN NOT EXISTS (SELECT FROM people WHERE id = :actor)
                WHEN run.cause IN ('chat', 'api') THEN CAST(:actor AS uuid) IS NULL
                WHEN :action <> 'message.sent' AND EXISTS (SELECT FROM people WHERE id = :actor) THEN false
                ELSE CAST(:actor AS uuid) IS NULL OR EXISTS (
                    SELECT FROM runs
                    WHERE id IN (run.id, run.parent_id, run.origin_id) AND cause IN ('trigger', 'heartbeat')
                )
            END
        FROM (SELECT) AS one LEFT JOIN runs AS run ON run.id = :run
        RETURNING id, sha256(convert_to({EVENT_TEXT}, 'UTF8')) AS digest
    )
    INSERT INTO audit_unsealed (event_id, digest) SELECT id, digest FROM event
""")


async def record(
    db: Db,
    actor_id: UUID | None,
    action: Action,
    object_id: UUID | None = None,
    run_id: UUID | None = None,
    /,
    **detail: JsonValue,
) -> None:
    """In the transaction that makes the change, so there is never one without the other. It takes no lock."""
    await _insert(db, [_row(actor_id, action, object_id, run_id, detail)])


async def record_many(
    db: Db, actor_id: UUID | None, action: Action, details: Mapping[UUID, dict[str, JsonValue]]
) -> None:
    """One event for each object."""
    if details:
        await _insert(db, [_row(actor_id, action, object_id, None, detail) for object_id, detail in details.items()])


def _row(
    actor_id: UUID | None, action: Action, object_id: UUID | None, run_id: UUID | None, detail: dict[str, JsonValue]
) -> dict[str, object]:
    storable = {name: value.replace("\0", "") if isinstance(value, str) else value for name, value in detail.items()}
    ids = {"actor": actor_id, "object": object_id, "run": run_id}
    return {"at": now(), "action": action, "detail": json.dumps(storable), **ids}


async def _insert(db: Db, rows: list[dict[str, object]]) -> None:
    await db.execute(_INSERT, rows)
    db.announce(RECORDED_TOPIC, Recorded(tenant_id=db.tenant_id))
