"""What the window says. English is written where it is used, and `zh.toml` has the Chinese."""

import json
import re
import tomllib
from collections import defaultdict
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import Literal

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, QTranslator

from staffroom_shared.tools.declare import MAX_SUMMARY_CHARS

Language = Literal["system", "en", "zh"]

_HIDDEN_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def speak(language: Language) -> None:
    """For the widgets that are made from now on."""
    system = QLocale.system()
    spoken = system.uiLanguages()[0][:2] if language == "system" else language
    english = system if system.language() == QLocale.Language.English else QLocale("en_GB")
    QLocale.setDefault(QLocale("zh_CN") if spoken == "zh" else english)
    QCoreApplication.removeTranslator(_qt_translator())
    if spoken == "zh":
        QCoreApplication.installTranslator(_qt_translator())


@cache
def _qt_translator() -> QTranslator:
    """For the words that Qt supplies, as in a text field's menu."""
    translator = QTranslator(QCoreApplication.instance())
    translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator


@cache
def chinese() -> dict[str, dict[str, str]]:
    """Tool calls and a run's notices read the same in the console, so their words are shared."""
    own = tomllib.loads(files(__package__).joinpath("zh.toml").read_text("utf-8"))
    shared = json.loads(files("staffroom_shared").joinpath("zh.json").read_text("utf-8"))
    return {table: shared.get(table, {}) | own.get(table, {}) for table in own | shared}


def _translation(table: str, key: str) -> str | None:
    return chinese()[table].get(key) if QLocale().language() == QLocale.Language.Chinese else None


def tr(english: str, /, **values: object) -> str:
    return (_translation("text", english) or english).format_map(values)


def counted(one: str, many: str, n: int, /, **values: object) -> str:
    """Chinese has one form, which is filed under `many`."""
    return (_translation("text", many) or (one if n == 1 else many)).format(n=f"{n:,}", **values)


def advice(code: str, english: str, /, **values: str) -> str:
    """A trouble or a notice. One that the app does not know stays in English."""
    return (_translation("advice", code) or "{english}").format_map(defaultdict(str, values | {"english": english}))


def action(tool: str, arguments: dict[str, object], english: str) -> str:
    """What a tool call does."""
    template = _translation("actions", tool) if english != tool else None
    values = defaultdict(str, {name: str(value or "/")[:MAX_SUMMARY_CHARS] for name, value in arguments.items()})
    return legible(template.format_map(values) if template else english)


def legible(name: str) -> str:
    """A name must not break its line, or reverse the words around it."""
    return _HIDDEN_CONTROLS.sub("\ufffd", name)


def when(moment: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    if local.date() == QDateTime.currentDateTime().date():
        return QLocale().toString(local, "HH:mm")
    return QLocale().toString(local, tr("d MMM, HH:mm"))


def size(count: int) -> str:
    return QLocale().formattedDataSize(count, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
