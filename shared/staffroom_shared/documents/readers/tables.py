"""Every reader writes its tables in this one way."""

from collections.abc import Sequence


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is as wide as the widest, since Markdown drops the cells beyond it."""
    if not rows:
        return ""
    width = max(map(len, rows))
    first, *rest = rows
    lines = [_line([*first, *[""] * (width - len(first))]), _line(["---"] * width), *map(_line, rest)]
    return "\n".join(lines)


def _line(cells: Sequence[str]) -> str:
    line = " | ".join([cell.strip().replace("|", "\\|") for cell in cells])
    return "| " + line.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "<br>") + " |"


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part.strip())
