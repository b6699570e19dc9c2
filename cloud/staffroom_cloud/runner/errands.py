"""Gathers each feature's errands."""

import asyncio
from dataclasses import dataclass
from typing import cast

from staffroom_cloud.features.autonomy import errands as autonomy
from staffroom_cloud.features.chat import attachments
from staffroom_cloud.features.delegation import errands as delegation
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.knowledge import errands as knowledge
from staffroom_cloud.features.mcp import errands as mcp
from staffroom_cloud.features.memory import errands as memory
from staffroom_cloud.features.pages import errands as pages
from staffroom_cloud.features.plaza import errands as plaza
from staffroom_cloud.features.skills import errands as skills
from staffroom_cloud.features.triggers import errands as triggers
from staffroom_cloud.features.usage import errands as usage
from staffroom_cloud.features.web import errands as web
from staffroom_cloud.kit.errors import Problem
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.errand import MAX_ERRAND_SECONDS, Answer, Errand

HANDLERS: Handlers = {
    errand: handler
    for feature in (
        attachments,
        mcp,
        memory,
        pages,
        skills,
        usage,
        web,
        autonomy,
        triggers,
        plaza,
        delegation,
        knowledge,
    )
    for errand, handler in feature.HANDLERS.items()
}


@dataclass(frozen=True)
class ThisCompany:
    asker: Asker

    async def ask(self, errand: Errand[Answer]) -> Answer:
        try:
            async with asyncio.timeout(MAX_ERRAND_SECONDS):
                return cast(Answer, await HANDLERS[type(errand)](self.asker, errand))
        except Problem as problem:
            raise ToolError(str(problem)) from problem
        except TimeoutError as cause:
            raise ToolError("No answer came in time, so whether this took effect is unknown.") from cause
