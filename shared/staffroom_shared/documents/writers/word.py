"""A Word report, with real styles and lists, so that a person can go on editing it."""

import io
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH as Align
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.table import _Cell
from docx.text.paragraph import Paragraph

from staffroom_shared.documents.output import Output
from staffroom_shared.documents.writers.look import BODY_SIZE, COLOURS, HEADING_SIZES, INDENT, MARGIN, PAPERS
from staffroom_shared.documents.writers.outline import Block, Code, Outline, Picture, Rule, Span, Table, Text

_HEX = {name: colour.removeprefix("#").upper() for name, colour in COLOURS.items()}
_LINE = f'w:val="single" w:sz="6" w:color="{_HEX["border"]}"'
_LIST_LEVELS = 9
_ALIGNMENTS = {"left": Align.LEFT, "center": Align.CENTER, "right": Align.RIGHT}
_TABLE_STYLE = f"""<w:style w:type="table" w:customStyle="1" w:styleId="Report"><w:name w:val="Report"/>
<w:tblPr><w:tblBorders><w:bottom {_LINE}/><w:insideH {_LINE}/></w:tblBorders><w:tblCellMar>
<w:top w:w="70" w:type="dxa"/><w:left w:w="90" w:type="dxa"/>
<w:bottom w:w="70" w:type="dxa"/><w:right w:w="90" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblStylePr w:type="firstRow"><w:rPr><w:b/></w:rPr>
<w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{_HEX["accent-soft"]}"/></w:tcPr></w:tblStylePr></w:style>"""


def write(markdown: str, pictures: Mapping[str, bytes], paper: str) -> Output:
    outline, report = Outline.of(markdown, pictures), _Report(paper)
    for block in outline.blocks:
        report.add(block)
    return Output("\n".join(outline.remarks), (report.save(outline.title),))


def _xml(source: str) -> Any:
    return parse_xml(f"<root {nsdecls('w')}>{source}</root>")[0]


