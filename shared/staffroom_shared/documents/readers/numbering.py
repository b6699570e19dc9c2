"""The numbers that Word puts before paragraphs. A contract refers to its clauses by them, and they are not stored."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from staffroom_shared.documents.readers.package import value

_ROMAN = dict(m=1000, cm=900, d=500, cd=400, c=100, xc=90, l=50, xl=40, x=10, ix=9, v=5, iv=4, i=1)  # noqa: C408


class Numbering:
    def __init__(self, parts: list[Element]) -> None:
        self._lists = {item.get("numId"): item for part in parts for item in part.iterfind("num")}
        self._kinds = {item.get("abstractNumId"): item for part in parts for item in part.iterfind("abstractNum")}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        if list_id not in self._lists or (level := self._level(list_id, depth)) is None:
            return ""
        if value(level, "numFmt") == "bullet":
            return "-"
        # Lists of one kind count on together, unless one restarts.
        counts = self._counts[value(self._lists[list_id], "abstractNumId")]
        restart = self._lists[list_id].find(f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart is not None and (list_id, depth) not in self._begun:
            counts[depth] = int(restart.get("val", 1))
        else:
            counts[depth] = counts.get(depth, int(value(level, "start", "0")) - 1) + 1
        self._begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]

        def spell(blank: re.Match[str]) -> str:
            above = self._level(list_id, int(blank[1]) - 1)
            count = counts.setdefault(int(blank[1]) - 1, int(value(above, "start", "1")))
            return _spelled(count, value(above, "numFmt") if level.find("isLgl") is None else "")

        return re.sub(r"%(\d)", spell, value(level, "lvlText"))

    def _level(self, list_id: str, depth: int) -> Element | None:
        own = self._lists[list_id]
        kind = self._kinds.get(value(own, "abstractNumId"), own)
        if style := value(kind, "numStyleLink"):
            kind = next((other for other in self._kinds.values() if value(other, "styleLink") == style), kind)
        return next(
            iter(own.findall(f"lvlOverride/lvl[@ilvl='{depth}']") + kind.findall(f"lvl[@ilvl='{depth}']")), None
        )


def _spelled(count: int, style: str) -> str:
    if style == "none":
        return ""
    if style.endswith(("Letter", "Roman")) and 0 < count < 4000:
        text = _roman(count) if style.endswith("Roman") else chr(97 + (count - 1) % 26) * ((count + 25) // 26)
        return text.upper() if style.startswith("upper") else text
    if style.startswith(("chineseCounting", "japaneseCounting", "taiwaneseCounting")) and 0 < count < 100:
        tens, ones = divmod(count, 10)
        return ("  二三四五六七八九"[tens] + "十" * bool(tens) + " 一二三四五六七八九"[ones]).strip()
    return f"{count:02}" if style == "decimalZero" else str(count)


def _roman(count: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, count = divmod(count, worth)
        text += letters * times
    return text
