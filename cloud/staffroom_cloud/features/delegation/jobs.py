from staffroom_cloud.features.chat.erasing import EXCHANGES_JOB, TASK_JOB
from staffroom_cloud.features.delegation import answering, erasing
from staffroom_cloud.features.runs.service import SETTLE_JOB
from staffroom_cloud.kit.queue import Handler

HANDLERS: dict[str, Handler] = {
    SETTLE_JOB: answering.settle,
    EXCHANGES_JOB: erasing.erase_exchanges,
    TASK_JOB: erasing.erase_task,
}
