from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.knowledge.lookup import Reader
from staffroom_shared.wire.company import Lookup, ReadKnowledge, SearchDirectory, SearchKnowledge


def _reader(asker: Asker) -> Reader:
    return Reader(asker.kit, asker.run.tenant_id, asker.run.agent_id, asker.run.audience_id)


async def _search(asker: Asker, errand: SearchKnowledge) -> Lookup:
    return Lookup(text=await _reader(asker).search(errand.query))


async def _read(asker: Asker, errand: ReadKnowledge) -> Lookup:
    return Lookup(text=await _reader(asker).read(errand.path, errand.line))


async def _directory(asker: Asker, errand: SearchDirectory) -> Lookup:
    return Lookup(text=await _reader(asker).directory(errand.query))


HANDLERS: Handlers = {SearchKnowledge: _search, ReadKnowledge: _read, SearchDirectory: _directory}
