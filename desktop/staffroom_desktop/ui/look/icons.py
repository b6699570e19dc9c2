"""Line icons on a 16-unit grid, drawn in the theme's colours."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from staffroom_desktop.ui.look.theme import FOLDER, colours

LOGO = FOLDER / "logo.svg"

_RING = "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8"
_PATHS = {
    "chat": "M4 2.5h8a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H7.5L4.5 14v-2.5H4a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2z",
    "shield": "M8 1.8l5 1.9v4c0 3-2 5.2-5 6.5-3-1.3-5-3.5-5-6.5v-4zM5.8 8l1.6 1.6 2.9-3.1",
    "folder": "M2 4a1 1 0 0 1 1-1h3.2l1.6 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z",
    "sliders": "M2 5h6m4 0h2M2 11h2m4 0h6M8 5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M4 11a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    "globe": f"{_RING}M2 8h12M8 2c-3.2 3.2-3.2 8.8 0 12 3.2-3.2 3.2-8.8 0-12",
    "clip": "M12.8 7.6l-4.7 4.7a3 3 0 0 1-4.3-4.2l5-5a2 2 0 0 1 2.9 2.8l-5 5a1 1 0 0 1-1.4-1.4L9.8 5",
    "bin": "M3 4.5h10M6.5 4.5V3h3v1.5M4.3 4.5l.6 8.5h6.2l.6-8.5",
    "plus": "M8 3.5v9M3.5 8h9",
    "tick": "M3.5 8.5l3 3 6-6.5",
    "cross": "M4.5 4.5l7 7M11.5 4.5l-7 7",
    "clock": f"{_RING}M8 5v3.2l2 1.3",
    "alert": f"{_RING}M8 5v3.5M8 11v.01",
    "dots": "M3.5 8h.5M7.75 8h.5M12 8h.5",
    "dot": _RING,
    "up": "M8 12V4.5M5 7.5l3-3 3 3",
    "attention": "M8 4v4.5M8 11.5v.2",
}


@cache
def drawing(name: str, colour: str, weight: float = 1.4) -> QSvgRenderer:
    if name == "logo":
        return QSvgRenderer(str(LOGO))
    fill = colour if name == "dot" else "none"
    pen = f'fill="{fill}" stroke="{colour}" stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"'
    return QSvgRenderer(f'<svg viewBox="0 0 16 16"><path d="{_PATHS[name]}" {pen}/></svg>'.encode())


def picture(name: str, side: int, tone: str = "muted") -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        drawing(name, colours[tone]).render(painter)
    return pixmap


def icon(name: str) -> QIcon:
    drawn = QIcon()
    for side in (16, 32, 128):
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            drawn.addPixmap(picture(name, side), mode)
    return drawn


class Glyph(QWidget):
    def __init__(self, name: str, side: int = 16, tone: str = "muted") -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.become(name, tone)

    def become(self, name: str, tone: str) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            drawing(self._name, colours[self._tone]).render(painter, QRectF(self.rect()))