class _Report:
    def __init__(self, paper: str) -> None:
        self._document = document = docx.Document()
        width, height = PAPERS[paper]
        self._room = width - 2 * MARGIN, height - 3 * MARGIN
        self._lists: dict[int, tuple[int, str]] = {}
        """By depth: the list that is open, and the marker that would continue it."""
        page = document.sections[0]
        page.page_width, page.page_height = Pt(width), Pt(height)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Pt(MARGIN)
        self._set_styles()
        footer = page.footer.paragraphs[0]
        footer.alignment = Align.RIGHT
        footer._p.append(_xml('<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'))

    def add(self, block: Block) -> None:
        match block:
            case Text():
                self._text(block)
            case Code(text):
                self._paragraph("Code").add_run(text)
            case Rule():
                self._paragraph("Rule")
            case Picture():
                width, height = block.size(*self._room)
                self._paragraph("Figure").add_run().add_picture(io.BytesIO(block.data), Pt(width), Pt(height))
                if block.caption:
                    self._paragraph("Caption").add_run(block.caption)
            case Table():
                self._table(block)

    def save(self, title: str) -> bytes:
        facts = self._document.core_properties
        facts.title, facts.author, facts.comments = title[:255], "", ""
        facts.created = facts.modified = datetime.now(UTC)
        # Word would otherwise open it in compatibility mode.
        for setting in self._document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
            setting.set(qn("w:val"), "15")
        self._document.save(buffer := io.BytesIO())
        return buffer.getvalue()

    def _set_styles(self) -> None:
        self._style("Normal", BODY_SIZE, 0, 7).paragraph_format.line_spacing = 1.15
        for level, size in HEADING_SIZES.items():
            self._style(f"Heading {level}", size, 0 if level == 1 else 14, 6, "accent" if level < 3 else "text")
        self._style("List Paragraph", BODY_SIZE, 0, 4)
        self._style("Cell", 9.5, 0, 0).paragraph_format.line_spacing = 1
        self._style("Footer", 8.5, 0, 0, "muted")
        self._style("Figure", BODY_SIZE, 6, 4).paragraph_format.alignment = Align.CENTER
        self._style("Caption", 9, 0, 10, "muted").paragraph_format.alignment = Align.CENTER
        self._style("Rule", 2, 0, 10, extra=f"<w:pBdr><w:bottom {_LINE}/></w:pBdr>")
        bar = f'<w:pBdr><w:left w:val="single" w:sz="18" w:space="8" w:color="{_HEX["accent"]}"/></w:pBdr>'
        self._style("Quote", BODY_SIZE, 9, 9, "muted", bar).paragraph_format.left_indent = Pt(10)
        shade = f'<w:shd w:val="clear" w:color="auto" w:fill="{_HEX["sunken"]}"/>'
        self._style("Code", 9, 4, 10, extra=shade).font.name = "Consolas"
        self._document.styles.element.append(_xml(_TABLE_STYLE))

    def _style(
        self, name: str, size: float, before: float, after: float, colour: str = "text", extra: str = ""
    ) -> ParagraphStyle:
        styles = self._document.styles
        style: ParagraphStyle = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.element._remove_rPr()
        style.font.name, style.font.size = "Calibri", Pt(size)
        style.font.bold, style.font.color.rgb = name.startswith("Heading") or None, RGBColor.from_string(_HEX[colour])
        style.element.rPr.rFonts.set(qn("w:eastAsia"), "Microsoft YaHei")
        if extra:
            style.element.get_or_add_pPr().insert(0, _xml(extra))
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
        return style

    def _paragraph(self, style: str) -> Paragraph:
        paragraph = self._document.add_paragraph()
        paragraph._p.style = style.replace(" ", "")  # By its id, since finding a style by name reads them all.
        return paragraph

    def _text(self, text: Text) -> None:
        style = "Quote" if text.quoted else "List Paragraph" if text.depth else "Normal"
        paragraph = self._paragraph(f"Heading {text.heading}" if text.heading else style)
        self._lists = {depth: known for depth, known in self._lists.items() if depth <= text.depth}
        if text.marker:
            properties: Any = paragraph._p.get_or_add_pPr()
            place = properties.get_or_add_numPr()
            place.get_or_add_ilvl().val = min(text.depth, _LIST_LEVELS) - 1
            place.get_or_add_numId().val = self._list_for(text)
        elif text.depth:
            paragraph.paragraph_format.left_indent = Pt(INDENT * text.depth)
        _fill(paragraph, text.spans)

    def _list_for(self, item: Text) -> int:
        list_id, expected = self._lists.get(item.depth, (0, ""))
        number = int(item.marker[:-1]) if item.marker.endswith(".") else None
        if item.marker != expected:
            list_id = self._new_list(number, item.depth)
        self._lists[item.depth] = list_id, item.marker if number is None else f"{number + 1}."
        return list_id

    def _new_list(self, start: int | None, depth: int) -> int:
        numbering = self._document.part.numbering_part.element
        kind = 100 + len(numbering)
        levels = "".join(_list_level(level, start) for level in range(min(depth, _LIST_LEVELS)))
        numbering.insert(0, _xml(f'<w:abstractNum w:abstractNumId="{kind}">{levels}</w:abstractNum>'))
        return int(numbering.add_num(kind).numId)

    def _table(self, block: Table) -> None:
        table = self._document.add_table(0, len(block.alignments), "Report")
        table.autofit = False
        for column, width in zip(table.columns, block.widths(self._room[0]), strict=True):
            column.width = Pt(width)
        for number, cells in enumerate(block.rows):
            row = table.add_row()._tr
            row.get_or_add_trPr().append(_xml("<w:cantSplit/>" if number else "<w:tblHeader/>"))
            for cell, spans, side in zip(row.tc_lst, cells, block.alignments, strict=True):
                paragraph = _Cell(cell, table).paragraphs[0]
                paragraph._p.style, paragraph.alignment = "Cell", _ALIGNMENTS[side]
                _fill(paragraph, spans, block.font_size)
        self._paragraph("Cell")


def _list_level(level: int, start: int | None) -> str:
    form, label = ("bullet", "•") if start is None else ("decimal", f"%{level + 1}.")
    indent = f'<w:ind w:left="{INDENT * 20 * (level + 1):.0f}" w:hanging="{INDENT * 20:.0f}"/>'
    return f"""<w:lvl w:ilvl="{level}"><w:start w:val="{start or 0}"/><w:numFmt w:val="{form}"/>
        <w:lvlText w:val="{label}"/><w:pPr>{indent}</w:pPr></w:lvl>"""


def _fill(paragraph: Paragraph, spans: list[Span], size: float | None = None) -> None:
    for span in spans:
        run = paragraph.add_run(span.text)
        if size:
            run.font.size = Pt(size)
        for mark, switch in (("strong", "bold"), ("em", "italic"), ("s", "strike")):
            if mark in span.marks:
                setattr(run.font, switch, True)
        if "code_inline" in span.marks:
            run.font.name = "Consolas"
        if span.link:
            run.font.underline, run.font.color.rgb = True, RGBColor.from_string(_HEX["accent"])
            link = _xml("<w:hyperlink/>")
            link.set(qn("r:id"), paragraph.part.relate_to(span.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
            link.append(run._r)
            paragraph._p.append(link)
