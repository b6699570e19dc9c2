"""Setting levels, for one agent and for the whole company."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.agents.rules import DEFAULT_INSTRUCTIONS, CompanyRules
from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.agents.tables import Agent, inbox_topic
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.autonomy.schemas import AutonomyChange, LevelChanges, RulesChange, ToolOut
from staffroom_cloud.features.identity.tables import Person, Tenant, rules_topic
from staffroom_cloud.features.mcp.tables import USABLE, ListedTool, Server, given_to
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.policy import Level, Risk

_CHANGE_NOTHING = (Risk.READ, Risk.CODE, Risk.WEB, Risk.DELEGATE)

PRESETS: dict[str, dict[Risk, Level]] = {
    "standard": {},
    "read_only": {risk: Level.NEVER for risk in Risk if risk not in _CHANGE_NOTHING},
}


async def tools_of(db: Db, agent_id: UUID | None) -> list[ToolOut]:
    """Without an agent, all of the company's."""
    query = select(ListedTool.name, ListedTool.risk, Server.name).join(Server).where(USABLE).order_by(ListedTool.name)
    connected = await db.execute(query.where(given_to(agent_id)) if agent_id else query)
    ours = [(name, BUILT_IN[name].risk, None) for name in sorted(BUILT_IN)]
    return [ToolOut(name=name, risk=risk, server=server) for name, risk, server in (*ours, *connected)]


def preset_of(agent: Agent) -> str | None:
    matches = (name for name, levels in PRESETS.items() if agent.autonomy == levels and not agent.tool_autonomy)
    return next(matches, None)


async def change_agent(db: Db, person: Person, agent: Agent, change: AutonomyChange) -> None:
    await _check_tools(db, agent.id, change)
    await db.refresh(agent, ["autonomy", "tool_autonomy"], with_for_update={"key_share": True})
    classes, tools = (PRESETS[change.preset], {}) if change.preset else (agent.autonomy, agent.tool_autonomy)
    agent.autonomy, agent.tool_autonomy = _merged(classes, change.classes), _merged(tools, change.tools)
    facts = change.model_dump(mode="json", exclude_unset=True)
    await audit.record(db, person.id, "agent.changed", agent.id, fields=["autonomy"], **facts)
    db.announce(inbox_topic(agent.id))
    db.announce(db.tenant_id, AGENTS_CHANGED)


async def change_company(db: Db, admin: Person, change: RulesChange) -> None:
    await _check_tools(db, None, change)
    tenant = await db.get_one(Tenant, db.tenant_id, with_for_update={"key_share": True}, populate_existing=True)
    rules = CompanyRules.of(tenant)
    rules.tool_floor = _merged(rules.tool_floor, change.tools)
    if "needs_manager" in change.model_fields_set:
        rules.needs_manager = sorted(set(change.needs_manager))
    if "instructions" in change.model_fields_set:
        text = change.instructions and change.instructions.replace("\r\n", "\n")
        rules.instructions = None if text == DEFAULT_INSTRUCTIONS else text
    tenant.floor, tenant.rules = _merged(tenant.floor, change.classes), rules.model_dump(mode="json")
    facts = change.model_dump(mode="json", exclude_unset=True, exclude={"instructions"})
    await audit.record(db, admin.id, "rules.changed", db.tenant_id, fields=[*sorted(change.model_fields_set)], **facts)
    db.announce(rules_topic(db.tenant_id))
    db.announce(db.tenant_id, AGENTS_CHANGED)


def _merged(levels: Mapping[Any, Level], changes: Mapping[Any, Level | None]) -> dict[str, Level]:
    return {str(name): level for name, level in {**levels, **changes}.items() if level}


async def _check_tools(db: Db, agent_id: UUID | None, change: LevelChanges) -> None:
    """A misspelt name would forbid nothing."""
    named = {name for name, level in change.tools.items() if level} - BUILT_IN.keys()
    if unknown := named and named - {tool.name for tool in await tools_of(db, agent_id)}:
        raise Invalid("no_such_tool", f"There is no tool named {min(unknown)}.")
