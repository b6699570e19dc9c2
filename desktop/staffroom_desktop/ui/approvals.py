"""What waits for the person's yes or no."""

from collections.abc import Sequence
from functools import partial
from uuid import UUID

from PySide6.QtGui import QHideEvent

from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.views import PendingApproval
from staffroom_desktop.ui.parts.controls import Button, field
from staffroom_desktop.ui.parts.excerpt import Excerpt
from staffroom_desktop.ui.parts.layout import Frame, Rows, Scroller, column, hidden, row, set_tone
from staffroom_desktop.ui.parts.page import Empty, header
from staffroom_desktop.ui.parts.problem import ProblemNote
from staffroom_desktop.ui.parts.text import Label, Text
from staffroom_desktop.ui.words import action, tr, when
from staffroom_shared.wire.access import REQUEST_ACCESS, Scope
from staffroom_shared.wire.laptop import MAX_REASON_CHARS
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.transcript import Asked


def summary(approval: PendingApproval) -> str:
    return action(approval.asked.tool, approval.asked.arguments, approval.asked.summary)


def request(approval: PendingApproval) -> str:
    return tr("{name} asked: “{why}”", name=approval.requester_name, why=" ".join(approval.why.split()))


def _risk(asked: Asked) -> Label:
    words, tone = {
        Risk.READ: (tr("Reads files"), ""),
        Risk.WRITE: (tr("Changes a file"), "warning"),
        Risk.DELETE: (tr("Moves to the trash"), "danger"),
        Risk.INSTRUCT: (tr("Changes its instructions"), "warning"),
        Risk.CODE: (tr("Runs code"), ""),
        Risk.WEB: (tr("Reads the web"), ""),
        Risk.DELEGATE: (tr("Uses a temporary worker"), ""),
        Risk.MESSAGE: (tr("Writes to a colleague"), ""),
        Risk.PLAZA: (tr("Posts for the whole company"), "warning"),
        Risk.SCHEDULE: (tr("Schedules work"), ""),
        Risk.OUTWARD: (tr("Sends something outside"), "danger"),
        Risk.PUBLISH: (tr("Publishes a page"), "danger"),
        Risk.CONNECT: (tr("Adds an MCP server"), "warning"),
        Risk.UNCLASSED: (tr("Uses an outside tool"), "warning"),
    }[asked.risk]
    if asked.tool == REQUEST_ACCESS:
        words, tone = tr("Asks for access"), "warning"
    pill = Label(words, "pill")
    pill.setFixedHeight(20)
    set_tone(pill, tone)
    return pill


def _because(asked: Asked) -> str:
    return {
        "private": tr("It asks because others would see private material."),
        "outside": tr("It asks because it has read content from outside the company."),
        "guest": tr("It asks because someone else wants this done on your computer."),
        "floor": tr("It asks because the company requires that."),
        "tool_floor": tr("It asks because the company requires that."),
        "manager": tr("After you, a manager must agree too."),
        "access": tr("It keeps this access until you take it away in the console."),
    }.get(asked.rule.source if asked.rule else "", tr("It asks because its autonomy settings say so."))


def _scope(asked: Asked, scope: Scope) -> str:
    targets = ", ".join(asked.reach.within(scope))
    if scope == "folder":
        return tr("Everything in {folder}", folder=targets)
    return tr("Only {target}", target=targets) if targets else tr("Any use of this tool")


class ApprovalCard(Frame):
    def __init__(self, engine: Engine, approval: PendingApproval) -> None:
        super().__init__(kind="card")
        self._engine, self._asked = engine, approval.asked
        self.setAccessibleName(summary(approval))
        self.problem = ProblemNote()
        self._reason = field(tr("Reason"), tr("Reason for denying (optional)"), lambda: self._answer(approve=False))
        self._reason.setMaxLength(MAX_REASON_CHARS)
        approve = Button(tr("Approve"), lambda: self._answer(approve=True), "primary")
        deny = Button(tr("Deny"), lambda: self._answer(approve=False))
        expiry = Label(tr("Expires {time}", time=when(self._asked.expires_at)), "small")
        self._always = hidden(self._offers())
        always = [Button(tr("Always allow…"), self._offer, "quiet")] if self._asked.scopes else []
        answers = column(
            row(approve, deny, self._reason, *always), self._always, row(Text(_because(self._asked), "small"), expiry)
        )
        self._answers = Frame(answers)
        title = row(Text(summary(approval), "strong"), _risk(self._asked))
        shown = self._asked.preview
        preview = [Excerpt(tr("What will change"), shown, diff="\n--- " in f"\n{shown}")] if shown else []
        why = Text(request(approval), "muted")
        self.setLayout(column(column(title, why, gap=4), *preview, self.problem, self._answers, gap=12, margins=16))

    def _offers(self) -> Frame:
        words = tr(
            "Approve this, and let it use {tool} for you unasked. You can revoke that in the console, under Approvals.",
            tool=self._asked.tool,
        )
        choices = [row(Text(_scope(self._asked, scope)), self._allow(scope)) for scope in self._asked.scopes]
        return Frame(column(Text(words, "muted"), *choices, margins=12), "note")

    def _allow(self, scope: Scope) -> Button:
        button = Button(tr("Always allow"), partial(self._answer, approve=True, always=scope))
        button.setAccessibleName(_scope(self._asked, scope))
        return button

    def _offer(self) -> None:
        self._always.setVisible(self._always.isHidden())

    def _answer(self, *, approve: bool, always: Scope | None = None) -> None:
        reason = "" if approve else self._reason.text().strip()
        deciding = self._engine.decide(self._asked.approval_id, approve=approve, reason=reason, always=always)
        self.problem.attempt(deciding, busy=self._answers)


class ApprovalsPage(Frame):
    def __init__(self, engine: Engine) -> None:
        self.cards: Rows[PendingApproval, ApprovalCard] = Rows(lambda approval: ApprovalCard(engine, approval))
        self._list = hidden(Scroller(self.cards))
        self._problem = ProblemNote()
        lesson = tr("Before your employee does something risky, such as deleting a file, it stops and asks you here.")
        self._empty = Empty("shield", tr("Nothing is waiting for you"), lesson)
        top = header(Label(tr("Approvals"), "strong"))
        super().__init__(column(top, self._problem, self._list, self._empty, gap=0))

    def explain(self, approval_id: UUID, trouble: Trouble) -> None:
        """Its card is gone if someone else answered first."""
        card = self.cards.widgets.get(approval_id)
        (card.problem if card else self._problem).explain(trouble)

    def hideEvent(self, _: QHideEvent) -> None:
        self._problem.hide()

    def show_approvals(self, approvals: Sequence[PendingApproval]) -> None:
        self._empty.setVisible(not approvals)
        self._list.setVisible(bool(approvals))
        self.cards.show_items({approval.asked.approval_id: approval for approval in approvals})
