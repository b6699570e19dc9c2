"""The pieces of a PDF's page. Distances between them are measured in heights of a line."""

from dataclasses import dataclass
from typing import NamedTuple

WRAP_GAP = 0.45
"""Lines that are closer than this may be one cell's."""


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    spaced: bool
    """Whether a space was typed before it, rather than room left."""


@dataclass(slots=True)
class Phrase:
    """Words that follow each other closely on one line."""

    order: int
    words: list[Word]
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return max(self.bottom - self.top, 1)

    @property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])


Line = list[Phrase]


def overlaps(column: tuple[float, float], box: Phrase) -> bool:
    return box.left < column[1] - 0.5 and box.right > column[0] + 0.5
