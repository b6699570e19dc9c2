from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.pages import service
from staffroom_shared.wire.pages import Published, PublishPage


async def _publish(asker: Asker, errand: PublishPage) -> Published:
    async with asker.begin() as db:
        page_id = await service.publish(db, asker.run, errand)
    settings = asker.kit.settings
    address = (settings.public_url or settings.listening_at or "").rstrip("/")
    return Published(link=address + service.link_path(asker.kit, page_id))


HANDLERS: Handlers = {PublishPage: _publish}
