"""A saved web page, with all that it shows. Nothing that it refers to is fetched."""

from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from markdownify import MarkdownConverter

from staffroom_shared.documents.readers.plain import decode
from staffroom_shared.documents.readers.tables import markdown_table, paragraphs

_MAX_SPAN = 1000
# Browsers read these labels as their supersets, and pages rely on it.
_AS_BROWSERS_DO = {"gb2312": "gb18030", "gbk": "gb18030", "iso-8859-1": "cp1252", "shift_jis": "cp932"}


def read(data: bytes, encoding: str) -> str:
    declared = EncodingDetector.find_declared_encoding(data, is_html=True) or ""
    page = BeautifulSoup(decode(data, encoding or _AS_BROWSERS_DO.get(declared, declared)), "lxml")
    title = page.title.get_text().strip() if page.title else ""
    for unseen in page(["head", "script", "style", "template", "svg"]):
        unseen.decompose()
    converter = _Converter(heading_style="ATX", bullets="-", escape_asterisks=False, escape_underscores=False)
    text = converter.convert_soup(page).strip()
    return text if title in text else paragraphs(f"# {title}", text)


class _Converter(MarkdownConverter):
    def convert_img(self, el: Tag, text: str, **_: Any) -> str:
        return f"[Picture: {el['alt']}]" if el.get("alt") else ""

    def convert_td(self, el: Tag, text: str, **_: Any) -> str:
        el["data-text"] = text.strip()
        return text

    convert_th = convert_td

    def convert_tr(self, el: Tag, text: str, **_: Any) -> str:
        return text

    def convert_table(self, el: Tag, text: str, **_: Any) -> str:
        rows = [row for row in el("tr") if row.find_parent("table") is el]
        if el.find("table") or not rows:  # It only lays the page out.
            cells = [str(cell["data-text"]) for row in rows for cell in row(["td", "th"], recursive=False)]
            return f"\n\n{paragraphs(*cells) or text}\n\n"
        return f"\n\n{paragraphs(el.caption.get_text() if el.caption else '', markdown_table(_grid(rows)))}\n\n"


def _grid(rows: list[Tag]) -> list[list[str]]:
    """A cell that spans rows is repeated in each."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row(["td", "th"]):
            while column in grid[number]:
                column += 1
            covered = dict.fromkeys(range(column, column + _span(cell, "colspan")), "")
            for spanned in grid[number : number + _span(cell, "rowspan")]:
                spanned |= covered | {column: str(cell["data-text"])}
    return [[row.get(column, "") for column in range(max(row) + 1)] for row in grid if row]


def _span(cell: Tag, name: str) -> int:
    value = str(cell.get(name, ""))
    return min(int(value) or 1, _MAX_SPAN) if value.isdecimal() else 1
