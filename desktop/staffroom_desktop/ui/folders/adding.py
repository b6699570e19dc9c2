"""What would be uploaded from a chosen folder, shown before anything is."""

from collections.abc import Callable
from pathlib import Path

from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.mirror.folders import preview
from staffroom_desktop.ui.folders.listing import Listing
from staffroom_desktop.ui.folders.readers import Readers
from staffroom_desktop.ui.parts.controls import Button
from staffroom_desktop.ui.parts.layout import Frame, Scroller, centred, column, hidden, row
from staffroom_desktop.ui.parts.problem import ProblemNote
from staffroom_desktop.ui.parts.text import Label, Name, Text
from staffroom_desktop.ui.tasks import spawn
from staffroom_desktop.ui.words import counted, legible, size, tr


class Adding(Frame):
    def __init__(self, engine: Engine, path: Path, done: Callable[[], None]) -> None:
        self._engine, self._path, self._done = engine, path, done
        self._amount = Label(tr("Looking through the folder…"), "strong")
        self._going = hidden(Listing(tr("Files to upload")))
        self._left_out_title = hidden(Label(kind="strong"))
        self._left_out = hidden(Listing(tr("Left out")))
        self._readers = hidden(Readers(engine.folders))
        self.problem = ProblemNote()
        self._start = Button(tr("Start mirroring"), self._begin, "primary")
        self._start.setEnabled(False)
        self._buttons = Frame(row(self._start, Button(tr("Cancel"), done), None))
        name = column(Name(path.name or str(path), "headline"), Text(legible(str(path)), "muted"), gap=2)
        lists = (self._amount, self._going, 4, self._left_out_title, self._left_out)
        foot = centred(Frame(column(self.problem, self._buttons)), margins=(24, 12, 24, 20))
        super().__init__(column(Scroller(name, 8, self._readers, 4, *lists, gap=8), foot, gap=0))
        spawn(self._look(), self)

    async def _look(self) -> None:
        try:
            seen = await preview(self._engine.home, self._path)
        except Trouble as trouble:
            self._amount.hide()
            self.problem.explain(trouble)
            return
        total = size(seen.total_bytes)
        going = counted(
            "{n} file will be uploaded ({size})", "{n} files will be uploaded ({size})", seen.file_count, size=total
        )
        self._amount.setText(going)
        self._going.show_paths(seen.sample, seen.file_count)
        self._going.setVisible(bool(seen.sample))
        self._left_out_title.setText(tr("{n} left out", n=f"{seen.left_out_count:,}"))
        self._left_out.show_left_out(seen.left_out, seen.left_out_count)
        for part in (self._left_out_title, self._left_out):
            part.setVisible(bool(seen.left_out))
        self._readers.show()
        self._start.setEnabled(True)

    def _begin(self) -> None:
        adding = self._engine.folders.add(self._path, list(self._readers.chosen))
        self.problem.attempt(adding, busy=self._buttons, then=lambda _: self._done())
