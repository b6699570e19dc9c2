import ast
import json
from pathlib import Path
from string import Formatter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTextEdit

import staffroom_desktop
import staffroom_shared
from staffroom_desktop.ui.look.icons import LOGO
from staffroom_desktop.ui.words import chinese
from staffroom_shared.tools.builtin import BUILT_IN
from tests.kit.model import call
from tests.kit.waiting import eventually

DESKTOP, SHARED = (Path(package.__file__).parent for package in (staffroom_desktop, staffroom_shared))
THEME = json.loads((SHARED / "theme.json").read_text())


def calls(folder, *names):
    nodes = (node for file in folder.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes())))
    return [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names]


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_string_has_its_chinese_and_none_is_left_over():
    english = {node.args[node.func.id == "counted"].value for node in calls(DESKTOP / "ui", "tr", "counted")}
    assert english == chinese()["text"].keys()
    assert [text for text, words in chinese()["text"].items() if blanks(text) != blanks(words)] == []


def test_no_widget_is_given_english_directly():
    widgets = calls(DESKTOP / "ui", "Label", "Name", "Text", "Button", "field", "Listing")
    firsts = [node.args[0] for node in widgets if node.args]
    assert [first.value for first in firsts if isinstance(first, ast.Constant) and first.value] == []


def test_every_trouble_notice_and_tool_has_its_chinese():
    raised = [
        node
        for folder in (DESKTOP / "engine", SHARED)
        for node in calls(folder, "Trouble", "Unreachable", "ModelError", "Notice")
    ]
    codes = [node.args[0] if node.args else node.keywords[0].value for node in raised]
    assert {code.value for code in codes if isinstance(code, ast.Constant)} - chinese()["advice"].keys() == set()
    actions = {name: blanks(words) for name, words in chinese()["actions"].items()}
    assert actions == {name: blanks(tool.summary) for name, tool in BUILT_IN.items()}


def test_the_packaged_logo_is_the_projects():
    assert LOGO.read_bytes() == (Path(__file__).parents[2] / "assets/logo.svg").read_bytes()


def paper(app):
    picture = app.widget.grab().toImage()
    return picture.pixelColor(picture.width() - 4, 4).name()


async def test_chinese_and_the_dark_theme_apply_at_once_and_are_remembered(app, office):
    await app.presses("Chat")
    await app.fills("Message", "Half a thought")
    assert paper(app) == THEME["light"]["surface"]
    await app.presses("Settings")
    await app.presses("Dark")
    await app.presses("简体中文")

    await app.presses("对话")
    await app.sees("Half a thought")
    assert paper(app) == THEME["dark"]["surface"]
    menu = (await app.finds("消息", QTextEdit)).createStandardContextMenu()
    assert "粘贴" in str([action.text() for action in menu.actions()])
    assert app.shell.tray.toolTip() == "Staffroom: 就绪"

    (app.workspace / "旧.csv").write_text("1")
    office.model.will(call("delete_file", path="旧.csv"))
    await app.presses("发送")
    assert await app.sees_notification("删除 旧.csv") == "Mei 的要求：“Half a thought”"
    await app.presses("停止")
    await app.sees("已停止。")

    await app.restart()
    await app.sees("新对话")
    assert paper(app) == THEME["dark"]["surface"]


async def test_the_theme_follows_the_system(window, monkeypatch):
    # A bare X server has no such setting, so this stands in for the desktop that would report it.
    hints = QApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    await eventually(lambda: paper(window) == THEME["dark"]["surface"])
