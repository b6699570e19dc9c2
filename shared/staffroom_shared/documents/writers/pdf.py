"""A PDF report."""

import io
from collections.abc import Iterator, Mapping
from html import escape, unescape
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, HRFlowable, Image, LongTable, Paragraph, SimpleDocTemplate, Spacer

from staffroom_shared.documents.output import Output
from staffroom_shared.documents.writers.fonts import Fonts
from staffroom_shared.documents.writers.look import BODY_SIZE, COLOURS, HEADING_SIZES, INDENT, MARGIN, PAPERS, breadth
from staffroom_shared.documents.writers.outline import Block, Code, Outline, Picture, Rule, Span, Table, Text, plain

_INK = {name: HexColor(colour) for name, colour in COLOURS.items()}
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
_TAGS = {"strong": "b", "em": "i", "s": "strike"}
_FRAME_PADDING = 6


def write(markdown: str, pictures: Mapping[str, bytes], paper: str) -> Output:
    outline, buffer = Outline.of(markdown, pictures), io.BytesIO()
    margins: dict[str, Any] = {f"{side}Margin": MARGIN - _FRAME_PADDING for side in ("left", "right", "top", "bottom")}
    document = SimpleDocTemplate(buffer, pagesize=PAPERS[paper], title=outline.title, author="", subject="", **margins)
    fonts = Fonts(unescape(markdown))
    setter = _Setter(fonts, *PAPERS[paper])
    story = [flowable for block in outline.blocks for flowable in setter.set(block)]
    document.build(story or [Spacer(0, 0)], onLaterPages=_number_page)
    return Output("\n".join([*outline.remarks, *fonts.remarks()]), (buffer.getvalue(),))


def _number_page(canvas: Canvas, document: SimpleDocTemplate) -> None:
    canvas.setFont("Helvetica", 8.5)
    canvas.setFillColor(_INK["muted"])
    canvas.drawRightString(document.pagesize[0] - MARGIN, MARGIN / 2, str(canvas.getPageNumber()))


class _Setter:
    def __init__(self, fonts: Fonts, width: float, height: float) -> None:
        self._width, self._height = width - 2 * MARGIN, height - 3 * MARGIN
        self._fonts = fonts

    def set(self, block: Block) -> Iterator[Flowable]:
        match block:
            case Text(spans, heading) if heading:
                colour, size = "accent" if heading < 3 else "text", HEADING_SIZES[heading]
                yield self._paragraph(spans, size, colour, bold=True, spaceBefore=14, spaceAfter=5, keepWithNext=True)
            case Text(quoted=True):
                line = self._body(block, "muted")
                yield self._box([[line]], [self._width], [("LINEBEFORE", (0, 0), (0, -1), 2, _INK["accent"])], 3)
            case Text():
                yield self._body(block, "text")
            case Code(text):
                yield self._code(text)
            case Rule():
                yield HRFlowable(width="100%", color=_INK["border"], spaceBefore=8, spaceAfter=10)
            case Picture():
                yield Image(io.BytesIO(block.data), *block.size(self._width, self._height))
                yield self._paragraph([Span(block.caption)], 9, "muted", alignment=1, spaceBefore=4, spaceAfter=10)
            case Table():
                yield self._table(block)

    def _body(self, text: Text, colour: str) -> Paragraph:
        indent = INDENT * text.depth
        hanging = max(INDENT, 6 * len(text.marker) + 2)
        list_look: dict[str, Any] = {"bulletText": text.marker, "bulletIndent": indent - hanging} if text.marker else {}
        spacing = {"spaceBefore": 0 if text.depth else 7, "spaceAfter": 3 if text.depth else 7}
        return self._paragraph(text.spans, BODY_SIZE, colour, bold=False, leftIndent=indent, **spacing, **list_look)

    def _code(self, text: str) -> Flowable:
        lines = [Span(line.replace(" ", "\xa0") or "\xa0", frozenset({"code_inline"})) for line in text.split("\n")]
        rows = [[self._paragraph([line], 8.5)] for line in lines]
        ends = [("TOPPADDING", (0, 0), (0, 0), 6), ("BOTTOMPADDING", (0, -1), (0, -1), 6)]
        return self._box(rows, [self._width], [("BACKGROUND", (0, 0), (-1, -1), _INK["sunken"]), *ends], 0)

    def _table(self, table: Table) -> Flowable:
        rows = [
            [
                self._paragraph(cell, table.font_size, bold=number == 0, alignment=_ALIGNMENTS[side])
                for cell, side in zip(row, table.alignments, strict=True)
            ]
            for number, row in enumerate(table.rows)
        ]
        look = [
            ("BACKGROUND", (0, 0), (-1, 0), _INK["accent-soft"]),
            ("LINEBELOW", (0, 0), (-1, -1), 0.6, _INK["border"]),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ]
        return self._box(rows, table.widths(self._width), look, 4, header=True)

    def _box(
        self, rows: list[list[Paragraph]], widths: list[float], look: list[Any], padding: float, header: bool = False
    ) -> Flowable:
        paddings = [(f"{side}PADDING", (0, 0), (-1, -1), padding) for side in ("TOP", "BOTTOM")]
        # Rows are kept whole, unless one might not fit on a page.
        has_tall_row = any(
            len(cell.text) > 200 and cell.wrap(width - 12, 0)[1] > self._height / 2
            for row in rows
            for cell, width in zip(row, widths, strict=True)
        )
        breaks: dict[str, Any] = {"repeatRows": int(header), "splitInRow": int(has_tall_row)}
        return LongTable(rows, widths, style=paddings + look, spaceBefore=6, spaceAfter=10, **breaks)

    def _paragraph(
        self, spans: list[Span], size: float, colour: str = "text", *, bold: bool = False, **look: Any
    ) -> Paragraph:
        text = plain(spans)
        style = ParagraphStyle(
            "",
            fontName="Helvetica-Bold" if bold else "Helvetica",
            fontSize=size,
            bulletFontSize=size,
            leading=size * (1.25 if size > 14 else 1.45),
            textColor=_INK[colour],
            wordWrap="CJK" if breadth(text) > len(text) * 1.15 else None,
            **look,
        )
        return Paragraph("".join(self._markup(span, bold) for span in spans), style)

    def _markup(self, span: Span, bold: bool) -> str:
        markup = "".join(_in_font(*run) for run in self._fonts.runs(span.text, bold or "strong" in span.marks))
        if "code_inline" in span.marks:
            markup = f'<font name="Courier">{markup}</font>'
        for tag in (tag for mark, tag in _TAGS.items() if mark in span.marks):
            markup = f"<{tag}>{markup}</{tag}>"
        return f'<a href="{escape(span.link)}" color="{COLOURS["accent"]}"><u>{markup}</u></a>' if span.link else markup


def _in_font(font: str, text: str) -> str:
    markup = escape(text, quote=False).replace("\n", "<br/>")
    return f'<font name="{font}">{markup}</font>' if font else markup
