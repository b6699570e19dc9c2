"""A usage report for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from staffroom_cloud.features.usage.reports import COUNTS, Grouping
from staffroom_cloud.features.usage.tables import Span

_DATES = {Span.DAY: "%Y-%m-%d", Span.MONTH: "%Y-%m", Span.TOTAL: "total"}


def as_csv(rows: Iterable[Sequence[Any]], span: Span, grouping: Grouping) -> bytes:
    """With a byte order mark, without which Excel garbles Chinese."""
    file, period = io.StringIO(), cache(lambda start: start.strftime(_DATES[span]))
    writer = csv.writer(file)
    writer.writerow(["period", grouping, "id", *COUNTS, "cost_usd"])
    writer.writerows(
        [period(start), _as_text(name), key, *counts, f"{cost.normalize():f}"]
        for key, name, start, *counts, cost in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run these as formulas."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
