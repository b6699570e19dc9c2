"""The connection, and how the window looks."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.views import Status
from staffroom_desktop.ui.look.theme import Theme
from staffroom_desktop.ui.parts.controls import Button, choice
from staffroom_desktop.ui.parts.layout import Frame, Scroller, column, row
from staffroom_desktop.ui.parts.page import header
from staffroom_desktop.ui.parts.text import Label, Text
from staffroom_desktop.ui.preferences import Preferences
from staffroom_desktop.ui.words import Language, legible, tr


@dataclass(frozen=True)
class Commands:
    """What a page can ask of the window."""

    enter_key: Callable[[], None]
    set_language: Callable[[Language], None]
    set_theme: Callable[[Theme], None]
    quit: Callable[[], None]


class SettingsPage(Frame):
    def __init__(self, home: Home, preferences: Preferences, commands: Commands) -> None:
        self._identity, self._server = Text(kind="muted"), Text(kind="muted")
        console = Button(tr("Open the console"), lambda: QDesktopServices.openUrl(QUrl(self._server.toPlainText())))
        workspace = Button(tr("Open workspace"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(home.workspace)))
        languages: dict[Language, str] = {"system": tr("System"), "en": "English", "zh": "简体中文"}
        themes: dict[Theme, str] = {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
        quitting = tr("Mirroring and your employee's work pause until you open the app again.")
        sections = (
            _section(
                tr("Connection"),
                _setting(tr("Employee"), Button(tr("Enter a new key"), commands.enter_key), self._identity),
                _setting(tr("Server"), console, self._server),
                _setting(tr("Workspace"), workspace, Text(tr("The files that your employee works on."), "muted")),
            ),
            _section(
                tr("Appearance"),
                _setting(tr("Language"), choice(languages, preferences.language, commands.set_language)),
                _setting(tr("Theme"), choice(themes, preferences.theme, commands.set_theme)),
            ),
            _section(
                f"Staffroom {version('staffroom')}",
                _setting(tr("Quit Staffroom"), Button(tr("Quit"), commands.quit), Text(quitting, "muted")),
            ),
        )
        super().__init__(column(header(Label(tr("Settings"), "strong")), Scroller(*sections, gap=24), gap=0))

    def show_status(self, status: Status) -> None:
        names = {"name": status.name, "owner": status.owner_name, "company": status.company}
        self._identity.say(legible(tr("{name}, working for {owner} at {company}", **names)))
        self._server.say(status.server)


def _section(title: str, *settings: QWidget) -> Frame:
    for setting in settings[:-1]:
        setting.setProperty("kind", "header")
    return Frame(column(Label(title, "strong"), Frame(column(*settings, gap=0, margins=(16, 0, 16, 0)), "card")))


def _setting(name: str, control: QWidget, *about: QWidget) -> Frame:
    line = row(column(Label(name), *about, gap=2), control, gap=16, margins=(0, 12, 0, 12))
    line.setStretch(0, 1)
    return Frame(line)
