from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field

from staffroom_cloud.features.agents.tables import HostKind, Pause, Visibility
from staffroom_cloud.features.limits.company import Dollars, Tokens
from staffroom_cloud.kit.schemas import In, Name, Out, Paragraph, TimeZone
from staffroom_shared.wire.policy import Level, Risk


class NewAgent(In):
    name: Name
    job: Paragraph = ""
    host: HostKind = HostKind.CLOUD
    visibility: Visibility = Visibility.PRIVATE
    department_ids: list[UUID] = Field(default=[], max_length=200)
    owner_id: UUID | None = None
    model_id: UUID | None = None


class AgentChange(In):
    """What is left out stays as it is."""

    name: Name = ""
    job: Paragraph = ""
    visibility: Visibility = Visibility.PRIVATE
    department_ids: list[UUID] = Field(default=[], max_length=200)
    timezone: TimeZone = "UTC"
    owner_id: UUID = UUID(int=0)
    """Only an admin hands an employee over, and never a laptop's."""
    admin_ids: list[UUID] = Field(default=[], max_length=100)
    model_id: UUID | None = None
    fallback_model_id: UUID | None = None
    background_model_id: UUID | None = None
    daily_rollover: bool = False
    """Whether a direct chat starts afresh with its first message after 04:00, the sender's time."""
    idle_rollover_minutes: Annotated[int, Field(ge=1, le=10**6)] | None = None
    autonomy: dict[Risk, Level] = {}
    tool_autonomy: dict[Annotated[str, Field(pattern=r"^[a-zA-Z0-9_-]{1,64}$")], Level] = Field(
        default={}, max_length=5000
    )
    max_tool_rounds: int = Field(default=50, ge=1, le=1000)
    max_llm_calls_per_day: int = Field(default=1000, ge=0, le=10**9)
    max_tokens_per_day: Tokens | None = None
    max_tokens_per_month: Tokens | None = None
    max_cost_per_day: Dollars | None = None
    max_cost_per_month: Dollars | None = None


class DeviceOut(Out):
    has_key: bool
    online: bool
    last_seen: datetime | None
    hostname: str | None
    version: str | None


class AgentOut(Out):
    id: UUID
    name: str
    job: str
    host: HostKind
    visibility: Visibility
    owner_id: UUID
    owner_name: str
    department_ids: list[UUID]
    timezone: str
    paused: Pause | None
    admin_ids: list[UUID]
    can_manage: bool
    workspace_volume_id: UUID
    model_id: UUID | None
    fallback_model_id: UUID | None
    background_model_id: UUID | None
    daily_rollover: bool
    idle_rollover_minutes: int | None
    autonomy: dict[Risk, Level]
    levels: dict[Risk, Level]
    """What the gate applies, after defaults and the company's floor."""
    max_tool_rounds: int
    max_llm_calls_per_day: int
    max_tokens_per_day: int | None
    max_tokens_per_month: int | None
    max_cost_per_day: float | None
    max_cost_per_month: float | None
    device: DeviceOut | None
    created_at: datetime


class AgentWithKey(AgentOut):
    api_key: str | None
    """Given once. A cloud agent has none."""
    pairing_link: str | None
    """The server's address and the key in one string, to paste into the desktop app."""
