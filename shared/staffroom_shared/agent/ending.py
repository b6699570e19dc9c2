from dataclasses import dataclass

from staffroom_shared.agent.waking import WAKE_UPS, is_quiet
from staffroom_shared.wire.transcript import Cause, Notice, Outcome, Replied


@dataclass(frozen=True)
class Ending:
    """The host stores all of it together."""

    outcome: Outcome
    notice: Notice | None = None
    reply: Replied | None = None


STOPPED = Ending(Outcome.STOPPED, Notice(code="stopped", text="Stopped."))
CRASHED = Ending(
    Outcome.FAILED, Notice(code="crashed", text="Staffroom hit a fault of its own. The log has the details.")
)
NOTHING_TO_REPORT = Notice(code="nothing_to_report", routine=True, text="Nothing to report.")


def ending_of(reply: Replied, cause: Cause) -> Ending:
    """How a run ends whose last word this is."""
    if reply.cut_off:
        text = "The reply was cut off at the model's output limit."
        return Ending(Outcome.ANSWERED if reply.text else Outcome.FAILED, Notice(code="cut_off", text=text), reply)
    if cause in (*WAKE_UPS, Cause.GROUP) and is_quiet(reply.text):
        return Ending(Outcome.QUIET, NOTHING_TO_REPORT, reply)
    if not reply.text.strip():
        return Ending(Outcome.QUIET, Notice(code="quiet", text="Finished without a reply."), reply)
    return Ending(Outcome.ANSWERED, reply=reply)
