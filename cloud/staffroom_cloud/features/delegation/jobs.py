from staffroom_cloud.features.delegation import answering
from staffroom_cloud.features.runs.service import SETTLE_JOB
from staffroom_cloud.kit.queue import Handler

HANDLERS: dict[str, Handler] = {SETTLE_JOB: answering.settle}
