from staffroom_cloud.features.errands.serving import Handlers

HANDLERS: Handlers = {}
