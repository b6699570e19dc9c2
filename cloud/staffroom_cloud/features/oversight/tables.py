"""Indexes for the rare runs that people look for in a long history."""

from sqlalchemy import Index, text

from staffroom_cloud.features.conversations.tables import Run

_TROUBLED = text("status IN ('failed', 'out_of_budget', 'stopped')")

Index("runs_troubled_idx", Run.tenant_id, Run.status, Run.created_at, postgresql_where=_TROUBLED)
Index("runs_unasked_idx", Run.tenant_id, Run.cause, Run.created_at, postgresql_where=text("cause <> 'chat'"))
