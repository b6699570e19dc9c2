"""Which cloud employees may read a folder."""

from collections.abc import Sequence
from uuid import UUID

from PySide6.QtWidgets import QCheckBox

from staffroom_desktop.engine.mirror.folders import Folders
from staffroom_desktop.ui.parts.controls import Button, field
from staffroom_desktop.ui.parts.layout import Frame, column, hidden, row
from staffroom_desktop.ui.parts.problem import ProblemNote
from staffroom_desktop.ui.parts.text import Label, caption
from staffroom_desktop.ui.words import tr
from staffroom_shared.wire.sync import AgentRef

MOST_SHOWN = 8
"""Besides those that are ticked. The others are found by searching."""


class Readers(Frame):
    def __init__(self, folders: Folders, current: Sequence[AgentRef] = ()) -> None:
        self._folders, self._current = folders, current
        self.chosen: set[UUID] = {agent.id for agent in current}
        self._agents: list[AgentRef] = []
        self._boxes: list[QCheckBox] = []
        self._hint = Label(kind="muted", wrap=True)
        self._search = hidden(field(tr("Search employees"), tr("Search employees")))
        self._list = column(gap=0)
        self._problem = ProblemNote()
        self._retry = hidden(Button(tr("Try again"), self._load))
        title = Label(tr("Share with"), "strong")
        super().__init__(column(title, self._hint, self._search, self._list, self._problem, row(self._retry, None)))
        self._search.textChanged.connect(self._fill)
        self._load()

    def _load(self) -> None:
        self._retry.hide()
        self._hint.setText(tr("Those you tick can read the folder, and cannot change it."))
        self._problem.attempt(self._folders.readers(), then=self._loaded, otherwise=self._retry.show)

    def _loaded(self, agents: list[AgentRef]) -> None:
        self._agents = list({agent.id: agent for agent in (*self._current, *agents)}.values())
        if not self._agents:
            self._hint.setText(tr("There is no cloud employee to share with yet. You can share the folder later."))
        self._search.setVisible(len(self._agents) > MOST_SHOWN)
        self._fill()

    def _fill(self) -> None:
        while self._boxes:
            hidden(self._boxes.pop()).deleteLater()
        wanted = self._search.text().strip().casefold()
        ticked = [agent for agent in self._agents if agent.id in self.chosen]
        others = [agent for agent in self._agents if agent.id not in self.chosen and wanted in agent.name.casefold()]
        for agent in (*ticked, *others[:MOST_SHOWN]):
            self._add_box(agent)

    def _add_box(self, agent: AgentRef) -> None:
        box = QCheckBox(caption(agent.name))
        box.setAccessibleName(agent.name)
        box.setMinimumWidth(1)
        box.setChecked(agent.id in self.chosen)
        box.toggled.connect(lambda: self.chosen.symmetric_difference_update({agent.id}))
        self._list.addWidget(box)
        self.setTabOrder(self._boxes[-1] if self._boxes else self._search, box)
        self._boxes.append(box)
