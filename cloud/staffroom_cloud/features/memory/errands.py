from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.memory.notes import Payer, embed
from staffroom_cloud.features.usage.embedding import embedder_of
from staffroom_shared.llm.model import ModelError
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.memory import Embed, Embeddings


async def _embed(asker: Asker, errand: Embed) -> Embeddings:
    async with asker.begin() as db:
        embedder = await embedder_of(db)
    if embedder is None:
        return Embeddings()
    try:
        return await embed(embedder, Payer(asker.run.agent_id, asker.run.requester_id, asker.run.id), errand.texts)
    except ModelError as cause:
        raise ToolError(str(cause)) from cause


HANDLERS: Handlers = {Embed: _embed}
