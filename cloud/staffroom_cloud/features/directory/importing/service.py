"""The file is sent twice and kept nowhere, because HR's other columns are none of our business."""

import asyncio
from dataclasses import dataclass

from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.directory import departments
from staffroom_cloud.features.directory.importing import columns, records, sheets
from staffroom_cloud.features.directory.importing.plan import Plan
from staffroom_cloud.features.directory.importing.roster import Card
from staffroom_cloud.features.directory.importing.schemas import (
    Applying,
    ColumnOut,
    ImportCounts,
    ImportPreview,
    Reading,
    RowOutcome,
    SheetOut,
)
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.access import require_admin
from staffroom_cloud.features.identity.tables import Identity, Person
from staffroom_cloud.features.offboarding import service as offboarding
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Invalid

PROVIDER = "hr"
"""The identity whose subject is an employee number."""

_STALE = "The company or the file has changed since the preview. Nothing was imported. Look at the preview again."
_STORED = ("id", "name", "email", "title", "department_id", "manager_id")
_CARDS = select(*(getattr(Person, name) for name in (*_STORED, "role", "disabled")))
_NUMBERS = select(Identity.person_id, Identity.subject).where(Identity.provider == PROVIDER)


@dataclass(frozen=True)
class _List:
    sheets: list[SheetOut]
    sheet: int
    encoding: str | None
    columns: list[ColumnOut]
    records: list[records.Record]


async def preview(kit: Kit, admin: Person, data: bytes, reading: Reading) -> ImportPreview:
    listed = await _read(data, reading)
    async with kit.begin(admin.tenant_id) as db:
        await chart.lock(db)
        plan = await _plan(db, admin, listed)
    rows = await asyncio.to_thread(list, plan.rows())
    return ImportPreview.of(
        listed, digest=plan.digest, counts=plan.counts, new_departments=plan.new_departments, rows=rows
    )


async def apply(kit: Kit, admin: Person, data: bytes, applying: Applying) -> ImportCounts:
    """All of the preview, or nothing."""
    listed = await _read(data, applying)
    async with kit.begin(admin.tenant_id) as db:
        await chart.lock(db)
        require_admin(await db.get_one(Person, admin.id))
        plan = await _plan(db, admin, listed)
        if plan.digest != applying.digest:
            raise Conflict("preview_stale", _STALE)
        try:
            await _store(db, admin, plan)
        except IntegrityError as cause:  # Someone has just joined by an invitation.
            raise Conflict("preview_stale", _STALE) from cause
        await _record(db, admin, plan)
        await _offboard(db, admin, plan)
        db.announce(db.tenant_id, AGENTS_CHANGED)
    return ImportCounts(counts=plan.counts)


async def _read(data: bytes, reading: Reading) -> _List:
    return await asyncio.to_thread(_list_in, await sheets.read(data, reading.encoding), reading)


def _list_in(book: sheets.Book, reading: Reading) -> _List:
    tables = [columns.table_of(sheet) for sheet in book.sheets]
    if not any(table.rows for table in tables):
        raise Invalid("empty_list", "The file has no rows of people.")
    at = columns.likeliest(book.sheets, tables) if reading.sheet is None else reading.sheet
    if at >= len(tables) or len(reading.columns) not in (0, len(tables[at].headers)):
        raise Invalid("invalid", "The sheet or the columns that were chosen are not this file's.")
    table = tables[at]._replace(meanings=reading.columns or tables[at].meanings)
    sizes = [SheetOut(title=sheet.title, rows=len(it.rows)) for sheet, it in zip(book.sheets, tables, strict=True)]
    described = [_column(table, number) for number in range(len(table.headers))]
    return _List(sizes, at, book.encoding, described, list(records.read(table)))


def _column(table: columns.Table, at: int) -> ColumnOut:
    example = next((row.cells[at] for row in table.rows if row.cells[at]), "")
    return ColumnOut(header=table.headers[at][:200], example=example[:200], meaning=table.meanings[at])


async def _plan(db: Db, admin: Person, listed: _List) -> Plan:
    numbers = dict((await db.execute(_NUMBERS)).all())
    cards = [Card(*row) for row in await db.execute(_CARDS)]
    for card in cards:
        card.number = numbers.get(card.id, "")
    me = Card(admin.id, admin.name, admin.email, role=admin.role)
    return await asyncio.to_thread(Plan, listed.records, cards, await departments.load(db), me)


async def _store(db: Db, admin: Person, plan: Plan) -> None:
    await departments.store(db, admin.id, plan.tree.added)
    changed, added, numbered = [], [], []
    for person_id, step in plan.roster.taken.items():
        card = plan.roster.by_id[person_id]
        row = {name: getattr(card, name) for name in _STORED}
        if not step.before:
            added.append(row | {"role": card.role, "timezone": admin.timezone})
        elif step.before != card:
            changed.append(row)
        if card.number and not (step.before and step.before.number):
            numbered.append({"provider": PROVIDER, "subject": card.number, "person_id": card.id})
    for statement, rows in ((update(Person), changed), (insert(Person), added), (insert(Identity), numbered)):
        if rows:
            await db.execute(statement.execution_options(render_nulls=True), rows)


async def _record(db: Db, admin: Person, plan: Plan) -> None:
    taken = plan.roster.taken.items()
    added = [person_id for person_id, step in taken if not step.before]
    await audit.record_many(db, admin.id, "person.added", {person_id: {"role": "member"} for person_id in added})
    changed = [(person_id, changes) for person_id, step in taken if step.before and (changes := plan.changes(step))]
    await audit.record_many(
        db, admin.id, "person.changed", {who: {"fields": [field for field, *_ in changes]} for who, changes in changed}
    )
    await audit.record(db, admin.id, "directory.imported", **{it.value: count for it, count in plan.counts.items()})


async def _offboard(db: Db, admin: Person, plan: Plan) -> None:
    leavers = [person_id for person_id, step in plan.roster.taken.items() if step.outcome == RowOutcome.OFFBOARDED]
    for person_id in leavers:
        await offboarding.offboard(db, admin.id, await db.get_one(Person, person_id))
