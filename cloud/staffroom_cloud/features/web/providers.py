"""What each search provider is asked, and how its answer is read."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlencode, urlsplit

import httpx2

from staffroom_cloud.features.web.fetching import request_for

MAX_HITS = 8

Found = Iterator[tuple[str, str, str]]
"""Titles, addresses and snippets."""


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str | None
    needs_key: bool
    ask: Callable[[str, str, str], httpx2.Request]
    """Takes the address, the key and the query."""
    read: Callable[[bytes], Found]
    refusals: dict[int, str] = field(default_factory=dict)
    """An error code for each status that means something of its own here."""


def _ask_searxng(base_url: str, _: str, query: str) -> httpx2.Request:
    return request_for("GET", httpx2.URL(f"{base_url}/search", params={"q": query, "format": "json"}))


def _ask_tavily(base_url: str, key: str, query: str) -> httpx2.Request:
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    body = json.dumps({"query": query, "max_results": MAX_HITS})
    return request_for("POST", httpx2.URL(f"{base_url}/search"), headers, body.encode())


def _ask_brave(base_url: str, key: str, query: str) -> httpx2.Request:
    url = httpx2.URL(f"{base_url}/res/v1/web/search", params={"q": query, "count": MAX_HITS})
    return request_for("GET", url, {"X-Subscription-Token": key, "Accept": "application/json"})


def _ask_duckduckgo(base_url: str, _: str, query: str) -> httpx2.Request:
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Referer": f"{base_url}/"}
    return request_for("POST", httpx2.URL(f"{base_url}/html/"), headers, urlencode({"q": query, "b": ""}).encode())


def _read_results(data: bytes) -> Found:
    for result in json.loads(data)["results"]:
        yield result.get("title") or "", result.get("url") or "", result.get("content") or ""


def _read_brave(data: bytes) -> Found:
    from staffroom_cloud.features.web.markup import parse, words_of

    answer = json.loads(data)
    if answer["type"] != "search":
        raise ValueError
    for result in answer.get("web", {}).get("results", ()):
        yield words_of(parse(result["title"])), result["url"], words_of(parse(result.get("description") or ""))


def _read_duckduckgo(data: bytes) -> Found:
    from staffroom_cloud.features.web.markup import parse, words_of

    page = parse(data.decode(errors="replace"))
    if not page.find_class("result") and not page.find_class("no-results"):
        raise ValueError
    for result in page.find_class("result"):
        if "result--ad" not in result.classes and (links := result.find_class("result__a")):
            href = links[0].get("href", "")
            url = parse_qs(urlsplit(href).query).get("uddg", [href])[0]
            yield words_of(links[0]), url, " ".join(map(words_of, result.find_class("result__snippet")))


PROVIDERS = {
    "searxng": Provider("SearXNG", None, False, _ask_searxng, _read_results, {403: "search_needs_json"}),
    "tavily": Provider(
        "Tavily",
        "https://api.tavily.com",
        True,
        _ask_tavily,
        _read_results,
        {401: "search_key", 403: "search_key", 432: "search_quota", 433: "search_quota"},
    ),
    "brave": Provider(
        "Brave",
        "https://api.search.brave.com",
        True,
        _ask_brave,
        _read_brave,
        {401: "search_key", 402: "search_quota", 403: "search_key"},
    ),
    "duckduckgo": Provider(
        "DuckDuckGo",
        "https://html.duckduckgo.com",
        False,
        _ask_duckduckgo,
        _read_duckduckgo,
        {202: "search_busy", 403: "search_busy"},
    ),
}
