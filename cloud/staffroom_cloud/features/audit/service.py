from typing import Literal
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import insert

from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

Action = Literal[
    "company.created",
    "company.changed",
    "person.added",
    "person.changed",
    "person.signed_in",
    "person.signed_out",
    "person.password_changed",
    "invitation.created",
    "invitation.revoked",
    "model.added",
    "model.changed",
    "model.removed",
    "agent.hired",
    "agent.changed",
    "relationship.created",
    "relationship.removed",
    "device.key_issued",
    "device.key_revoked",
    "device.connected",
    "device.steps_lost",
    "mirror.added",
    "mirror.shared",
    "mirror.unshared",
    "mirror.synced",
    "mirror.removed",
    "file.written",
    "file.deleted",
    "file.restored",
    "file.shared",
    "private.opened",
    "message.sent",
    "message.deleted",
    "conversation.deleted",
    "agent.exported",
    "token.issued",
    "token.revoked",
    "skill.added",
    "skill.installed",
    "skill.removed",
    "mcp.added",
    "mcp.changed",
    "mcp.removed",
    "secret.saved",
    "secret.removed",
    "page.published",
    "page.revoked",
    "tool.called",
    "approval.asked",
    "approval.decided",
    "run.ended",
    "company.paused",
    "company.resumed",
    "person.offboarded",
    "person.reinstated",
    "person.reset_issued",
    "person.linked",
    "agent.paused",
    "agent.resumed",
    "agent.extended",
    "department.added",
    "department.changed",
    "department.removed",
    "directory.imported",
    "sign_in.changed",
    "rules.changed",
    "limits.changed",
    "permission.granted",
    "permission.revoked",
    "audit.exported",
    "trigger.created",
    "trigger.changed",
    "trigger.removed",
    "trigger.fired",
    "heartbeat.changed",
    "plaza.posted",
    "plaza.commented",
    "plaza.liked",
    "plaza.removed",
    "group.created",
    "group.changed",
    "group.removed",
    "knowledge.added",
    "knowledge.changed",
    "knowledge.removed",
]

_INSERT = insert(AuditEvent.metadata.tables[AuditEvent.__tablename__]).inline()


async def record(
    db: Db,
    actor_id: UUID | None,
    action: Action,
    object_id: UUID | None = None,
    run_id: UUID | None = None,
    /,
    **detail: JsonValue,
) -> None:
    """In the transaction that makes the change, so there is never one without the other."""
    row = {"at": now(), "actor_id": actor_id, "action": action, "object_id": object_id, "run_id": run_id}
    storable = {name: value.replace("\0", "") if isinstance(value, str) else value for name, value in detail.items()}
    await db.execute(_INSERT, row | {"detail": storable})
