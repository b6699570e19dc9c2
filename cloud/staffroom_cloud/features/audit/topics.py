from uuid import UUID

from staffroom_shared.wire.base import Wire

RECORDED_TOPIC = "audit"


class Recorded(Wire):
    """Announced by each transaction that adds to the log."""

    tenant_id: UUID


def activity_topic(tenant_id: UUID) -> str:
    """Carries `activity.changed` to the consoles that asked for it."""
    return f"activity:{tenant_id}"
