"""What the gate would say to a call that has not been made."""

from dataclasses import replace

from staffroom_cloud.features.agents.profile import current_policy
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.approvals import approvers, permissions
from staffroom_cloud.features.autonomy import service
from staffroom_cloud.features.autonomy.schemas import Explanation, ToolOut, WhatIf
from staffroom_cloud.features.conversations.service import is_public
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.agent import gate
from staffroom_shared.agent.reach import origin_of
from staffroom_shared.files.paths import BadPath, clean_file_path
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.access import REQUEST_ACCESS, FindPermission, Reach
from staffroom_shared.wire.policy import Level, Policy, Risk


async def explain(db: Db, person: Person, agent: Agent, what: WhatIf) -> Explanation:
    tool = next((tool for tool in await service.tools_of(db, agent.id) if tool.name == what.tool), None)
    if tool is None:
        raise Invalid("no_such_tool", f"There is no tool named {what.tool}.")
    policy, reach = await current_policy(db, agent.id), _reach(tool, what.target)
    risks = _risks(policy, tool, reach, what)
    private = tool.risk is Risk.PLAZA and not (what.shared and is_public(agent, BASE))
    call = gate.Situation(
        risks, tool.name, tool.risk, what.guest and agent.host == HostKind.DESKTOP, what.exposed, private
    )
    personal = not (what.shared or tool.server) and gate.FOR_OWNERS.isdisjoint(risks)
    route = approvers.route_for(agent.host, own_data=personal)
    wanted = FindPermission(tool=tool.name, risks=risks, reach=reach, personal=personal)
    rule = gate.decide(
        policy, replace(call, permission_id=await permissions.find(db, agent.id, person.id, route, wanted))
    )
    asks = rule.level is Level.ASK
    return Explanation(
        rule=rule,
        others=[other for other in gate.rules_for(policy, call) if other != rule],
        route=route if asks and tool.name != REQUEST_ACCESS else None,
        needs_manager=asks and not set(risks).isdisjoint(policy.needs_manager),
    )


def _risks(policy: Policy, tool: ToolOut, reach: Reach, what: WhatIf) -> list[Risk]:
    risks = gate.risks_of(tool.risk, reach.targets if reach.kind == "path" else ())
    if not tool.server and BUILT_IN[tool.name].writes and gate.level_for(policy, [Risk.WRITE]) is Level.ASK:
        risks.insert(0, Risk.WRITE)
    sends = tool.name == "browser_type" or (what.sends and tool.risk is Risk.WEB)
    return [*risks, Risk.OUTWARD] if sends else risks


def _reach(tool: ToolOut, target: str) -> Reach:
    if tool.server or not target:
        return Reach()
    if tool.risk is Risk.MESSAGE:
        return Reach(kind="recipient", targets=(target,))
    if tool.risk in (Risk.WEB, Risk.CONNECT):
        return Reach(kind="host", targets=(origin_of(target),))
    try:
        return Reach(kind="path", targets=(clean_file_path(target),))
    except BadPath as cause:
        raise Invalid("bad_path", str(cause)) from cause
