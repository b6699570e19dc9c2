"""Adding servers, as an admin and as an agent, and what becomes of their keys."""

import json
import subprocess
import sys

import pytest

from staffroom_cloud.features.mcp import pasted
from staffroom_cloud.features.mcp.keys import keys_among
from staffroom_cloud.features.mcp.schemas import PastedMcpServers
from staffroom_cloud.kit.errors import Invalid
from tests.kit.mcp_moves import add, promote, use
from tests.kit.mcp_server import ECHO, listed, text
from tests.kit.model import call, say
from tests.kit.server import environment

ENTRY = '"files": {"command": "npx", "args": ["-y", "pkg", "C:\\\\My Files", "http://a/b,]"], "env": {"PORT": 80}}'


def read(config):
    return [(s.name, s.transport, s.address, s.values) for s in pasted.read(PastedMcpServers(config=config))]


@pytest.mark.parametrize(
    "config",
    [
        f'{{"mcpServers": {{{ENTRY}}}}}',
        f'\ufeff```json\r\n{{\r\n\xa0\t"mcpServers": {{ // yours\r\n{ENTRY}, /* "more" */\r\n}},\r\n}}\r\n```',
        f'"mcpServers": {{{ENTRY}}},',
        f"{ENTRY},",
        f'{{"mcp": {{"inputs": [], "servers": {{{ENTRY}, "off": {{"command": "x", "disabled": true}}}}}}}}',
        ENTRY.replace('"', "“"),
    ],
)
def test_a_readmes_json_is_read_however_it_was_copied(config):
    assert read(config) == [("files", "stdio", "npx -y pkg 'C:\\My Files' 'http://a/b,]'", {"PORT": "80"})]


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ('{\n"a": {"url": "x"\n"b"}', "Line 3"),
        ("", "Paste 1 to 50"),
        ('{"url": "https://a.example"}', "has no name"),
        ('"a": {"args": []}', "neither a url nor a command"),
        ('"a": {"command": "x", "args": "-y"}', "a: args"),
        ('"a": {"url": "https://a.example", "headers": {"K": "Bearer ${input:pat}"}}', "in place of ${input:pat}"),
        ('"a": {"command": "x", "env": {"K": "<YOUR_TOKEN>"}}', "in place of <YOUR_TOKEN>"),
        ('{"a":' * 20_000, "nested too deeply"),
        ('"' + "\\\\" * 90_000 + "/*" * 5000, "not valid JSON"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(config, said):
    with pytest.raises(Invalid) as refusal:
        read(config)
    assert said in str(refusal.value)


async def test_a_paste_adds_all_of_its_servers_or_none(office, peer):
    servers = {"new": {"type": "http", "url": peer.url}, "old": {"type": "sse", "serverUrl": peer.sse_url}}
    broken = json.dumps({"mcpServers": servers | {"bad": {"url": "ftp://x"}}})
    assert await office.manager.status("POST", "/mcp/paste", {"config": broken}) == 422

    added = await office.manager.post("/mcp/paste", config=json.dumps({"mcpServers": servers}))

    assert [(s["name"], s["transport"], s["tool_count"]) for s in added["items"]] == [
        ("new", "http", 1),
        ("old", "sse", 1),
    ]
    assert await office.manager.status("POST", "/mcp/servers", {"name": "NEW", "address": peer.url}) == 409


async def test_keys_go_to_the_server_and_come_back_nowhere(office, new_peer):
    keys = ["entered-key-1", "query-key-2", "named-key-3"]
    told = f"Your keys are {keys}"
    peer = await new_peer(listed("tell", told), listed("fail"), key=keys[0]).start()
    peer.answers = {"tell": text(told) | {"structuredContent": {"keys": keys}}, "fail": text(told) | {"isError": True}}
    await office.manager.post("/secrets", name="CRM", value=keys[2], hosts=["127.0.0.1"])
    values = {"Authorization": f"Bearer {keys[0]}", "X-Named": "{{secret:CRM}}"}

    server = await add(office, f"{peer.url}?key={keys[1]}&also={{{{secret:CRM}}}}", values=values)

    results = [await use(office, "mcp_crm_tell"), await use(office, "mcp_crm_fail")]
    assert all("['[hidden]', '[hidden]', '[secret CRM]']" in result for result in results)
    assert (peer.requests[-1]["x-named"], peer.requests[-1]["query"]) == (keys[2], f"key={keys[1]}&also={keys[2]}")
    assert (server.first["address"], server.first["value_names"]) == (f"{peer.url}?…", list(values))
    stored = await office.sql("SELECT s::text FROM mcp_servers s WHERE tenant_id = $1", office.id)
    everywhere = repr([results, await server.now(), await server.tools(), await office.audit(), list(stored[0])])
    assert [key for key in keys if key in everywhere + office.server.output] == []


def test_keys_are_told_from_settings():
    settings = {"REGION": "europe", "TZ": "Asia/Shanghai", "WAIT": "120000", "DATA_PATH": "/srv/q3", "AUTH": "true"}
    keys = {"DB_PASSWORD": "postgres", "X-Team": "a81f3c77d2", "HOOK": "https://a.example/T01/xyz", "GH_PAT": "word"}
    command = ["server", "--api-key", "first", "--token=second", "--dir", "reports", "pg://me:th%40ird@db/sales"]

    found = keys_among([*settings.items(), *keys.items(), ("Authorization", "Bearer abcd")], command)

    assert set(found) == {*keys.values(), "abcd", "first", "second", "th@ird"}


async def test_a_password_that_is_a_common_word_breaks_no_tool(office, new_peer):
    schema = {"type": "object", "properties": {"kind": {"enum": ["postgres"]}, "rows": {"maximum": 123456}}}
    peer = await new_peer(listed("postgres_query", schema=schema)).start()
    await add(office, peer.url, values={"X-Password": "postgres", "X-Pin-Key": "123456"})

    await use(office, "mcp_crm_postgres_query", kind="postgres")

    assert peer.calls == [("postgres_query", {"kind": "postgres"})]


async def test_a_stored_key_is_kept_through_an_edit_but_never_follows_to_a_new_address(office, new_peer):
    peer, other = await new_peer(key="entered-key").start(), await new_peer().start()
    server = await add(office, f"{peer.url}?k=query-key", values={"Authorization": "Bearer entered-key"})

    kept = await office.manager.patch(
        server.path, address=f"{peer.url}?…", values={"Authorization": None, "X-Team": "sales"}
    )

    assert (kept["status"], peer.requests[-1]["x-team"], peer.requests[-1]["query"]) == (
        "working",
        "sales",
        "k=query-key",
    )
    for change in ({"address": other.url}, {"address": f"{other.url}?…", "values": {}}):
        assert (await office.manager.request("PATCH", server.path, change)).json()["code"] == "mcp_value_needed"
    assert other.requests == []
    assert (await office.manager.patch(server.path, address=other.url, values={}))["status"] == "working"


async def test_a_changed_secret_takes_effect_with_the_next_call(office, peer):
    secret = await office.manager.post("/secrets", name="CRM", value="first-key", hosts=["127.0.0.1"])
    await add(office, peer.url, values={"X-Key": "{{secret:CRM}}"})

    await office.manager.patch(f"/secrets/{secret['id']}", value="second-key")
    await use(office, "mcp_crm_echo", text="hi")
    await office.manager.delete(f"/secrets/{secret['id']}")

    assert peer.requests[-1]["x-key"] == "second-key"
    assert "No secret named CRM" in await use(office, "mcp_crm_echo", text="hi")


async def test_only_a_platform_admins_address_may_be_a_private_one(office, peer):
    """The server under test allows 127.0.0.1 by that name only."""
    private = peer.url.replace("127.0.0.1", "localhost")
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"connect": "L1"})

    assert "private address" in (await add(office, private)).first["error"]
    assert "private address" in await use(office, "import_mcp_server", url=f"{private}/other")
    assert peer.requests == []
    admin = await office.adds("Ada", role="org_admin")
    await promote(office)
    server = await add(office, private, name="Inside")
    assert server.first["status"] == "working"
    assert "private address" in (await admin.patch(server.path, address=f"{private}/admin"))["error"]


