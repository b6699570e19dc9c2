"""The console's colours and type, applied to Qt."""

import json
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Literal, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

Theme = Literal["system", "light", "dark"]

FOLDER = Path(__file__).parent
MONOSPACE = ["SF Mono", "Menlo", "Consolas", "DejaVu Sans Mono", "monospace"]

_TOKENS = json.loads(files("staffroom_shared").joinpath("theme.json").read_bytes())
_STYLE = Template((FOLDER / "style.qss").read_text("utf-8"))
_ROLES = {
    "canvas": ["Window"],
    "surface": ["Base", "Button", "ToolTipBase"],
    "sunken": ["AlternateBase"],
    "text": ["WindowText", "Text", "ButtonText", "ToolTipText"],
    "muted": ["PlaceholderText"],
    "accent": ["Highlight", "Accent", "Link"],
    "on-accent": ["HighlightedText"],
}

colours: dict[str, str] = {}
"""Those in use, by their names in theme.json."""


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


def wear(theme: Theme) -> None:
    app = application()
    system = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    shade = system if theme == "system" else theme
    if colours == _TOKENS[shade]:
        return
    if not colours:
        app.setStyle("Fusion")
        font = QFont([*_TOKENS["font"], app.font().family()])
        font.setPixelSize(_TOKENS["font-size"])
        app.setFont(font)
    colours.update(_TOKENS[shade])
    palette = QPalette(QColor(colours["surface"]), QColor(colours["canvas"]))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(colours[name]))
    app.setPalette(palette)
    values = {name.replace("-", "_"): colour for name, colour in colours.items()}
    values |= {"radius": f"{_TOKENS['radius']}px", "tick": (FOLDER / f"tick-{shade}.svg").as_posix()}
    app.setStyleSheet(_STYLE.substitute(values, monospace=", ".join(f'"{name}"' for name in MONOSPACE)))
