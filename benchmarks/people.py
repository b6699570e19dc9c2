"""A company of 10,000: importing it from CSV and from Excel, and listing its people."""

import csv
import io
import random
from functools import partial

import xlsxwriter

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from tests.kit.staff_list import applies, previews

PEOPLE = 10_000
LEAVERS = 200
_HEADERS = ["Employee ID", "First name", "Last name", "Work email", "Department", "Job title", "Manager ID", "Status"]


def _staff(title, leavers=0):
    dice = random.Random(4)
    rows = []
    for n in range(PEOPLE):
        first, last = ("".join(dice.choices("aeioulmnrst", k=6)).title() for _ in range(2))
        department = f"Division {n % 10} / Unit {n % 50} / Team {n % 500}"
        status = "Left" if n >= PEOPLE - leavers else "Active"
        rows.append([f"{n:06}", first, last, f"p{n}@acme.example", department, title, f"{n // 8:06}", status])
    dice.shuffle(rows)
    return [_HEADERS, *rows]


def _as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _as_excel(rows):
    with xlsxwriter.Workbook(saved := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return saved.getvalue()


async def _once(office, label, work):
    before = cpu_seconds(office.server)
    seconds = await timed(work)
    return Row(label, seconds, f"s ({cpu_seconds(office.server) - before:.1f} s of CPU)")


async def _import(office, what, listed):
    preview = {}

    async def look():
        preview.update(await previews(office.manager, listed))

    return [
        await _once(office, f"Preview: {what}", look),
        await _once(office, f"Import: {what}", partial(applies, office.manager, listed, preview)),
    ]


async def _page(office, label, path, **query):
    before = cpu_seconds(office.server)
    seconds = [await timed(partial(office.manager.get, path, limit=50, **query)) for _ in range(10)]
    return Row(label, median_ms(seconds), f"ms ({(cpu_seconds(office.server) - before) * 100:.0f} ms of CPU)", 100)


async def measure(office):
    rows = await _import(office, f"{PEOPLE:,} new people, CSV", _as_csv(_staff("Buyer")))
    division = (await office.manager.get("/departments"))[0]["id"]
    cursor = (await office.manager.get("/users", limit=1000))["next_cursor"]
    return [
        *rows,
        await _page(office, f"First page of {PEOPLE:,} people", "/users"),
        await _page(office, "A later page", "/users", cursor=cursor),
        await _page(office, "A search that finds one", "/users", q="p9999@"),
        await _page(office, "The people of a division", "/users", department_id=division),
        await _page(office, "560 departments", "/departments"),
        *await _import(office, f"{PEOPLE:,} changed people, Excel", _as_excel(_staff("Seller"))),
        *await _import(office, f"the same with {LEAVERS} leavers, CSV", _as_csv(_staff("Seller", LEAVERS))),
    ]
