from dataclasses import dataclass

from staffroom_shared.wire.transcript import Notice, Outcome, Replied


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
