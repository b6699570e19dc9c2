"""One widget for each line of a chat."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from staffroom_desktop.ui.chat import files
from staffroom_desktop.ui.chat.markdown import Markdown
from staffroom_desktop.ui.look.icons import Glyph
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.excerpt import Excerpt
from staffroom_desktop.ui.parts.layout import Frame, column, discard, row, set_tone
from staffroom_desktop.ui.parts.text import Label, Name, Text
from staffroom_desktop.ui.words import action, advice, tr, when
from staffroom_shared.wire.timeline import Line, ToolStep
from staffroom_shared.wire.transcript import Attachment

WIDEST_BUBBLE = 560

_HARMLESS_NOTICES = ("stopped", "quiet")


@dataclass(frozen=True)
class Actions:
    """What a line's buttons do. A chat that began in the browser has none."""

    erase: Callable[[UUID], None]
    save: Callable[[Attachment, Path], None]


def widget_for(line: Line, actions: Actions | None) -> QWidget:
    match line.role:
        case "user":
            return Said(line, actions)
        case "assistant":
            return Markdown(line.text)
        case "colleague":
            return _card(line.sender_name or "", Markdown(line.text))
        case "notice" if line.code == "reminder":
            return _card(tr("Reminder"), Text(line.text))
        case "tool":
            return Step()
        case "notice":
            return Notice(line)


def _card(heading: str, body: QWidget) -> Frame:
    return Frame(column(Name(heading, kind="small"), body, gap=2, margins=(12, 8, 12, 8)), "note")


class Said(Frame):
    def __init__(self, line: Line, actions: Actions | None) -> None:
        text = Text(line.text)
        bubble = Frame(row(text, margins=(14, 9, 14, 9)), "bubble")
        natural = text.fontMetrics().size(Qt.TextFlag.TextExpandTabs, line.text[:2000]).width()
        bubble.setMaximumWidth(min(natural + 32, WIDEST_BUBBLE))
        placed = row(None, bubble, gap=0)
        placed.setStretch(1, 1000)
        attached = [row(None, files.sent(attachment, None)) for attachment in line.attachments]
        erase = [Button(tr("Delete message"), lambda: actions.erase(line.run_id), "icon", "bin")] if actions else []
        foot = row(None, Label(when(line.created_at), "small"), *erase, 4, gap=2)
        super().__init__(column(placed, *attached, foot, gap=2))
        if not line.text.strip():
            bubble.hide()


class Notice(Frame):
    def __init__(self, line: Line) -> None:
        words = advice(line.code or "", line.text, **line.values)
        if line.routine or line.code in _HARMLESS_NOTICES:
            super().__init__(row(Text(words, "muted")))
        else:
            super().__init__(row(Text(words), margins=(12, 8, 12, 8)), "note")
            set_tone(self, "danger")


class Step(Frame):
    """A tool call. Its details are made only when they are asked for."""

    def __init__(self) -> None:
        self._glyph, self._summary, self._status = Glyph("dots"), Name(kind="muted"), Label(kind="small")
        self._toggle = Button(tr("Details"), self._show_details, "quiet")
        self._toggle.setCheckable(True)
        self._box = column(row(self._glyph, self._summary, self._status, None, self._toggle), gap=4)
        super().__init__(self._box)
        self._details: Excerpt | None = None

    def show_step(self, step: ToolStep, summary: str) -> None:
        self._step = step
        self._box.setContentsMargins(24 if step.by_worker else 0, 0, 0, 0)
        approved = tr("Approved by {name}", name=step.decided_by) if step.decided_by else ""
        glyph, tone, status = {
            "running": ("dots", "accent", tr("Running")),
            "waiting": ("clock", "warning", tr("Waiting for approval")),
            "done": ("tick", "success", approved),
            "failed": ("alert", "danger", tr("Failed")),
            "refused": ("cross", "danger", tr("Not allowed")),
            "interrupted": ("cross", "muted", tr("Interrupted")),
        }[step.status]
        self._glyph.become(glyph, tone)
        self._summary.setText(action(step.tool, step.arguments, summary))
        self._status.setText(status)
        self._show_details()

    def _show_details(self) -> None:
        if self._details:
            discard(self._details)
            self._details = None
        if self._toggle.isChecked():
            call = f"{self._step.tool} {json.dumps(self._step.arguments, ensure_ascii=False)}"
            self._details = Excerpt(tr("Details"), "\n\n".join(filter(None, [call, self._step.result])))
            self._box.addWidget(self._details)
