from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.models.service import CHAT_MODELS
from staffroom_cloud.features.usage.meter import primary_of
from staffroom_cloud.features.usage.tables import DailyUsage
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.models import ListModels, ModelCard, ModelChoice


async def _list_models(asker: Asker, _: ListModels) -> ModelChoice:
    async with asker.begin() as db:
        endpoints = list(await db.scalars(CHAT_MODELS))
        primary = primary_of(await db.get_one(Agent, asker.run.agent_id), endpoints)
        used = await db.get(DailyUsage, (asker.run.agent_id, now().date()))
    return ModelChoice(
        models=[ModelCard(id=endpoint.id, name=endpoint.name, room=endpoint.room) for endpoint in endpoints],
        primary_id=primary.id if primary else None,
        calls_today=used.calls if used else 0,
        tokens_today=used.tokens if used else 0,
    )


HANDLERS: Handlers = {ListModels: _list_models}
