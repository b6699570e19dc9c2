"""The company's people in memory, before and after an import."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from staffroom_cloud.features.directory.importing.records import Record
from staffroom_cloud.features.directory.importing.remarks import remark
from staffroom_cloud.features.directory.importing.schemas import Remark, RowOutcome
from staffroom_cloud.features.identity.tables import Role


@dataclass
class Card:
    id: UUID
    name: str
    email: str
    title: str = ""
    department_id: UUID | None = None
    manager_id: UUID | None = None
    role: Role = Role.MEMBER
    disabled: bool = False
    number: str = ""


@dataclass
class Step:
    """What one row does."""

    record: Record
    before: Card | None = None
    after: Card | None = None
    """None if the row is not used."""
    unused: RowOutcome | None = None
    remarks: list[Remark] = field(default_factory=list)

    def drop(self, outcome: RowOutcome, code: str, value: object = "") -> None:
        self.unused, self.remarks = outcome, [remark(code, value)]

    @property
    def outcome(self) -> RowOutcome:
        if self.unused:
            return self.unused
        if not self.before:
            return RowOutcome.ADDED
        if self.after and self.after.disabled and not self.before.disabled:
            return RowOutcome.OFFBOARDED
        return RowOutcome.UNCHANGED if self.before == self.after else RowOutcome.CHANGED


class Roster:
    def __init__(self, cards: list[Card]) -> None:
        self.by_id = {card.id: card for card in cards}
        self.by_email = {card.email: card for card in cards}
        self.by_number = {card.number: card for card in cards if card.number}
        self.taken: dict[UUID, Step] = {}
        """The steps in use, in an order in which no address is ever held twice."""

    def take(self, step: Step, before: Card | None, after: Card) -> None:
        step.before, step.after = before, replace(after)
        if before:
            del self.by_email[before.email]
        self.by_id[after.id] = self.by_email[after.email] = step.after
        if after.number:
            self.by_number[after.number] = step.after
        self.taken[after.id] = step
