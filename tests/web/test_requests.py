"""http_request, and the secrets that it carries."""

import base64
import json

from tests.kit.laptop import Laptop
from tests.kit.model import call, say
from tests.kit.site import Site, moved, reply, uses

VALUE = "tok_9f/Ab+Zq=71&x"
BEARER = {"Authorization": "Bearer {{secret:CRM}}"}


async def keeps(office, name="CRM", **more):
    fields = {"value": VALUE, "hosts": ["127.0.0.1"], "agent_ids": [office.analyst.id]}
    await office.manager.post("/secrets", name=name, **fields | more)


def echo(asked):
    token = asked.headers.get("authorization", "")
    said = {"token": token, "target": asked.target, "encoded": base64.b64encode(token.encode()).decode()}
    return reply(json.dumps(said), "application/json", x_seen=token, set_cookie="session=worth-a-login")


async def test_a_secret_reaches_its_host_and_nothing_else(office, site):
    await keeps(office, description="The sales system")
    await keeps(office, "BANK", agent_ids=[], value="another-value")
    site.pages |= {"/deals": echo, "/log": lambda _: f"<p>Last seen: {site.asked[0].target}</p>"}
    request = call("http_request", url=f"{site.url}/deals?key={{{{secret:CRM}}}}&n=1", headers=BEARER)

    names, answer = await uses(office, call("list_secrets") & request)
    later = await uses(office, call("read_page", url=f"{site.url}/log"))

    assert names == "{{secret:CRM}} for 127.0.0.1. The sales system"
    assert (site.asked[0].headers["authorization"], site.asked[0].query) == (
        f"Bearer {VALUE}",
        {"key": VALUE, "n": "1"},
    )
    assert answer.startswith("200 OK\n")
    assert (answer.count("[secret CRM]"), later) == (4, "Last seen: /deals?key=[secret CRM]&n=1")
    entries = await office.sql("SELECT body FROM entries WHERE tenant_id = $1", office.id)
    everywhere = str([office.model.requests, [*map(dict, entries)], await office.audit(), office.server.output])
    assert "Ab+Zq" not in everywhere
    assert "worth-a-login" not in everywhere


async def test_a_secret_is_refused_to_other_employees_hosts_and_places(office, site, intranet):
    await keeps(office)
    await keeps(office, "INNER", hosts=["127.0.0.2"])
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"outward": "L1"})
    other = await office.manager.hires("Other")

    assert "No secret named CRM" in await uses(
        office, call("http_request", url=site.url, headers=BEARER), employee=other
    )
    for cause, arguments in {
        "No secret named CRM": {"url": intranet.url, "headers": BEARER},
        "only sent over https": {"url": intranet.url + "?k={{secret:INNER}}"},
        "only in a header or in the query": {"url": site.url, "method": "POST", "body": "{{secret:CRM}}"},
        "Leave out the Host header": {"url": site.url, "headers": BEARER | {"Host": "other.example"}},
        "a value on one line": {"url": site.url, "headers": {"X-A": "b\r\nHost: other.example"}},
    }.items():
        assert cause in await uses(office, call("http_request", **arguments))
    assert site.connections == intranet.connections == 0


async def test_a_secret_follows_a_redirect_only_within_its_origin(office, site):
    await keeps(office)
    with Site() as other:
        site.pages |= {"/a": moved("/b"), "/b": lambda asked: moved(f"{other.url}/?k={VALUE}"), "/c": moved(other.url)}
        other.pages["/"] = reply("Hello", "text/plain")

        stopped = await uses(office, call("http_request", url=f"{site.url}/a", headers={"X-Api-Key": "{{secret:CRM}}"}))
        assert [asked.headers["x-api-key"] for asked in site.asked] == [VALUE, VALUE]
        assert f"location: {other.url}/?k=[secret CRM]" in stopped
        assert other.connections == 0

        assert (await uses(office, call("http_request", url=f"{site.url}/c"))).endswith("\n\nHello")


async def test_a_request_that_sends_something_asks_first_and_shows_all_of_it(office, site):
    await keeps(office)
    site.pages["/deals"] = reply("{}", "application/json", 201)
    url = f"{site.url}/deals"
    office.model.will(call("http_request", url=url, method="POST", headers=BEARER, data={"名": 1}), say("Made."))

    await office.manager.tells(office.analyst, "Add the deal")
    approval = await office.manager.pending(f"Send POST to {url}")
    assert approval["preview"] == (
        f'POST {url}\nAuthorization: Bearer {{{{secret:CRM}}}}\nContent-Type: application/json\n\n{{"名": 1}}'
    )
    assert site.connections == 0

    await office.manager.approves(approval["summary"])
    assert [(asked.method, asked.body.decode()) for asked in site.asked] == [("POST", '{"名": 1}')]
    assert office.model.tool_results[0].startswith("201 Created")


async def test_a_get_asks_too_if_a_header_or_a_body_could_carry_data(office, site):
    await keeps(office)
    for more in ({"headers": {"X-Note": "90000"}}, {"headers": {"X-90000": "{{secret:CRM}}"}}, {"data": []}):
        await office.manager.opens_chat(office.analyst)
        office.model.will(call("http_request", url=site.url, **more))

        assert (await office.manager.tells(office.analyst, "Look"))["status"] == "waiting"
    assert site.connections == 0


async def test_a_laptop_reaches_the_web_through_the_server_and_never_holds_a_secret(office, site, tmp_path):
    assistant = await office.manager.hires("Assistant", host="desktop")
    await keeps(office, for_all_agents=True)
    await office.manager.put("/web/search", provider="searxng", base_url=site.url)
    hits = json.dumps({"results": [{"title": "Plan", "url": f"{site.url}/plan"}]})
    site.pages |= {"/search": reply(hits, "application/json"), "/plan": "<p>Ship on Friday.", "/deals": echo}
    office.model.will(
        call("web_search", query="plan"),
        call("read_page", url=f"{site.url}/plan") & call("http_request", url=f"{site.url}/deals", headers=BEARER),
        call("browser_open", url=f"{site.url}/plan") & call("browser_look", screenshot=True),
        say("Friday."),
    )

    async with Laptop(tmp_path, assistant.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        await laptop.start()
        run = await office.manager.tells(assistant, f"When do we ship? Check {site.url}/deals too.")

    found, page, answer, outline, picture = office.model.tool_results
    assert (run["status"], found, page) == ("answered", f"Plan\n{site.url}/plan", "Ship on Friday.")
    assert '"token": "Bearer [secret CRM]"' in answer
    assert outline.endswith("Ship on Friday.")
    assert picture.startswith("A screenshot of")
    assert not [file for file in tmp_path.rglob("*") if file.is_file() and b"Ab+Zq" in file.read_bytes()]
