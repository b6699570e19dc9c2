from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.queue import Handler

HANDLERS: dict[str, Handler] = {}


async def seal_forever(kit: Kit) -> None:
    pass
