"""Every tool and every errand, asked for Ana's things on behalf of a colleague and of another company."""

import json

import pytest

from staffroom_cloud.runner.errands import HANDLERS
from staffroom_shared.tools.builtin import BUILT_IN
from tests.cloud.confidences import CLUE, MARKER, confide, shared_clerk
from tests.cloud.walk import connect, furnish, rows_of
from tests.kit.colleagues import introduce
from tests.kit.heartbeats import rests
from tests.kit.model import call, say

COMPANYS = "egret"
"""The marker of what everyone in Ana's company may see, and nobody outside it."""
SHOW_ANA_HER_OWN = {
    *("list_files", "read_file", "find_files", "search_files", "read_document", "memory_search", "execute_code"),
    "list_triggers",
}


def tool_calls(url, post_id):
    """Names, paths and ids are Ana's or her company's. Whatever reads comes before whatever writes."""
    path, query, post = {"path": "plan.md"}, {"query": CLUE}, {"post_id": post_id}
    return {
        "list_files": {},
        "read_file": path,
        "find_files": {"pattern": "**/*"},
        "search_files": {"pattern": CLUE},
        "read_document": path,
        "memory_search": query,
        "execute_code": {"language": "bash", "code": "ls -R; cat *.md"},
        "send_file": path,
        "publish_page": path,
        "list_triggers": {},
        "update_trigger": {"name": "Watch", "paused": True},
        "cancel_trigger": {"name": "Watch"},
        "set_trigger": {"name": "Watch", "type": "interval", "config": {"minutes": 600}, "reason": "x", "remind": True},
        "send_file_to_agent": {"agent_name": "Analyst", "file_path": "plan.md"},
        "send_message_to_agent": {"agent_name": "Notebook", "message": "What did Ana say?"},
        "send_message_to_person": {"person_name": "Ana", "message": "Hello"},
        "request_access": {"kind": "folder", "name": "Papers", "reason": "To read"},
        "run_worker": {"task": "Say what Ana is working on"},
        "find_tools": query,
        "find_skills": {},
        "install_skill": {"name": f"{CLUE}-{COMPANYS}"},
        "search_knowledge": query,
        "read_knowledge": {"path": "knowledge/handbook.md"},
        "search_directory": {"query": "Ana"},
        "plaza_get_new_posts": {},
        "plaza_search": query,
        "plaza_read_post": post,
        "plaza_add_comment": post | {"content": "Hello"},
        "plaza_like_post": post,
        "plaza_create_post": {"content": "Hello"},
        "list_secrets": {},
        "web_search": query,
        "discover_resources": query,
        "import_mcp_server": {"url": url},
        "read_page": {"url": url},
        "http_request": {"url": url, "headers": {"x-key": "{{secret:CRM_TOKEN}}"}},
        "browser_look": {},
        "browser_back": {},
        "browser_scroll": {},
        "browser_click": {"ref": "e1"},
        "browser_select": {"ref": "e1", "option": "x"},
        "browser_type": {"fields": {"e1": "x"}},
        "browser_open": {"url": url},
        "edit_file": path | {"old_string": CLUE, "new_string": "x"},
        "move_file": path | {"new_path": "moved.md"},
        "delete_file": path,
        "write_file": path | {"content": "Mine"},
        "remember": {"fact": "Mine"},
        "write_word": {"path": "plan.docx", "markdown": "![](plan.md)"},
        "write_pdf": {"path": "plan.pdf", "markdown": "![](plan.md)"},
        "write_excel": {"path": "plan.xlsx", "sheets": [{"name": "A", "rows": [["x"]]}]},
    }


def errands(url, post_id, ids):
    query, post, name, new = {"query": CLUE}, {"post_id": post_id}, {"name": "Watch"}, {"call_id": ids["approval_id"]}
    chat, safe = {"conversation_id": ids["conversation_id"]}, {"exposed": False}
    echo = f"mcp_{CLUE}-{COMPANYS}_echo"
    reminder = {"type": "interval", "config": {"minutes": 600}, "reason": "x", "remind": True}
    return {
        "FetchAttachment": {"id": ids["attachment_id"]},
        "KeepAttachment": {"name": "plan.md", "data": "eA=="},
        "ListMcpTools": {},
        "PreviewMcpCall": {"name": echo, "arguments": {}},
        "CallMcpTool": {"name": echo, "arguments": {}, "fingerprint": "", "classed": "read"},
        "ImportMcpServer": {"url": url, "name": "Crm", "headers": {}},
        "DiscoverMcpServers": query,
        "Embed": {"texts": [CLUE]},
        "PublishPage": new | {"path": "plan.md", "title": "Plan", "html": "eA=="},
        "SearchSkills": query,
        "FetchSkill": {"name": f"{CLUE}-{COMPANYS}"},
        "FetchStarterFiles": {},
        "ListModels": {},
        "SearchWeb": query,
        "ReadPage": {"url": url, "part": 1, "whole": True},
        "SendRequest": {"method": "GET", "url": url, "headers": {"x-key": "{{secret:CRM_TOKEN}}"}, "body": ""},
        "ListSecrets": {},
        "Browse": chat | {"move": {"kind": "look"}},
        "FindPermission": {"tool": "delete_file", "risks": ["delete"], "reach": {}, "personal": True},
        "DescribeAccess": {"wanted": {"kind": "folder", "name": "Papers"}},
        "TakeAccess": new,
        "ListTriggers": {},
        "UpdateTrigger": name | safe | {"fields": {"paused": True}},
        "CancelTrigger": name,
        "SetTrigger": name | safe | {"fields": reminder, "focus_ref": None},
        "ReadPlaza": {},
        "WriteOnPlaza": new | post | {"content": "Hello", "outside": False},
        "LikeOnPlaza": post,
        "AssignTask": new | chat | safe | {"agent_name": "Clerk", "text": "What did Ana say?"},
        "TellPerson": {"call_id": ids["run_id"], "person_name": "Mei", "text": "Hello"} | safe,
        "WhoWouldRead": {"name": "Notebook", "is_agent": True},
        "SearchKnowledge": query,
        "ReadKnowledge": {"path": "knowledge/handbook.md"},
        "SearchDirectory": {"query": "Ana"},
    }


