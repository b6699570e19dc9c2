"""A laptop's owner can get around its gate, so the server refuses the errands of tools that are set to Never."""

from typing import Any

from staffroom_shared.agent import gate
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire import access, colleagues, company, mcp, pages, plaza, skills, triggers, web
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Level, Policy

TOOLS_OF: dict[type[Errand[Any]], tuple[str, ...]] = {
    access.TakeAccess: ("request_access",),
    colleagues.TellPerson: ("send_message_to_person",),
    company.ReadKnowledge: ("read_knowledge",),
    company.SearchDirectory: ("search_directory",),
    company.SearchKnowledge: ("search_knowledge",),
    mcp.DiscoverMcpServers: ("discover_resources",),
    mcp.ImportMcpServer: ("import_mcp_server",),
    pages.PublishPage: ("publish_page",),
    plaza.LikeOnPlaza: ("plaza_like_post",),
    plaza.ReadPlaza: ("plaza_get_new_posts", "plaza_search", "plaza_read_post"),
    skills.FetchSkill: ("install_skill",),
    skills.SearchSkills: ("find_skills",),
    triggers.CancelTrigger: ("cancel_trigger",),
    triggers.ListTriggers: ("list_triggers",),
    triggers.SetTrigger: ("set_trigger",),
    triggers.UpdateTrigger: ("update_trigger",),
    web.ListSecrets: ("list_secrets",),
    web.ReadPage: ("read_page",),
    web.SearchWeb: ("web_search",),
    web.SendRequest: ("http_request",),
}
"""An MCP tool is checked where it is called."""


def is_forbidden(policy: Policy, errand: Errand[Any]) -> bool:
    """Whether each tool that could have sent it is."""
    calls = [gate.Situation([BUILT_IN[name].risk], name, BUILT_IN[name].risk) for name in tools_behind(errand)]
    calls = calls or ([gate.Situation([errand.risk])] if errand.risk else [])
    return bool(calls) and all(gate.decide(policy, call).level is Level.NEVER for call in calls)


def tools_behind(errand: Errand[Any]) -> tuple[str, ...]:
    match errand:
        case web.Browse(move=move):
            return (_browser_tool(move),)
        case colleagues.AssignTask(file=file):
            return ("send_file_to_agent" if file else "send_message_to_agent",)
        case plaza.WriteOnPlaza(post_id=post_id):
            return ("plaza_add_comment" if post_id else "plaza_create_post",)
    return TOOLS_OF.get(type(errand), ())


def _browser_tool(move: web.Move) -> str:
    if isinstance(move, web.Click) and move.option is not None:
        return "browser_select"
    return "browser_look" if move.kind == "screenshot" else f"browser_{move.kind}"
