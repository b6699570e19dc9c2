"""Decides who each row is: by employee number, or else by address, and never by name."""

from collections import defaultdict
from dataclasses import replace
from uuid import uuid4

from staffroom_cloud.features.directory.importing.records import Record
from staffroom_cloud.features.directory.importing.remarks import remark
from staffroom_cloud.features.directory.importing.roster import Card, Roster, Step
from staffroom_cloud.features.directory.importing.schemas import RowOutcome
from staffroom_cloud.features.identity.roles import ADMINS
from staffroom_cloud.features.identity.tables import Role


def match(records: list[Record], roster: Roster, admin: Card) -> list[Step]:
    steps = [_begin(record) for record in records]
    _drop_duplicates(steps)
    usable = [step for step in steps if not step.unused]
    by_address = [step for step in usable if step.record.number not in roster.by_number]
    _match_numbers([step for step in usable if step.record.number in roster.by_number], roster, admin)
    for step in by_address:
        _match_address(step, roster, admin)
    return steps


def _begin(record: Record) -> Step:
    if not record.is_person:
        return Step(record, unused=RowOutcome.SKIPPED, remarks=[remark("row_not_a_person")])
    return Step(record, unused=RowOutcome.REFUSED, remarks=[record.fault]) if record.fault else Step(record)


def _drop_duplicates(steps: list[Step]) -> None:
    groups = defaultdict(list)
    for step in steps:
        for key in (("email", step.record.email), ("number", step.record.number)):
            if key[1] and not step.unused:
                groups[key].append(step)
    for group in groups.values():
        if len(alike := [step for step in group if step.unused != RowOutcome.SKIPPED]) > 1:
            _keep_one(alike)


def _keep_one(steps: list[Step]) -> None:
    """Someone who left and came back has a row for each time, and the current one counts."""
    kept, *others = sorted(steps, key=lambda step: bool(step.record.left))
    now = kept.record
    if all(it.record == now or (it.record.left and not now.left and it.record.name == now.name) for it in others):
        for step in others:
            step.drop(RowOutcome.SKIPPED, "row_repeated", now.line)
        return
    for step in steps:
        step.drop(RowOutcome.REFUSED, "row_conflict", others[0].record.line if step is kept else now.line)


def _match_numbers(steps: list[Step], roster: Roster, admin: Card) -> None:
    """A row whose new address is someone else's waits, since that person's own row may free it."""
    waiting: dict[str, Step] = {}
    for step in steps:
        current: Step | None = step
        while current:
            card, wanted = roster.by_number[current.record.number], current.record.email
            if roster.by_email.get(wanted, card) is not card:
                waiting[wanted] = current
                break
            _update(current, card, roster, admin)
            current = None if card.email in roster.by_email else waiting.pop(card.email, None)
    for email, step in waiting.items():
        step.drop(RowOutcome.REFUSED, "row_email_taken", roster.by_email[email].name)


def _match_address(step: Step, roster: Roster, admin: Card) -> None:
    record = step.record
    card = roster.by_email.get(record.email)
    if card is None:
        _add(step, roster)
    elif card.id in roster.taken:
        step.drop(RowOutcome.REFUSED, "row_conflict", roster.taken[card.id].record.line)
    elif record.number and card.number:
        step.drop(RowOutcome.REFUSED, "row_email_reused", card.name)
    else:
        _update(step, card, roster, admin)


def _add(step: Step, roster: Roster) -> None:
    record = step.record
    if record.left:
        step.drop(RowOutcome.SKIPPED, "row_never_joined")
    elif not (record.email and record.name):
        step.drop(RowOutcome.REFUSED, "row_no_name" if record.email else "row_no_email")
    else:
        roster.take(step, None, Card(uuid4(), record.name, record.email, record.title, number=record.number))


def _update(step: Step, card: Card, roster: Roster, admin: Card) -> None:
    record = step.record
    said = {"name": record.name, "email": record.email, "title": record.title, "number": record.number}
    after = replace(card, disabled=card.disabled or bool(record.left))
    for name, value in said.items():
        setattr(after, name, value or getattr(card, name))
    if code := _objection(card, after, admin):
        step.drop(RowOutcome.REFUSED, code, card.name)
        return
    if card.disabled and not record.left:
        step.remarks.append(remark("row_stays_out"))
    roster.take(step, card, after)


def _objection(before: Card, after: Card, admin: Card) -> str | None:
    if before.role == Role.PLATFORM_ADMIN != admin.role:
        return "row_platform_admin"
    if after.email != before.email and after.name != before.name:
        return "row_number_taken"
    if after.email != before.email and before.role in ADMINS:
        return "row_admin_email"
    return "row_yourself" if after.disabled and after.id == admin.id else None
