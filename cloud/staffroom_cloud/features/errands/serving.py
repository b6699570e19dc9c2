"""The server's end of an errand."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.kit.db import Db, Kit
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand


@dataclass(frozen=True)
class Asker:
    """A run, in the cloud or on a laptop. Nothing is open, so a handler can wait without holding a connection."""

    kit: Kit
    run: Run

    def begin(self) -> AbstractAsyncContextManager[Db]:
        return self.kit.begin(self.run.tenant_id)


Handlers = Mapping[type[Errand[Any]], Callable[[Asker, Any], Awaitable[Wire]]]
"""A handler raises `ToolError` or a `Problem`, whose text the model gets."""