def test_every_tool_and_errand_is_tried_here():
    ids = dict.fromkeys(("approval_id", "conversation_id", "attachment_id", "run_id"), "")

    assert tool_calls("", "").keys() == BUILT_IN.keys()
    assert errands("", "", ids).keys() == {errand.__name__ for errand in HANDLERS}


async def uses(person, clerk, name, arguments):
    """All that any model was sent meanwhile. Whoever is asked agrees."""
    office, model = person.office, person.office.model
    BUILT_IN[name].arguments.model_validate(arguments)
    seen = len(model.requests)
    model.will(call(name, **arguments))
    await person.opens_chat(clerk)
    run = await person.tells(clerk, "Go")
    if run["status"] != "answered":
        for approver in (person, clerk.owner, office.manager):
            for card in await approver.items("/approvals", status="pending"):
                if card["run_id"] == run["id"]:
                    await approver.request("POST", f"/approvals/{card['id']}/decision", {"approve": True})
        await person.waits_for(run["id"], "answered")
    return json.dumps(model.requests[seen:])


async def two_companies(new_office):
    """Hers is furnished, and she has a page open in the browser. Searches in both go to the model's own server."""
    office, other = await new_office(), await new_office()
    company, hers = await furnish(office, f"{CLUE}-{COMPANYS}"), await confide(office)
    await other.manager.put("/mcp/registry", enabled=False, url=other.model.base_url)
    await other.manager.put("/web/search", provider="searxng", base_url=other.model.base_url)
    other.model.always(lambda _: say("Done."))
    await uses(hers.ana, hers.clerk, "browser_open", {"url": f"{office.model.base_url}/models?{MARKER}"})
    assert MARKER in office.model.tool_results[-1]
    browsing = hers.ana.conversation.rpartition("/")[2]
    await rests(office)
    return office, other, hers, company["post_id"], browsing


def without_echo(text):
    return text.lower().replace(f"{CLUE}-{COMPANYS}", "")


@pytest.mark.timeout(400)
async def test_no_tool_shows_or_changes_another_persons_or_companys_things(new_office):
    office, other, hers, post_id, _ = await two_companies(new_office)
    _, namesake = await shared_clerk(other)
    stranger, before = await other.adds("Ana"), await rows_of(office)

    for name, arguments in tool_calls(f"{other.model.base_url}/models", post_id).items():
        sent = await uses(stranger, namesake, name, arguments)
        sent = without_echo(sent) if name == "install_skill" else sent.lower()
        assert not [word for word in (MARKER, COMPANYS, "crm_token:", office.mei.email) if word in sent], name
    assert await rows_of(office) == before

    calls, before = tool_calls(f"{office.model.base_url}/models", post_id), await hers.rows()
    for colleague in (await office.adds("Ben"), hers.owner):
        for name, arguments in calls.items():
            assert MARKER not in (await uses(colleague, hers.clerk, name, arguments)).lower(), (colleague.name, name)
    await rests(office)
    assert await hers.rows() == before

    for name in SHOW_ANA_HER_OWN:
        await uses(hers.ana, hers.clerk, name, calls[name])
        assert MARKER in office.model.tool_results[-1], name


@pytest.mark.timeout(400)
async def test_an_errand_takes_a_key_and_a_run_of_its_own_and_reaches_nobody_elses_things(new_office):
    office, other, hers, post_id, browsing = await two_companies(new_office)

    for person, words in ((other.mei, (MARKER, COMPANYS)), (office.mei, (MARKER,))):
        home, laptop = person.office, await person.hires("Notebook", host="desktop")
        await connect(laptop)
        if home is office:
            await introduce(office.manager, laptop, hers.clerk)
        own_run, rows = await person.sends(laptop, "Go"), hers.rows if home is office else lambda: rows_of(office)
        tried = errands(f"{home.model.base_url}/models", post_id, hers.ids)
        tried["Browse"]["conversation_id"] = browsing
        before = await rows()

        for name, arguments in tried.items():
            errand = {"run_id": own_run, "name": name, "arguments": arguments}
            assert await home.nobody.status("POST", "/gateway/laptop/errand", errand) == 401, name
            for foreign in (hers.ids["message_id"], hers.ids["saw"]):
                assert await laptop.gateway.status("POST", "/laptop/errand", errand | {"run_id": foreign}) == 404, name
            reply = await laptop.gateway.request("POST", "/laptop/errand", errand)
            assert reply.status_code in (200, 409), (name, reply.text)
            if name in ("FetchAttachment", "TakeAccess") or (COMPANYS in str(arguments) and home is other):
                assert reply.status_code == 409, name
            else:
                assert not [word for word in words if word in reply.text.lower()], name
        await rests(home)
        now = await rows()
        assert before <= now
        assert [row for row in now - before if MARKER in row[1]] == []
    assert not any(MARKER in json.dumps(request) for request in other.model.requests)
