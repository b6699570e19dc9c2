"""The colours and measures that every kind of report shares."""

import json
from pathlib import Path
from unicodedata import east_asian_width

THEME = json.loads((Path(__file__).parents[2] / "theme.json").read_text(encoding="utf-8"))
COLOURS: dict[str, str] = THEME["light"]

# In points.
PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}
MARGIN = 62.0
BODY_SIZE = 10.5
HEADING_SIZES = {1: 22.0, 2: 15.0, 3: 12.0, 4: 10.5, 5: 10.5, 6: 10.5}
INDENT = 18.0


def breadth(text: str) -> int:
    """In Latin letters, of which a Chinese character takes two."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)
