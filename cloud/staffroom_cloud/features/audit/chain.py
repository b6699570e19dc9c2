"""The chain's format, which docs/audit.md states for auditors. A change to any of it needs a new version."""

import re
from dataclasses import dataclass
from hashlib import sha256
from uuid import UUID

from staffroom_cloud.kit.errors import Invalid

VERSION = 1

EVENT_TEXT = f"""concat(
    '{{"version": {VERSION}, "tenant_id": "', audit_events.tenant_id, '", "id": ', audit_events.id,
    ', "at": ', rtrim(to_json(audit_events.at AT TIME ZONE 'UTC')::text, '"'), 'Z"',
    ', "actor_id": ', coalesce('"' || audit_events.actor_id || '"', 'null'),
    ', "action": ', to_json(audit_events.action),
    ', "object_id": ', coalesce('"' || audit_events.object_id || '"', 'null'),
    ', "run_id": ', coalesce('"' || audit_events.run_id || '"', 'null'),
    ', "agent_id": ', coalesce('"' || audit_events.agent_id || '"', 'null'),
    ', "background": ', audit_events.background::text,
    ', "detail": ', audit_events.detail, '}}'
)"""
"""SQL for the line of JSON that is hashed. Postgres writes it from the stored row, so it reads back the same."""

_HEAD = re.compile(
    rf"v{VERSION}:([0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}}):([0-9]{{1,18}}):([0-9a-f]{{64}})"
)


def linked(previous: bytes, digest: bytes) -> bytes:
    return sha256(previous + digest).digest()


@dataclass(frozen=True)
class Head:
    """The end of a chain. It commits to every event before it."""

    tenant_id: UUID
    position: int
    hash: bytes

    @classmethod
    def first(cls, tenant_id: UUID) -> "Head":
        return cls(tenant_id, 0, sha256(f"staffroom-audit-v{VERSION}:{tenant_id}".encode()).digest())

    @classmethod
    def parse(cls, text: str) -> "Head":
        if not (parts := _HEAD.fullmatch(text.strip().lower())):
            raise Invalid("bad_head", f"A head looks like v{VERSION}:COMPANY:POSITION:HASH. Give all of it.")
        return cls(UUID(parts[1]), int(parts[2]), bytes.fromhex(parts[3]))

    def __str__(self) -> str:
        return f"v{VERSION}:{self.tenant_id}:{self.position}:{self.hash.hex()}"
