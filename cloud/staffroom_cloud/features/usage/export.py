"""A usage report for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from sqlalchemy import Row

from staffroom_cloud.features.usage.reports import COUNTS, Grouping
from staffroom_cloud.features.usage.tables import Span

_DATES = {Span.DAY: "%Y-%m-%d", Span.MONTH: "%Y-%m", Span.TOTAL: "total"}
_counts = attrgetter(*COUNTS)


def as_csv(rows: Iterable[Row[*tuple[Any, ...]]], span: Span, grouping: Grouping) -> bytes:
    """With a byte order mark, without which Excel garbles Chinese."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["period", grouping, "id", *COUNTS, "cost_usd"])
    writer.writerows(
        [row.start.strftime(_DATES[span]), _as_text(row.name), row.key, *_counts(row), f"{row.cost.normalize():f}"]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run these as formulas."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
