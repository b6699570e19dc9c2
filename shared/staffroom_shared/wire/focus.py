"""What an agent has open. The cloud keeps the schedule, so an agent with files of its own tells it this."""

from typing import Annotated, Literal

from pydantic import Field

from staffroom_shared.wire.base import Wire

MAX_ITEM_CHARS = 500
MAX_ITEMS = 2**18
"""As many as the largest `focus.md` can hold."""

ItemId = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]


class OpenItem(Wire):
    id: ItemId
    text: str = Field(default="", max_length=MAX_ITEM_CHARS, pattern=r"^[^\x00]*$")
    state: Literal["open", "doing"] = "open"


class OpenWork(Wire):
    """None stands for a file that cannot be read, which says nothing about what is in it."""

    items: list[OpenItem] | None = Field(default=[], max_length=MAX_ITEMS)
    finished: list[ItemId] = Field(default=[], max_length=MAX_ITEMS)
    checklist: bool | None = False
    """Whether `HEARTBEAT.md` lists something to do."""
