from typing import Annotated

from pydantic import Field, StringConstraints

from staffroom_cloud.features.files.schemas import Scope
from staffroom_cloud.kit.schemas import In, Out
from staffroom_shared.files.focus import State
from staffroom_shared.wire.focus import MAX_ITEM_CHARS


class FocusItem(Out):
    id: str
    text: str
    state: State


class Checklist(Out):
    scope: Scope
    items: list[FocusItem]
    left_out: int
    """How many more it has. Those that are done go first."""
    editable: bool
    unreadable: bool


class Checklists(Out):
    items: list[Checklist]


class NewFocusItem(In):
    scope: Scope = Scope.PERSONAL
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_ITEM_CHARS, pattern=r"^[^\x00]*$")
    ]


class FocusTick(In):
    scope: Scope = Scope.PERSONAL
    id: str = Field(max_length=200)
    text: str = Field(default="", max_length=MAX_ITEM_CHARS)
    """Tells apart items that share an id."""
    state: State
