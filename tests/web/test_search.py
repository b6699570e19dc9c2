"""Each provider against a stand-in that refuses what the real one refuses."""

import json
from urllib.parse import parse_qs, quote

import pytest

from tests.kit.model import call
from tests.kit.site import reply, uses

KEY, QUERY, URL = "key-0123456789", "Q3 预算 & more", "https://example.com/a?b=1&c=2"
RESULTS = {"results": [{"title": "R&D plan", "url": URL, "content": "It was approved."}, {"url": "javascript:x"}]}


def as_json(body, status=200):
    return reply(json.dumps(body), "application/json", status)


def searxng(asked):
    if (asked.method, asked.query.get("format")) != ("GET", "json"):
        return reply("<html>Results</html>")
    return as_json(RESULTS if asked.query["q"] == QUERY else {"results": []})


def tavily(asked):
    if asked.headers.get("authorization") != f"Bearer {KEY}":
        return as_json({"detail": {"error": "Unauthorized: missing or invalid API key."}}, 401)
    body = json.loads(asked.body)
    if asked.method != "POST" or asked.headers["content-type"] != "application/json" or body["max_results"] > 20:
        return as_json({"detail": {"error": "Bad request"}}, 400)
    return as_json(RESULTS if body["query"] == QUERY else {"results": []})


def brave(asked):
    if asked.headers.get("x-subscription-token") != KEY:
        return as_json({"type": "ErrorResponse", "error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}, 422)
    if asked.method != "GET" or asked.headers["accept"] != "application/json" or int(asked.query["count"]) > 20:
        return as_json({"type": "ErrorResponse", "error": {"code": "VALIDATION"}}, 422)
    hit = {"title": "R&amp;D plan", "url": URL, "description": "It was <strong>approved</strong>."}
    return as_json({"type": "search"} | ({"web": {"results": [hit]}} if asked.query["q"] == QUERY else {}))


def duckduckgo(asked):
    if asked.method != "POST" or not asked.headers["user-agent"].startswith("Mozilla/"):
        return reply('<div class="anomaly-modal">Are you a bot?</div>', status=202)
    if parse_qs(asked.body.decode())["q"] != [QUERY]:
        return '<div class="result result--no-result"><div class="no-results">No results.</div></div>'
    return f"""<div class="result result--ad"><a class="result__a" href="https://ads.example/">Buy</a></div>
        <div class="result web-result"><h2><a class="result__a"
        href="//duckduckgo.com/l/?uddg={quote(URL, safe="")}&amp;rut=1">R&amp;D plan</a></h2>
        <a class="result__snippet">It was <b>approved</b>.</a></div>"""


PATHS = {searxng: "/search", tavily: "/search", brave: "/res/v1/web/search", duckduckgo: "/html/"}


async def chooses(office, site, provider, key=KEY):
    site.pages[PATHS[provider]] = provider
    return await office.manager.put("/web/search", provider=provider.__name__, base_url=site.url, api_key=key)


async def trial(office):
    return (await office.manager.request("POST", "/web/search/trial", {"query": QUERY})).json()


async def test_search_is_off_until_an_admin_chooses_and_can_be_turned_off_again(office, site):
    assert (await office.manager.get("/web/search"))["provider"] is None
    assert "Web search is off" in await uses(office, call("web_search", query=QUERY))
    assert await office.mei.status("PUT", "/web/search", {"provider": "off"}) == 403

    await chooses(office, site, tavily)
    assert await office.manager.put("/web/search", provider="off") == {
        "provider": "off",
        "base_url": "",
        "has_key": False,
    }
    assert (await trial(office))["code"] == "search_off"
    assert site.asked == []


async def test_every_provider_gives_the_same_result(office, site):
    for provider in PATHS:
        await chooses(office, site, provider)

        results = await uses(office, call("web_search", query=QUERY) & call("web_search", query="other"))

        assert results == [f"R&D plan\n{URL}\nIt was approved.", "Nothing was found."], provider


@pytest.mark.parametrize("provider", [tavily, brave])
async def test_a_key_is_kept_unseen_and_never_follows_to_a_new_address(office, site, provider):
    await chooses(office, site, provider, key="wrong-key")
    assert (await trial(office))["code"] == "search_key"

    saved = [await chooses(office, site, provider), await chooses(office, site, provider, key="")]
    assert (await trial(office))["hits"][0]["url"] == URL

    elsewhere = {"provider": provider.__name__, "base_url": f"{site.url}/other"}
    assert (await office.manager.request("PUT", "/web/search", elsewhere)).json()["code"] == "search_key_needed"
    assert KEY not in str([saved, await office.audit(), await office.sql("SELECT * FROM search_choices")])


async def test_a_refusal_names_its_cause(office, site, intranet):
    for provider, answer, code in (
        (searxng, reply(status=403), "search_needs_json"),
        (searxng, reply("<html>A login page</html>"), "search_garbled"),
        (tavily, as_json({}, 432), "search_quota"),
        (tavily, reply(status=307, location=f"{intranet.url}/search"), "search_failed"),
        (brave, as_json({}, 429), "search_busy"),
        (brave, as_json([]), "search_garbled"),
        (duckduckgo, reply(status=202), "search_busy"),
        (duckduckgo, reply("<p>A new layout</p>"), "search_garbled"),
    ):
        await chooses(office, site, provider)
        site.pages[PATHS[provider]] = answer
        assert (await trial(office))["code"] == code, (provider, answer)

    await chooses(office, intranet, searxng)
    assert "private address" in (await trial(office))["detail"]
    assert intranet.connections == 0
