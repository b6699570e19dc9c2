"""Charts, diagrams and pictures, which are stored alike in all three kinds of Office file."""

from xml.etree.ElementTree import Element

from staffroom_shared.documents.readers.numbers import shown
from staffroom_shared.documents.readers.package import Link, Package
from staffroom_shared.documents.readers.tables import markdown_table, paragraphs


def graphic(package: Package, links: dict[str, Link], frame: Element) -> str:
    """The chart or diagram in a frame, if it holds one."""
    for reference in frame.iter("chart"):
        return chart(package.xml(links[reference.attrib["r:id"]].target))
    for reference in frame.iter("relIds"):
        labels = map(words, package.xml(links[reference.attrib["r:dm"]].target).iter("p"))
        return f"[Diagram: {'; '.join(filter(None, labels))}]"
    return ""


def picture(properties: Element | None) -> str:
    description = "" if properties is None else properties.get("descr") or properties.get("title") or ""
    return f"[Picture: {' '.join(description.split())}]" if description else "[Picture]"


def words(element: Element) -> str:
    return "".join("\n" if part.tag == "br" else part.text or "" for part in element.iter() if part.tag in ("t", "br"))


def chart(root: Element) -> str:
    title = "".join(map(words, root.findall("chart/title")))
    series = list(root.iter("ser"))
    names = [" ".join(name.text or "" for name in one.findall("tx//v")) for one in series]
    rows: dict[tuple[int, str], list[str]] = {}
    for column, one in enumerate(series):
        categories = _points(one, "cat") or _points(one, "xVal")
        for at, point in (_points(one, "val") or _points(one, "yVal")).items():
            rows.setdefault((at, categories.get(at, str(at + 1))), [""] * len(series))[column] = point
    table = [[category, *points] for (_, category), points in sorted(rows.items())]
    return paragraphs(
        f"[Chart: {title}]" if title else "[Chart]", markdown_table([["", *names], *table] if table else [])
    )


def _points(series: Element, axis: str) -> dict[int, str]:
    """From the copy of its data that a chart keeps. Nested categories are joined, outermost first."""
    points: dict[int, str] = {}
    code = series.findtext(f"{axis}//formatCode")
    for point in series.findall(f"{axis}//pt"):
        text, at = point.findtext("v", ""), int(point.get("idx", 0))
        text = shown(text, point.get("formatCode", code)) if code else text
        points[at] = f"{text} {points.get(at, '')}".strip()
    return points
