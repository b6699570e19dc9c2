"""PowerPoint decks: each slide from top to bottom, then its notes."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from staffroom_shared.documents.readers.drawings import graphic, picture, words
from staffroom_shared.documents.readers.package import Link, Package
from staffroom_shared.documents.readers.tables import markdown_table, paragraphs

_TITLES = ("title", "ctrTitle")


def read(data: bytes) -> str:
    package = Package(data)
    links = package.links(package.main)
    parts = [links[item.attrib["r:id"]].target for item in package.xml(package.main).iterfind("sldIdLst/sldId")]
    return paragraphs(*(_slide(package, part, number) for number, part in enumerate(parts, 1)))


def _slide(package: Package, part: str, number: int) -> str:
    root, links = package.xml(part), package.links(part)
    heading = f"## Slide {number}" + " (hidden)" * (root.get("show") in ("0", "false"))
    shapes = [text for tree in root.iterfind("cSld/spTree") for text in _shapes(package, links, tree)]
    pages = package.linked(part, "notesSlide")
    notes = "\n".join(_text(shape) for page in pages for shape in page.iter("sp") if _is_note(shape)).strip()
    remarks = [item for page in package.linked(part, "comments") for item in page]
    comments = [f"[Comment: {remark.findtext('text') or words(remark)}]" for remark in remarks]
    return paragraphs(heading, *shapes, f"Notes: {notes}" if notes else "", *comments)


def _shapes(package: Package, links: dict[str, Link], group: Element) -> Iterator[str]:
    for shape in sorted(group, key=_reading_order):
        match shape.tag:
            case "sp" if _role(shape) in _TITLES:
                yield f"### {title}" if (title := " ".join(_text(shape).split())) else ""
            case "sp" if _role(shape) != "sldNum":
                yield _text(shape)
            case "pic":
                yield picture(shape.find("nvPicPr/cNvPr"))
            case "graphicFrame":
                yield graphic(package, links, shape) or _table(shape)
            case "grpSp":
                yield from _shapes(package, links, shape)
            case "AlternateContent":
                yield from _shapes(package, links, shape[0])


def _reading_order(shape: Element) -> tuple[bool, int, int]:
    """A shape with no place of its own has the layout's, which is usually just below the title."""
    corner = next((item.attrib for item in shape.iter("off")), {})
    return _role(shape) not in _TITLES, round(float(corner.get("y", 0)) / 200_000), int(float(corner.get("x", 0)))


def _role(shape: Element) -> str:
    placeholder = shape.find("nvSpPr/nvPr/ph")
    return "" if placeholder is None else placeholder.get("type", "body")


def _is_note(shape: Element) -> bool:
    return _role(shape) in ("body", "")


def _text(shape: Element) -> str:
    lines = [(paragraph.find("pPr"), words(paragraph)) for paragraph in shape.iter("p")]
    return "\n".join("  " * (0 if look is None else int(look.get("lvl", 0))) + text for look, text in lines if text)


def _table(frame: Element) -> str:
    rows: list[list[str]] = []
    for row in frame.iter("tr"):
        above = dict(enumerate(rows[-1])) if rows else {}
        cells = enumerate(row.iterfind("tc"))
        rows.append([above.get(at, "") if cell.get("vMerge") in ("1", "true") else _text(cell) for at, cell in cells])
    return markdown_table(rows)
