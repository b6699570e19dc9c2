from uuid import UUID

from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.kit.schemas import In, Out


class Offboarding(In):
    successor_id: UUID | None = None
    """Without one, what they hold pauses until one is named."""


class HeldAgent(Out):
    id: UUID
    name: str
    host: HostKind


class Holdings(Out):
    """What offboarding someone ends, and what it passes on."""

    credentials: int
    """Sign-ins, API tokens and their employees' keys."""
    runs: int
    agents: list[HeldAgent]
    triggers: int
    private_triggers: int
    """These pause, because their words are not a successor's to read."""
    approvals: int
    """Of other people's work."""
    reports: int
    relationships: int
    assignments: int
    """Employees that they manage as an agent_admin."""

    @property
    def needs_successor(self) -> bool:
        movable = any(agent.host != HostKind.DESKTOP for agent in self.agents)
        return movable or any((self.triggers, self.approvals, self.reports, self.relationships, self.assignments))


class HoldingsOut(Holdings):
    last_admin: bool
    can_pass_on: bool
