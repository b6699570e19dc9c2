"""Finds a font for each character of a PDF. We ship none, so beyond Western letters it uses the computer's."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path
from unicodedata import bidirectional, category

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

_FOLDERS = ("/usr/share/fonts", "/System/Library/Fonts", "/Library/Fonts", "C:/Windows/Fonts")

# Regular and bold.
_ALPHABETS = (
    ("arial.ttf", "arialbd.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
)
_EAST_ASIAN = (
    ("msyh.ttc", "msyhbd.ttc"),
    ("STHeiti Light.ttc", "STHeiti Medium.ttc"),
    ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ("wqy-microhei.ttc", ""),
    ("DroidSansFallbackFull.ttf", ""),
)
# Most PDF readers supply these themselves.
_NOT_EMBEDDED = {"STSong-Light": "gbk", "HeiseiKakuGo-W5": "cp932", "HYGothic-Medium": "cp949"}


class Fonts:
    def __init__(self, text: str) -> None:
        self._letters = {ord(letter) for letter in set(text)}
        self._missing: set[str] = set()
        self._borrows = False
        self._font_for, self._embedded = cache(self._choose), cache(self._load)

    def runs(self, text: str, bold: bool) -> Iterator[tuple[str, str]]:
        """Each stretch with its font, which is "" for the paragraph's own."""
        if text.isascii():
            yield "", text
            return
        visible = (letter for letter in text if category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f")
        for font, letters in groupby(visible, lambda letter: self._font_for(letter, bold)):
            stretch = "".join(letters)
            yield ("", "?" * len(stretch)) if font is None else (font, stretch)

    def remarks(self) -> Iterator[str]:
        if missing := "".join(sorted(self._missing))[:40]:
            yield f"No font here can set {missing}, so they show as ?. Reword it, or use write_word."
        if self._borrows:
            yield "This computer lacks a font such as Noto Sans CJK to embed, so a few PDF readers will show gaps."

    def _choose(self, letter: str, bold: bool) -> str | None:
        if letter.encode("cp1252", "ignore"):
            return ""
        # Right-to-left writing would come out backwards, and emoji come only in colour fonts.
        can_be_set = bidirectional(letter) not in ("R", "AL") and not "\U0001f300" <= letter <= "\U0001faff"
        if can_be_set and (font := self._find(letter, bold) or self._borrow(letter)):
            return font
        self._missing.add(letter)
        return None

    def _find(self, letter: str, bold: bool) -> str | None:
        for regular, heavy in _EAST_ASIAN if letter >= "\u2e80" else _ALPHABETS + _EAST_ASIAN:
            font = (bold and self._embedded(heavy)) or self._embedded(regular)
            if font and font.face.charToGlyph.get(ord(letter)):
                return str(font.fontName)
        return None

    def _borrow(self, letter: str) -> str | None:
        for name, codec in _NOT_EMBEDDED.items():
            if letter.encode(codec, "ignore"):
                pdfmetrics.registerFont(UnicodeCIDFont(name))
                self._borrows = True
                return name
        return None

    def _load(self, file: str) -> TTFont | None:
        if path := _installed().get(file):
            with suppress(TTFError, OSError):
                if file.startswith("NotoSansCJK"):
                    from staffroom_shared.documents.writers.truetype import as_truetype

                    font = TTFont(file.lower(), as_truetype(path, self._letters))
                else:
                    font = TTFont(file.lower(), path)
                pdfmetrics.registerFont(font)
                return font
        return None


@cache
def _installed() -> dict[str, Path]:
    return {path.name: path for folder in map(Path, _FOLDERS) if folder.is_absolute() for path in folder.rglob("*.tt?")}
