"""The lines of one chat."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QScrollBar, QWidget

from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.views import PendingApproval, Transcript
from staffroom_desktop.ui.approvals import ApprovalCard
from staffroom_desktop.ui.chat import files
from staffroom_desktop.ui.chat.lines import Actions, Step, widget_for
from staffroom_desktop.ui.chat.markdown import Markdown
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, Rows, Scroller, hidden, row
from staffroom_desktop.ui.parts.text import Label
from staffroom_desktop.ui.words import tr
from staffroom_shared.wire.timeline import Line
from staffroom_shared.wire.transcript import Attachment

PAGE_ENTRIES = 30

_Item = Line | PendingApproval | Attachment


class Thread(Scroller):
    def __init__(self, engine: Engine, load: Callable[[], None]) -> None:
        self._engine, self._load = engine, load
        self.line_actions: Actions | None = None
        self.wanted = PAGE_ENTRIES
        """How many of the newest entries to read, so that a long chat opens as quickly as a short one."""
        self._earlier = hidden(Button(tr("Show earlier messages"), self._show_earlier, "quiet"))
        self._rows: Rows[_Item, QWidget] = Rows(self._make, self._refresh, gap=8)
        self._reply = hidden(Markdown())
        self._activity = hidden(Label(kind="muted", wrap=True))
        super().__init__(self._earlier, self._rows, self._reply, self._activity, gap=8)
        self._from_end: int | None = 0
        """How far from the end the view stays as the chat grows. None leaves it where the person scrolled to."""
        self.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)

    def show_lines(self, transcript: Transcript, approvals: Sequence[PendingApproval]) -> None:
        waiting = {approval.asked.approval_id: approval for approval in approvals}
        items: dict[object, _Item] = {}
        for line in transcript.lines:
            items[line.id] = line
            items.update((sent.id, sent) for sent in line.attachments if line.step)
            if line.step and line.step.approval_id in waiting:
                items[line.step.approval_id] = waiting[line.step.approval_id]
        # One whose step is among the earlier lines comes last.
        items.update(waiting.items())
        self._rows.show_items(items)
        self._earlier.setVisible(transcript.earlier)

    def would_lose_place(self, transcript: Transcript) -> bool:
        """Whether new entries have pushed out lines that the person, who has scrolled up, may be reading."""
        if self._from_end == 0 or not transcript.earlier:
            return False
        lines = [key for key in self._rows.widgets if isinstance(key, str)]
        return not {line.id for line in transcript.lines}.issuperset(lines)

    def show_reply(self, draft: str, activity: str = "") -> None:
        """The reply that is being written, or else what the employee is doing."""
        self._reply.say(draft)
        self._reply.setVisible(bool(draft))
        self._activity.setText(activity)
        self._activity.setVisible(bool(activity) and not draft)

    def read_more(self) -> None:
        self.wanted += PAGE_ENTRIES
        self._load()

    def go_to_end(self) -> None:
        self._from_end = 0
        self._keep_place()

    def _make(self, item: _Item) -> QWidget:
        if isinstance(item, Attachment):
            return Frame(row(files.sent(item, self.line_actions.save if self.line_actions else None), None))
        return widget_for(item, self.line_actions) if isinstance(item, Line) else ApprovalCard(self._engine, item)

    def _refresh(self, widget: QWidget, item: _Item) -> None:
        if isinstance(widget, Step) and isinstance(item, Line) and item.step:
            widget.show_step(item.step, item.text)

    def _show_earlier(self) -> None:
        bar = self.verticalScrollBar()
        self._from_end = max(1, bar.maximum() - bar.value())
        self.read_more()

    def _keep_place(self) -> None:
        if self._from_end is not None:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum() - self._from_end)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._from_end = 0 if bar.sliderPosition() >= bar.maximum() else None

    def turn_page(self, up: bool) -> None:
        steps = QScrollBar.SliderAction
        self.verticalScrollBar().triggerAction(steps.SliderPageStepSub if up else steps.SliderPageStepAdd)