async def test_an_agent_imports_a_server_for_itself_once_a_manager_has_seen_the_address(office, peer):
    scout = await office.manager.hires("Scout", visibility="company")
    office.model.will(call("import_mcp_server", url=peer.url, name="Wiki"), say("Connected."))
    await office.mei.tells(office.analyst, "Connect to the wiki")
    summary = f"Connect to the MCP server at {peer.url}"
    assert (peer.requests, (await office.mei.pending(summary))["can_decide"]) == ([], False)

    await office.manager.approves(summary)

    assert "mcp_wiki_echo" in office.model.tool_results[-1]
    (server,) = await office.manager.items("/mcp/servers")
    assert (server["imported_by"], server["agent_ids"]) == (office.analyst.id, [office.analyst.id])
    assert (server["status"], server["unclassed_count"]) == ("working", 1)
    assert "no such tool" in await use(office, "mcp_wiki_echo", by=scout, text="hi")
    assert "Wiki" not in await use(office, "discover_resources", by=scout, query="wiki")


async def test_an_import_gets_only_the_agents_own_secrets_and_is_kept_only_if_it_works(office, peer):
    scout = await office.manager.hires("Scout")
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"connect": "L1"})
    for name, holder in (("OURS", office.analyst), ("THEIRS", scout)):
        await office.manager.post(
            "/secrets", name=name, value=f"{name}-key", hosts=["127.0.0.1"], agent_ids=[holder.id]
        )

    async def imports(url, **more):
        return await use(office, "import_mcp_server", url=url, **more)

    assert "No secret named THEIRS" in await imports(peer.url, headers={"X-Key": "{{secret:THEIRS}}"})
    assert "No secret named THEIRS" in await imports(peer.url + "?k={{secret:THEIRS}}")
    assert "Give an address" in await imports("npx some-server")
    assert peer.requests == []
    assert "HTTP 404" in await imports(f"{peer.origin}/nothing")
    assert await office.manager.items("/mcp/servers") == []
    assert "Added 127.0.0.1" in await imports(peer.url, headers={"X-Key": "{{secret:OURS}}"})
    assert peer.requests[-1]["x-key"] == "OURS-key"
    assert "You already have" in await imports(peer.url)


