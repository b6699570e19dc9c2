"""A laptop's owner can get around its gate, so the server refuses the errands of tools that are set to Never."""

from typing import Any

from staffroom_shared.agent import gate
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire import access, mcp, pages, skills, web
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Level, Policy

TOOLS_OF: dict[type[Errand[Any]], tuple[str, ...]] = {
    access.TakeAccess: ("request_access",),
    mcp.DiscoverMcpServers: ("discover_resources",),
    mcp.ImportMcpServer: ("import_mcp_server",),
    pages.PublishPage: ("publish_page",),
    skills.FetchSkill: ("install_skill",),
    web.ListSecrets: ("list_secrets",),
    web.ReadPage: ("read_page",),
    web.SearchWeb: ("web_search",),
    web.SendRequest: ("http_request",),
}
"""An MCP tool is checked where it is called."""


def is_forbidden(policy: Policy, errand: Errand[Any]) -> bool:
    """Whether each tool that could have sent it is."""
    names = (_browser_tool(errand.move),) if isinstance(errand, web.Browse) else TOOLS_OF.get(type(errand), ())
    calls = [gate.Situation([BUILT_IN[name].risk], name, BUILT_IN[name].risk) for name in names]
    calls = calls or ([gate.Situation([errand.risk])] if errand.risk else [])
    return bool(calls) and all(gate.decide(policy, call).level is Level.NEVER for call in calls)


def _browser_tool(move: web.Move) -> str:
    if isinstance(move, web.Click) and move.option is not None:
        return "browser_select"
    return "browser_look" if move.kind == "screenshot" else f"browser_{move.kind}"
