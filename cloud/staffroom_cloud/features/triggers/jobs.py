from staffroom_cloud.features.conversations.service import HEARD_JOB
from staffroom_cloud.features.triggers import events, firing, listening, records, timers
from staffroom_cloud.kit.queue import Handler

HANDLERS: dict[str, Handler] = {
    records.DUE_JOB: timers.due,
    records.EVENTS_JOB: events.deliver,
    HEARD_JOB: listening.heard,
    "trigger_run_ended": firing.run_ended,
}
