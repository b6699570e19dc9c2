from datetime import datetime
from typing import Literal
from uuid import UUID

from staffroom_cloud.features.agents.schemas import DeviceOut
from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.audit.schemas import AuditOut
from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.features.oversight.flags import Flag, State
from staffroom_cloud.features.runs.schemas import RunOut
from staffroom_cloud.kit.paging import Page
from staffroom_cloud.kit.schemas import Out
from staffroom_shared.wire.policy import Rule
from staffroom_shared.wire.transcript import Attachment, Cause


class SpendTrend(Out):
    """One value for each of the last 14 UTC days, ending with today."""

    cost: list[float]
    tokens: list[int]


class CurrentWork(Out):
    run_id: UUID
    status: RunStatus
    cause: Cause
    requester_name: str
    since: datetime
    others: int
    """How many more runs are unfinished."""


class EmployeeStanding(Out):
    id: UUID
    name: str
    host: HostKind
    owner_name: str
    device: DeviceOut | None
    state: State
    work: CurrentWork | None
    last_run_at: datetime | None
    trend: SpendTrend
    failures: int
    """Runs of the last 24 hours that failed or ran out of budget."""
    flags: list[Flag]


class DashboardTotals(Out):
    """Of every employee that the caller manages, whatever the search."""

    employees: int
    states: dict[State, int]
    flagged: int
    failures: int
    trend: SpendTrend


class Dashboard(Page[EmployeeStanding]):
    totals: DashboardTotals


class Happening(AuditOut):
    cause: Cause | None
    requester_name: str | None


class CallCost(Out):
    model: str | None
    input_tokens: int
    output_tokens: int
    estimated: bool
    cost: float | None


class StepWords(Out):
    """All in a step that a person or a model wrote."""

    text: str = ""
    arguments: dict[str, object] = {}
    result: str | None = None
    attachments: list[Attachment] = []
    code: str | None = None
    values: dict[str, str] = {}


class ReplayStep(Out):
    kind: Literal["message", "reply", "model", "tool", "asked", "decided", "notice", "ended"]
    """`model` is a model call that is shown without a reply."""
    at: datetime
    seconds: float | None = None
    by_worker: bool = False
    who: str | None = None
    tool: str | None = None
    status: str | None = None
    level: str | None = None
    rule: Rule | None = None
    """Which rule set the level."""
    spent: CallCost | None = None
    words: StepWords | None = None


class Replay(Out):
    run: RunOut
    withheld: Literal["private", "on_laptop", "deleted"] | None
    """Why the steps have no words."""
    steps: list[ReplayStep]
