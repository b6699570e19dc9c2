"""An index catches up when it is searched, for as long as the searcher can wait."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeVar

_Item = TypeVar("_Item")

RECALL_SECONDS = 0.1
SEARCH_SECONDS = 1.0

BATCH_FILES = 200
BATCH_MESSAGES = 400
_BATCH_BYTES = 1024 * 1024
_NEWEST_FILES = 10
_NEWEST_BYTES = 128 * 1024


def first_batch(items: Sequence[_Item], size: Callable[[_Item], int], *, newest: bool) -> Sequence[_Item]:
    """Never empty. A few of the newest go first, to be found at once; the rest go oldest first, so ids tell age."""
    room = _NEWEST_BYTES if newest else _BATCH_BYTES
    fitting = sum(total <= room for total in accumulate(map(size, items)))
    if newest and (fitting < len(items) or len(items) == BATCH_FILES):
        fitting = min(fitting, _NEWEST_FILES)
    return items[: max(1, fitting)]
