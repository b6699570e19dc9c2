"""Usage over a stretch of time, as one person may see it."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import BigInteger, ColumnElement, Select, SQLColumnExpression, Text, and_, any_, cast, func, select

from staffroom_cloud.features.agents.access import managed_by
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Department, Participant, Person
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.usage.tables import Span, UsageTotal

Grouping = Literal["agent", "person", "department", "model", "cause"]

COUNTS = (
    "calls",
    "failed_calls",
    "estimated_calls",
    "unpriced_calls",
    "input_tokens",
    "cached_tokens",
    "output_tokens",
)

_SUMS: list[ColumnElement[Any]] = [
    *(cast(func.sum(getattr(UsageTotal, name)), BigInteger).label(name) for name in COUNTS),
    func.sum(UsageTotal.cost).label("cost"),
]
_NAMED: dict[Grouping, tuple[SQLColumnExpression[UUID], SQLColumnExpression[UUID], SQLColumnExpression[str]]] = {
    "agent": (UsageTotal.agent_id, Participant.id, Participant.name),
    "person": (UsageTotal.person_id, Participant.id, Participant.name),
    "department": (UsageTotal.department_id, Department.id, Department.name),
    "model": (UsageTotal.model_id, Endpoint.id, func.coalesce(func.nullif(Endpoint.label, ""), Endpoint.model)),
}
"""What a grouping adds up by, and where its names are."""


@dataclass(frozen=True)
class Report:
    reader: Person
    span: Span
    since: date
    until: date
    agent_id: UUID | None = None

    def over_time(self) -> Select[*tuple[Any, ...]]:
        return self._sums(UsageTotal.start.label("start"), detailed=False).order_by(UsageTotal.start)

    def by(self, grouping: Grouping, *, dated: bool = False) -> Select[*tuple[Any, ...]]:
        """Rows of key, name, start if dated, `COUNTS` and cost. Nobody, and what was removed, have an empty name."""
        starts = [UsageTotal.start.label("start")] * dated
        if grouping == "cause":
            return self._sums(UsageTotal.cause.label("key"), UsageTotal.cause.label("name"), *starts, detailed=True)
        column, named_id, name = _NAMED[grouping]
        sums = self._sums(column.label("id"), *starts, detailed=grouping != "agent").subquery()
        names = select(named_id.label("id"), name.label("name")).subquery()
        return select(
            cast(sums.c.id, Text).label("key"), func.coalesce(names.c.name, "").label("name"), *list(sums.c)[1:]
        ).outerjoin_from(sums, names, names.c.id == sums.c.id)

    def _sums(self, *groups: ColumnElement[Any], detailed: bool) -> Select[*tuple[Any, ...]]:
        within = and_(UsageTotal.span == self.span, UsageTotal.start.between(self.since, self.until))
        query = select(*groups, *_SUMS).where(within).group_by(*groups)
        if self.agent_id:
            query = query.where(UsageTotal.agent_id == self.agent_id)
        if self.reader.is_admin:
            return query.where(UsageTotal.detailed == detailed)
        # As an array, unlike with IN, both halves of the condition can use their index.
        managed = func.array(select(Agent.id).where(managed_by(self.reader)).scalar_subquery())
        theirs = (UsageTotal.person_id == self.reader.id) | (UsageTotal.agent_id == any_(managed))
        return query.where(UsageTotal.detailed, theirs)
