"""Word documents, as they read with their tracked changes accepted."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from staffroom_shared.documents.readers.drawings import graphic, picture
from staffroom_shared.documents.readers.numbering import Numbering
from staffroom_shared.documents.readers.package import Package, value
from staffroom_shared.documents.readers.tables import markdown_table, paragraphs

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "sdtPr", "Fallback", "rt"}
_NOTE_MARKS = {"footnote": "", "endnote": "end", "comment": "comment"}
_BOXES = {"F0FE": "☑", "F052": "☑", "F0FD": "☒", "F0A8": "☐", "F06F": "☐", "00A3": "☐", "0052": "☑", "F0FC": "✓"}
_SCRIPTS = {"superscript": "^", "subscript": "_"}


def read(data: bytes) -> str:
    package = Package(data)
    root, document = package.xml(package.main), _Document(package)
    changed = any(next(root.iter(tag), None) is not None for tag in ("ins", "del"))
    note = "[It has tracked changes, and is shown as if they were accepted.]" * changed
    body = document.text(root)
    return paragraphs(note, *document.margins("header"), body, *document.notes(), *document.margins("footer"))


class _Document:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._links = self._main_links = package.links(package.main)
        self._numbering = Numbering(package.linked(package.main, "numbering"))
        sheets = package.linked(package.main, "styles")
        self._styles = {style.get("styleId"): style for sheet in sheets for style in sheet.iterfind("style")}

    def text(self, container: Element) -> str:
        return paragraphs(*self._blocks(container))

    def margins(self, kind: str) -> list[str]:
        texts = dict.fromkeys(" ".join(self.text(part).split()) for part in self._parts(kind))
        return [f"[{kind.title()}: {text}]" for text in texts if text and not text.isdecimal()]

    def notes(self) -> Iterator[str]:
        for kind, mark in _NOTE_MARKS.items():
            for note in (note for part in self._parts(f"{kind}s") for note in part):
                if text := self.text(note).strip():
                    author = f"{note.get('author')}: " if note.get("author") else ""
                    yield f"[^{mark}{note.get('id')}]: {author}{text}"

    def _parts(self, kind: str) -> Iterator[Element]:
        """Each has links of its own, which hold while it is being read."""
        for link in self._main_links.values():
            if link.kind == kind:
                self._links = self._package.links(link.target)
                yield self._package.xml(link.target)

    def _blocks(self, container: Element) -> Iterator[str]:
        for block in _within(container, "p", "tbl"):
            yield self._paragraph(block) if block.tag == "p" else self._table(block)

    def _paragraph(self, paragraph: Element) -> str:
        text = self._inline(paragraph).strip().replace("~~~~", "")
        if not text and paragraph.find("pPr/rPr/del") is not None:
            return ""
        lineage = self._lineage(paragraph)
        depth, list_id = int(_inherited(lineage, "pPr/numPr/ilvl") or 0), _inherited(lineage, "pPr/numPr/numId")
        label = self._numbering.next_label(list_id, depth)
        if not text:
            return ""
        start = "#" * level + " " if (level := _heading_level(lineage)) else "  " * depth * bool(label)
        return f"{start}{label} {text}" if label else start + text

    def _lineage(self, paragraph: Element) -> list[Element]:
        """The paragraph, its style, and the styles behind that."""
        lineage, name = [paragraph], value(paragraph, "pPr/pStyle")
        while (style := self._styles.get(name)) is not None and style not in lineage:
            lineage.append(style)
            name = value(style, "basedOn")
        return lineage

    def _inline(self, element: Element) -> str:
        return "".join([self._piece(child) for child in element if child.tag not in _UNSEEN])

    def _piece(self, element: Element) -> str:
        match element.tag:
            case "t":
                return element.text or ""
            case "r":
                return _marked(self._inline(element), element.find("rPr"))
            case "hyperlink" if link := self._links.get(element.get("r:id", "")):
                text = self._inline(element)
                return text if text == link.target else f"[{text}]({link.target})"
            case "footnoteReference" | "endnoteReference" | "commentReference":
                return f"[^{_NOTE_MARKS[element.tag.removesuffix('Reference')]}{element.get('id')}]"
            case "drawing" | "pict":
                return self._drawing(element)
            case "sym":
                return _BOXES.get(element.get("char", "").upper(), "[symbol]")
            case "checkBox":
                return "☑" if _is_on(element, "checked" if element.find("checked") is not None else "default") else "☐"
            case "f":
                return "/".join(f"({self._inline(part)})" for part in element if part.tag in ("num", "den"))
            case "sup" | "sub" if text := self._inline(element):
                return f"{'^' if element.tag == 'sup' else '_'}({text})"
        return _CHARACTERS.get(element.tag) or self._inline(element)

    def _drawing(self, drawing: Element) -> str:
        boxes = map(self.text, _within(drawing, "txbxContent"))
        if text := graphic(self._package, self._links, drawing) or paragraphs(*boxes):
            return f"\n\n{text}\n\n"
        is_picture = any(item.tag in ("blip", "imagedata") for item in drawing.iter())
        return picture(drawing.find("*/docPr")) if is_picture else ""

    def _table(self, table: Element) -> str:
        rows: list[list[str]] = []
        for row in _within(table, "tr"):
            if row.find("trPr/del") is None:
                rows.append(self._row(row, dict(enumerate(rows[-1])) if rows else {}))
        return markdown_table(rows)

    def _row(self, row: Element, above: dict[int, str]) -> list[str]:
        cells = [""] * int(value(row, "trPr/gridBefore", "0"))
        for cell in _within(row, "tc"):
            merge = cell.find("tcPr/vMerge")
            continues = merge is not None and merge.get("val") != "restart"
            cells.append(above.get(len(cells), "") if continues else "\n".join(filter(None, self._blocks(cell))))
            cells += [""] * (int(value(cell, "tcPr/gridSpan", "1")) - 1)
        return cells


def _within(container: Element, *tags: str) -> Iterator[Element]:
    """The outermost of these, through whatever wraps them, such as a content control."""
    for child in container:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _inherited(lineage: list[Element], path: str) -> str:
    return next(filter(None, (value(holder, path) for holder in lineage)), "")


def _heading_level(lineage: list[Element]) -> int:
    if named := re.fullmatch(r"heading (\d)|title", _inherited(lineage[1:], "name").lower()):
        return min(int(named[1] or 1), 6)
    level = int(_inherited(lineage, "pPr/outlineLvl") or 9)
    return min(level + 1, 6) if level < 9 else 0


def _marked(text: str, look: Element | None) -> str:
    """Only the formatting that changes the meaning."""
    if look is None or not text.strip():
        return text
    if _is_on(look, "vanish"):
        return ""
    if (script := _SCRIPTS.get(value(look, "vertAlign"))) and not text.startswith("[^"):
        text = script + text
    return f"~~{text}~~" if _is_on(look, "strike") or _is_on(look, "dstrike") else text


def _is_on(holder: Element, name: str) -> bool:
    switch = holder.find(name)
    return switch is not None and switch.get("val") not in ("0", "false", "off")
