"""Writing Word, PDF and Excel reports."""

import json
import posixpath
import re
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FiniteFloat, StrictBool, StrictInt

from staffroom_shared.documents import writing
from staffroom_shared.documents.output import Output
from staffroom_shared.documents.writing import Paper
from staffroom_shared.files.paths import BadPath, clean_file_path
from staffroom_shared.tools.context import Change, SlowContext, ToolError
from staffroom_shared.tools.declare import WorkspacePath, tool
from staffroom_shared.wire.policy import Risk

MAX_PICTURES = 40
MAX_PREVIEW_CHARS = 200_000

Markdown = Annotated[str, Field(min_length=1, max_length=1_000_000)]


def _sheet_name(name: str) -> str:
    if not re.fullmatch(r"(?!')[^\[\]:*?/\\\x00-\x1f]{1,31}(?<!')", name):
        raise ValueError("Excel takes 1 to 31 characters, without any of [ ] : * ? / \\")
    return name


class Formula(BaseModel):
    model_config = ConfigDict(extra="forbid")

    formula: Annotated[str, Field(min_length=1, max_length=8192)]


Row = Annotated[list[str | StrictBool | StrictInt | FiniteFloat | Formula | None], Field(max_length=16_384)]


class Sheet(BaseModel):
    name: Annotated[str, AfterValidator(_sheet_name)] = "Sheet1"
    rows: Annotated[list[Row], Field(min_length=1, max_length=1_048_576)]
    formats: dict[str, str] = {}


def as_added(path: str, text: str) -> str:
    """A preview of new content, in the form of a diff."""
    hidden = len(text) - MAX_PREVIEW_CHARS
    lines = [f"--- {path}", *(f"+{line}" for line in text[:MAX_PREVIEW_CHARS].splitlines())]
    return "\n".join([*lines, *([f"… and {hidden} more characters"] if hidden > 0 else [])])


async def _preview_report(ctx: SlowContext, path: str, markdown: str, paper: Paper) -> str:
    return as_added(path, markdown)


def _reads_pictures(arguments: Any) -> list[Risk]:
    return [Risk.READ, Risk.WRITE] if writing.pictures_in(arguments.markdown) else []


@tool(risk=Risk.WRITE, summary="Write {path}", preview=_preview_report, more_risks=_reads_pictures)
async def write_word(ctx: SlowContext, path: WorkspacePath, markdown: Markdown, paper: Paper = "a4") -> str:
    """Write a Word document or report (.docx) from Markdown. ![caption](path) shows a picture from the workspace."""
    _require(path, ".docx")
    return await _report(ctx, "word", path, markdown, paper)


@tool(risk=Risk.WRITE, summary="Write {path}", preview=_preview_report, more_risks=_reads_pictures)
async def write_pdf(ctx: SlowContext, path: WorkspacePath, markdown: Markdown, paper: Paper = "a4") -> str:
    """Write a PDF document or report from Markdown. ![caption](path) shows a picture from the workspace."""
    _require(path, ".pdf")
    return await _report(ctx, "pdf", path, markdown, paper)


async def _preview_workbook(ctx: SlowContext, path: str, sheets: list[Sheet]) -> str:
    plain = [sheet.model_dump() for sheet in sheets]
    lines = (json.dumps(line, ensure_ascii=False) for sheet in plain for line in (sheet["name"], *sheet["rows"]))
    return as_added(path, "\n".join(lines))


@tool(risk=Risk.WRITE, summary="Write {path}", preview=_preview_workbook)
async def write_excel(
    ctx: SlowContext, path: WorkspacePath, sheets: Annotated[list[Sheet], Field(min_length=1, max_length=200)]
) -> str:
    """Write an Excel spreadsheet (.xlsx). Each sheet's first row is its header. Give numbers as numbers and dates as
    YYYY-MM-DD. A string is never a formula: for one, give {"formula": "=SUM(B2:B9)"}. `formats` maps a column's
    header to a number format, such as "#,##0.00" or "0%"."""
    _require(path, ".xlsx")
    if len({sheet.name.lower() for sheet in sheets}) < len(sheets):
        raise ToolError("Each sheet needs a name of its own.")
    if not all(sheet.rows[0] for sheet in sheets):
        raise ToolError("Each sheet's first row is its header, and cannot be empty.")
    return _stage(ctx, path, await writing.workbook([sheet.model_dump() for sheet in sheets]))


def _require(path: str, suffix: str) -> None:
    if not path.lower().endswith(suffix):
        raise ToolError(f"The path must end with {suffix}.")


async def _report(ctx: SlowContext, kind: Literal["word", "pdf"], path: str, markdown: str, paper: Paper) -> str:
    sources = writing.pictures_in(markdown)
    if len(sources) > MAX_PICTURES:
        raise ToolError(f"A report can show at most {MAX_PICTURES} pictures.")
    pictures = await _pictures(ctx, sources, posixpath.dirname(path)) if sources else {}
    return _stage(ctx, path, await writing.report(kind, markdown, pictures, paper))


async def _pictures(ctx: SlowContext, sources: list[str], folder: str) -> dict[str, bytes]:
    """Each is looked for beside the report, as Markdown has it, and from the top, as every tool has it."""
    places = {}
    for source in sources:
        for start in ("", folder):
            with suppress(BadPath):
                places[source, start] = clean_file_path(posixpath.normpath(posixpath.join(start, source)))
    async with ctx.reading() as files:
        found = await files.read_existing(list(set(places.values())))
    return {source: found[place] for (source, _), place in places.items() if place in found}


def _stage(ctx: SlowContext, path: str, output: Output) -> str:
    ctx.changes[path] = Change(output.files[0])
    return f"Wrote {path}.\n{output.text}".strip()
