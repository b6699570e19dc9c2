"""Indexes for the rare runs that people look for in a long history."""

from sqlalchemy import Index, text

from staffroom_cloud.features.conversations.tables import Run

_UNANSWERED = text("ended_at IS NOT NULL AND status <> 'answered'")

Index("runs_unanswered_idx", Run.tenant_id, Run.status, Run.created_at, postgresql_where=_UNANSWERED)
Index("runs_unasked_idx", Run.tenant_id, Run.cause, Run.created_at, postgresql_where=text("cause <> 'chat'"))
