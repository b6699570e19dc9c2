"""reportlab embeds only TrueType outlines, and Linux's usual Chinese font has PostScript ones."""

# mypy: disable-error-code="import-untyped"

import io
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_SIMPLIFIED_CHINESE = 2
"""Its place in Noto's collection."""


def as_truetype(path: Path, letters: set[int]) -> io.BytesIO:
    """A font of only these letters."""
    source = TTFont(path, fontNumber=_SIMPLIFIED_CHINESE, lazy=True)
    known, shapes = source.getBestCmap(), source.getGlyphSet()
    names = {letter: known[letter] for letter in letters | {ord(" ")} if letter in known}
    order = [".notdef", *sorted(set(names.values()))]
    builder = FontBuilder(source["head"].unitsPerEm, isTTF=True)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: _quadratic(shapes[name]) for name in order})
    builder.setupHorizontalMetrics({name: source["hmtx"][name] for name in order})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": path.stem, "styleName": "Regular", "psName": path.stem})
    builder.setupOS2(fsType=0, sTypoAscender=880, sTypoDescender=-120)
    builder.setupPost(keepGlyphNames=False)
    builder.save(buffer := io.BytesIO())
    buffer.seek(0)
    return buffer


def _quadratic(shape: Any) -> Any:
    pen = TTGlyphPen(None)
    shape.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
    return pen.glyph()
