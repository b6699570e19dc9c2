"""Markdown as the flat list of blocks that both Word and PDF reports are set from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.writers.look import breadth

MAX_COLUMNS = 24

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_FIGURE = re.compile(r"[-+−(]?[$€£¥￥]?[-+−]?\d[\d,. ]*[%kKmM万亿元]?\)?")
_FOLLOWABLE = ("https://", "http://", "mailto:")
# Bold that ends in punctuation needs a space after it, and Chinese has none. A mark of no width mends that.
_STUCK_BOLD = re.compile(r"\*\*([^*\n`]*[\u3000-\u303f\uff00-\uff65”%][^*\n`]*)\*\*")
_JOINER = "\u2060"


@dataclass(frozen=True)
class Span:
    text: str
    marks: frozenset[str] = frozenset()
    """Any of strong, em, s and code_inline."""
    link: str = ""


@dataclass(frozen=True)
class Text:
    spans: list[Span]
    heading: int = 0
    depth: int = 0
    """How many lists it is inside."""
    marker: str = ""
    """A bullet, or a number with its full stop."""
    quoted: bool = False


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Rule:
    pass


@dataclass(frozen=True)
class Picture:
    data: bytes
    pixels: tuple[int, int]
    caption: str

    def size(self, width: float, height: float) -> tuple[float, float]:
        scale = min(0.75, width / self.pixels[0], height / self.pixels[1])
        return self.pixels[0] * scale, self.pixels[1] * scale


@dataclass(frozen=True)
class Table:
    rows: list[list[list[Span]]]
    alignments: list[str]

    @property
    def font_size(self) -> float:
        return 9.5 if len(self.alignments) <= 6 else max(6, 12 - len(self.alignments) / 2)

    def widths(self, total: float) -> list[float]:
        """Each column gets room for its longest word, and what is left goes to those with most to say."""
        columns = [[plain(cell) for cell in column] for column in zip(*self.rows, strict=True)]
        least = [3 + min(14, max(map(breadth, " ".join(cells).split()), default=0)) for cells in columns]
        most = [3 + min(60, max(map(breadth, cells))) for cells in columns]
        spare = (total / (self.font_size * 0.6) - sum(least)) / (sum(most) - sum(least) or 1)
        shares = [low + (high - low) * min(1, max(0, spare)) for low, high in zip(least, most, strict=True)]
        return [total * share / sum(shares) for share in shares]


Block = Text | Code | Rule | Picture | Table


def plain(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)


def parser() -> MarkdownIt:
    """HTML stays text, and a line break stays one."""
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


def mended(markdown: str) -> str:
    return _STUCK_BOLD.sub(f"**{_JOINER}\\1{_JOINER}**", _UNPRINTABLE.sub("", markdown.removeprefix("\ufeff")))


def unmarked(text: str) -> str:
    return text.replace(_JOINER, "")


@dataclass
class Outline:
    pictures: Mapping[str, bytes]
    blocks: list[Block] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, markdown: str, pictures: Mapping[str, bytes]) -> "Outline":
        outline = cls(pictures)
        outline.blocks += outline._blocks(Node(parser().parse(mended(markdown))), Text([]))
        return outline

    @property
    def title(self) -> str:
        return next((plain(block.spans) for block in self.blocks if isinstance(block, Text) and block.heading), "")

    def _blocks(self, parent: Node, setting: Text) -> Iterator[Block]:
        for node in parent.children:
            match node.type:
                case "heading":
                    yield Text(list(self._spans(node, Span(""))), heading=int(node.tag[1]))
                case "paragraph":
                    yield from self._paragraph(node, setting)
                case "bullet_list" | "ordered_list":
                    yield from self._items(node, setting)
                case "blockquote":
                    yield from self._blocks(node, replace(setting, quoted=True))
                case "fence" | "code_block":
                    yield Code(unmarked(node.content).rstrip("\n").expandtabs(4))
                case "table":
                    yield self._table(node)
                case "hr":
                    yield Rule()
            setting = replace(setting, marker="")

    def _items(self, node: Node, setting: Text) -> Iterator[Block]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number}." if node.type == "ordered_list" else "•"
            yield from self._blocks(item, replace(setting, depth=setting.depth + 1, marker=marker))

    def _paragraph(self, node: Node, setting: Text) -> Iterator[Block]:
        spans: list[Span] = []
        pictures: list[Picture] = []
        for part in node.children[0].children:
            if part.type == "image" and (picture := self._picture(part)):
                pictures.append(picture)
            else:
                spans += self._spans(part, Span(""))
        if plain(spans).strip():
            yield replace(setting, spans=spans)
        yield from pictures

    def _picture(self, node: Node) -> Picture | None:
        source = unquote(str(node.attrs["src"]))
        if source not in self.pictures:
            return None
        from staffroom_shared.documents.readers.images import encode, open_image

        try:
            data = encode(open_image(self.pictures[source]))
        except (DocumentProblem, OSError):
            return None
        return Picture(data, open_image(data).size, node.content)

    def _spans(self, node: Node, look: Span) -> Iterator[Span]:
        match node.type:
            case "text":
                yield replace(look, text=_LINE_BREAK.sub("\n", unmarked(node.content)))
            case "code_inline":
                yield replace(look, text=unmarked(node.content), marks=look.marks | {node.type})
            case "softbreak" | "hardbreak":
                yield replace(look, text="\n")
            case "strong" | "em" | "s":
                look = replace(look, marks=look.marks | {node.type})
            case "link" if str(node.attrs["href"]).startswith(_FOLLOWABLE):
                look = replace(look, link=str(node.attrs["href"]))
            case "image":
                source = unquote(str(node.attrs["src"]))[:200]
                self.remarks.append(f"{source} is not shown: only a PNG or JPEG in the workspace is, outside tables.")
        for child in node.children:
            yield from self._spans(child, look)

    def _table(self, node: Node) -> Table:
        lines = [line for section in node.children for line in section.children]
        if len(lines[0].children) > MAX_COLUMNS:
            raise DocumentProblem(f"A page has room for {MAX_COLUMNS} columns. Split the table, or use write_excel.")
        rows = [[list(self._spans(cell, Span(""))) for cell in line.children] for line in lines]
        stated = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in lines[0].children]
        return Table(rows, [side or _alignment([plain(row[at]) for row in rows[1:]]) for at, side in enumerate(stated)])


def _alignment(cells: list[str]) -> str:
    filled = [cell for cell in cells if cell.strip("-–— ")]
    return "right" if filled and all(map(_FIGURE.fullmatch, filled)) else "left"
