from staffroom_cloud.kit.queue import Handler

HANDLERS: dict[str, Handler] = {}
