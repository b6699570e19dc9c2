"""Gives each matched person their department and manager. A cell that is unclear leaves things as they are."""

import re
from collections import defaultdict
from uuid import UUID

from staffroom_cloud.features.directory.importing.records import number_key, split_address, tidy_name
from staffroom_cloud.features.directory.importing.remarks import remark
from staffroom_cloud.features.directory.importing.roster import Card, Roster, Step
from staffroom_cloud.features.directory.importing.schemas import RowOutcome
from staffroom_cloud.features.directory.tree import Tree, split

_AN_ID = re.compile(r"[@\d]")
_NAME_AND_NUMBER = re.compile(r"(.+?) ?[(\uff08](.+)[)\uff09]")


def in_departments(roster: Roster, tree: Tree) -> None:
    """The longest paths go first, so that a bare name finds the department that they make."""
    present = [(step, step.after) for step in roster.taken.values() if step.after and not step.after.disabled]
    paths = dict.fromkeys(step.record.department for step, _ in present if step.record.department)
    found = {path: tree.find_or_add(path) for path in sorted(paths, key=lambda path: -len(split(path)))}
    for step, card in present:
        if department_id := found.get(step.record.department):
            card.department_id = department_id
        elif step.record.department:
            step.remarks.append(remark("row_department_unclear", step.record.department))


def under_managers(roster: Roster, steps: list[Step]) -> None:
    finder = _Finder(roster, steps)
    moved: dict[UUID, Step] = {}
    for step in roster.taken.values():
        if (card := step.after) and step.record.managers and not card.disabled:
            manager = finder.manager_for(step)
            # Whoever is at the top is often listed as their own manager.
            if manager and manager.id not in (card.id, card.manager_id):
                card.manager_id, moved[card.id] = manager.id, step
    while undone := [person_id for person_id in _in_cycles(roster) if person_id in moved]:
        for person_id in undone:
            step = moved.pop(person_id)
            roster.by_id[person_id].manager_id = step.before.manager_id if step.before else None
            step.remarks.append(remark("row_manager_cycle", step.record.managers[0]))


class _Finder:
    def __init__(self, roster: Roster, steps: list[Step]) -> None:
        self._roster = roster
        self._named: defaultdict[str, list[Card]] = defaultdict(list)
        for card in roster.by_id.values():
            self._named[_name_key(card.name)].append(card)
        refused = [step.record for step in steps if step.unused == RowOutcome.REFUSED]
        # A platform admin's row is refused, yet people may report to them by its number.
        cards = ((record.number, roster.by_email.get(record.email)) for record in refused if record.number)
        self._numbered = {number: card for number, card in cards if card and not card.number} | roster.by_number
        self._strangers = {_name_key(record.name) for record in refused if record.email not in roster.by_email}
        """Their namesake is not the only one who could be meant."""

    def manager_for(self, step: Step) -> Card | None:
        cells = step.record.managers
        exact = next(filter(None, map(self._by_id, cells)), None)
        # An address or a number that is unknown means someone else than a known person of the same name.
        names_an_id = any(_AN_ID.search(cell) and not self._is_name(cell) for cell in cells)
        name = "" if exact or names_an_id else next(filter(self._is_name, cells), "")
        found = [exact] if exact else self._named.get(_name_key(name), [])
        present = [card for card in found if not card.disabled]
        if len(present) == 1 and (exact or _name_key(name) not in self._strangers):
            return present[0]
        code = "row_manager_unclear" if present else "row_manager_left" if found else "row_manager_unknown"
        step.remarks.append(remark(code, name or cells[0]))
        return None

    def _by_id(self, cell: str) -> Card | None:
        if email := split_address(cell)[1]:
            return self._roster.by_email.get(email)
        both = _NAME_AND_NUMBER.fullmatch(cell)
        return self._numbered.get(number_key(both[2] if both else cell))

    def _is_name(self, cell: str) -> bool:
        return _name_key(cell) in self._named


def _name_key(name: str) -> str:
    last, _, first = name.partition(",")
    return tidy_name(f"{first} {last}".strip()).casefold()


def _in_cycles(roster: Roster) -> list[UUID]:
    looped: list[UUID] = []
    seen: set[UUID] = set()
    for start in roster.by_id:
        line: list[UUID] = []
        at: UUID | None = start
        while at and at not in seen:
            seen.add(at)
            line.append(at)
            at = roster.by_id[at].manager_id
        if at and at in line:
            looped += line[line.index(at) :]
    return looped