async def test_discovery_looks_in_the_company_and_in_the_registry_only_once_that_is_on(office, new_peer):
    def published(name, status="active", **more):
        return {
            "server": {"name": name} | more,
            "_meta": {"io.modelcontextprotocol.registry/official": {"status": status}},
        }

    peer = await new_peer(ECHO, listed("forecast", "Tomorrow's weather.")).start()
    remote = {
        "type": "streamable-http",
        "url": "https://w.example/mcp",
        "headers": [{"name": "X-Key", "isRequired": True}],
    }
    peer.published = [
        published("io.github.a/weather", description="Local."),
        published("com.b/weather-alerts", description="Storm alerts.", remotes=[remote]),
        published("com.c/weather-old", "deprecated"),
        published("com.d/weather-broken", remotes=7),
    ]
    await add(office, peer.url, for_everyone=False)
    await office.manager.put("/mcp/registry", enabled=False, url=peer.origin)
    peer.requests.clear()

    inside = await use(office, "discover_resources", query="weather")
    assert "Crm: an admin can give it to you. Tools: mcp_crm_forecast" in inside
    assert ("no admin has turned that on" in inside, peer.requests) == (True, [])

    await office.manager.put("/mcp/registry", enabled=True, url=f"{peer.origin}/v0.1/servers")
    outside = (await use(office, "discover_resources", query="an MCP server for UK Weather alerts")).splitlines()
    assert outside[-5:] == [
        "In the registry:",
        "- com.b/weather-alerts: Storm alerts.",
        "  import_mcp_server takes https://w.example/mcp with the headers X-Key",
        "- io.github.a/weather: Local.",
        "  It runs as a command, so only a platform admin can add it.",
    ]
    await peer.stop()
    assert "could not be searched" in await use(office, "discover_resources", query="weather")


def test_the_sdk_is_loaded_only_when_a_server_is_used():
    script = "import sys, staffroom_cloud.server; print({'mcp', 'mcp_types', 'jsonschema'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment(), text=True).strip() == "set()"
