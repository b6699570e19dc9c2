from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.queue import Handler, Job


async def _nothing(kit: Kit, job: Job) -> None:
    pass


HANDLERS: dict[str, Handler] = {"group_run_ended": _nothing}
