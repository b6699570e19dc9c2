"""From Markdown or rows to a file that a person can be sent. Each raises `DocumentProblem`."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal
from urllib.parse import unquote

from staffroom_shared.documents.output import DocumentProblem, Output
from staffroom_shared.documents.process import Crashed, in_child

Paper = Literal["a4", "letter"]

_PICTURE = re.compile(r"!\[[^\]\n]{0,500}\]\(\s*(?:<([^>\n]+)>|([^\s)]+))")


def pictures_in(markdown: str) -> list[str]:
    """The files that it wants to show. An address is not one."""
    sources = (unquote(bracketed or bare) for bracketed, bare in _PICTURE.findall(markdown))
    return list(dict.fromkeys(source for source in sources if ":" not in source and not source.startswith("//")))


async def report(kind: Literal["word", "pdf"], markdown: str, pictures: Mapping[str, bytes], paper: Paper) -> Output:
    """The output's text says what the report could not show."""
    return await _write(kind, markdown, dict(pictures), paper)


async def workbook(sheets: Sequence[Mapping[str, object]]) -> Output:
    """Each sheet has a `name`, `rows` and `formats`. The output's text gives what the formulas came to."""
    return await _write("excel", sheets)


async def web_page(source: str, name: str) -> Output:
    """From HTML or Markdown. The output's text is the page's title."""
    return await _write("page", source, name)


async def _write(writer: str, *arguments: object) -> Output:
    try:
        return await in_child(f"writers.{writer}", "write", *arguments)
    except Crashed as crash:
        raise DocumentProblem(f"It could not be laid out ({crash}). Simplify it and try again.") from crash
