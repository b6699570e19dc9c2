"""What an import would do. The same file against the same company gives the same plan."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from pydantic_core import to_json

from staffroom_cloud.features.directory.importing import matching, placing
from staffroom_cloud.features.directory.importing.records import Record
from staffroom_cloud.features.directory.importing.roster import Card, Roster, Step
from staffroom_cloud.features.directory.importing.schemas import CellChange, Meaning, RowOut, RowOutcome
from staffroom_cloud.features.directory.tree import Tree

_SHOWN = (Meaning.NAME, Meaning.EMAIL, Meaning.NUMBER, Meaning.TITLE, Meaning.DEPARTMENT, Meaning.MANAGER)


class Plan:
    def __init__(self, records: list[Record], cards: list[Card], tree: Tree, admin: Card) -> None:
        self.roster, self.tree = Roster(cards), tree
        self.steps = matching.match(records, self.roster, admin)
        placing.in_departments(self.roster, tree)
        placing.under_managers(self.roster, self.steps)
        self._paths = {department_id: tree.path(department_id) for department_id in (None, *tree.nodes)}
        self.new_departments = sorted(self._paths[node.id] for node in tree.added)
        self.digest = hashlib.sha256(to_json([self.new_departments, *map(self._essence, self.steps)])).hexdigest()

    @cached_property
    def counts(self) -> dict[RowOutcome, int]:
        return dict.fromkeys(RowOutcome, 0) | Counter(step.outcome for step in self.steps)

    def rows(self) -> Iterator[RowOut]:
        for step in self.steps:
            who = step.after or step.record
            yield RowOut(
                line=step.record.line,
                name=who.name,
                email=who.email,
                outcome=step.outcome,
                changes=[CellChange(field=field, before=old, after=new) for field, old, new in self.changes(step)],
                remarks=step.remarks,
            )

    def changes(self, step: Step) -> list[tuple[Meaning, str, str]]:
        if not step.after or step.before == step.after:
            return []
        before = self._words(step.before or Card(step.after.id, step.after.name, step.after.email))
        return [
            change for change in zip(_SHOWN, before, self._words(step.after), strict=True) if change[1] != change[2]
        ]

    def _words(self, card: Card) -> tuple[str, ...]:
        manager = self.roster.by_id[card.manager_id] if card.manager_id else None
        boss = f"{manager.name} <{manager.email}>" if manager else ""
        return card.name, card.email, card.number, card.title, self._paths[card.department_id], boss

    def _essence(self, step: Step) -> object:
        """Without the ids of new people and departments, which differ each time."""
        who = step.before.id if step.before else step.after and (step.after.name, step.after.email)
        return step.outcome, who, self.changes(step)
