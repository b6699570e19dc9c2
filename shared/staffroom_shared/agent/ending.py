from dataclasses import dataclass

from staffroom_shared.wire.transcript import Notice, Outcome


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    notice: Notice | None = None
    """What to tell the person. The host stores it together with the outcome."""


STOPPED = Ending(Outcome.STOPPED, Notice(code="stopped", text="Stopped."))
CRASHED = Ending(
    Outcome.FAILED, Notice(code="crashed", text="Staffroom hit a fault of its own. The log has the details.")
)
