"""An employee's part of the audit log, for those who manage it."""

from typing import Literal
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.audit.actions import ACTIONS
from staffroom_cloud.features.audit.listing import found_events
from staffroom_cloud.features.audit.search import Filter
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.oversight.schemas import Happening
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import Page, Paging

Type = Literal["runs", "tools", "approvals", "triggers", "files", "plaza", "settings"]

_TYPES: dict[str, Type] = {
    "message": "runs",
    "run": "runs",
    "tool": "tools",
    "approval": "approvals",
    "permission": "approvals",
    "trigger": "triggers",
    "heartbeat": "triggers",
    "focus": "triggers",
    "file": "files",
    "mirror": "files",
    "page": "files",
    "plaza": "plaza",
}


def actions_of(wanted: Type | None) -> list[str]:
    return [action for action in ACTIONS if wanted in (None, _TYPES.get(action.partition(".")[0], "settings"))]


async def happenings(db: Db, wanted: Filter, paging: Paging) -> Page[Happening]:
    page = await found_events(db, wanted, paging)
    their_runs = Run.id.in_({event.run_id for event in page.items})
    rows = await db.execute(select(Run.id, Run.cause, name_of(Run.requester_id)).where(their_runs))
    about: dict[UUID | None, dict[str, str | None]] = {
        run_id: {"cause": cause, "requester_name": name} for run_id, cause, name in rows
    }
    no_run = dict.fromkeys(("cause", "requester_name"))
    items = [Happening.of(event, **about.get(event.run_id, no_run)) for event in page.items]
    return Page(items=items, next_cursor=page.next_cursor)
