from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from staffroom_cloud.features.approvals.tables import Route
from staffroom_cloud.kit.schemas import In, Out, Paragraph
from staffroom_shared.wire.policy import Level, Risk, Rule

ToolName = Annotated[str, StringConstraints(pattern=r"^[a-zA-Z0-9_-]{1,64}$")]


class LevelChanges(In):
    """What is left out stays as it is, and null takes a setting away."""

    classes: dict[Risk, Level | None] = {}
    tools: dict[ToolName, Level | None] = Field(default={}, max_length=5000)


class AutonomyChange(LevelChanges):
    preset: Literal["standard", "read_only"] | None = None
    """Replaces all of the agent's own levels first."""


class RulesChange(LevelChanges):
    needs_manager: list[Risk] = Field(default=[], max_length=len(Risk))
    instructions: Paragraph | None = None
    """Null goes back to the default."""


class ToolOut(Out):
    name: str
    risk: Risk
    server: str | None
    """Set for an MCP tool."""


class RulesOut(Out):
    floor: dict[Risk, Level]
    tool_floor: dict[str, Level]
    needs_manager: list[Risk]
    instructions: str
    default_instructions: str
    tools: list[ToolOut]


class AutonomyOut(Out):
    preset: Literal["standard", "read_only"] | None
    """The one that its own levels match."""
    tool_levels: dict[str, Level]
    tool_rules: dict[str, Rule]
    """What decides for each tool that it or the company has set a level for."""
    needs_manager: list[Risk]
    instructions: str
    tools: list[ToolOut]


class WhatIf(In):
    """A call that the agent might make for whoever asks."""

    tool: ToolName
    target: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[^\x00]*$")] = ""
    """Its path, address or recipient."""
    shared: bool = False
    """It acts on what is shared, or in shared work, and not on the person's own data."""
    sends: bool = False
    """It submits something to a website, or fetches an address that the model composed after outside content."""
    exposed: bool = False
    guest: bool = False


class Explanation(Out):
    rule: Rule
    others: list[Rule]
    """The rest that apply, strictest first."""
    route: Route | None
    """Who would be asked."""
    needs_manager: bool
