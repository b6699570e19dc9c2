from uuid import UUID

from staffroom_cloud.features.agents.tables import Agent, Pause
from staffroom_cloud.kit.db import Db


async def pause(db: Db, by: UUID | None, agent: Agent, why: Pause) -> None:
    agent.paused = why


async def resume(db: Db, by: UUID | None, agent: Agent) -> None:
    agent.paused = None
