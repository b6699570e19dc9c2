"""Turns that use the web, against a site on this machine."""

import json
from functools import partial
from typing import Any

from benchmarks.gauges import Row, median_ms, timed
from benchmarks.turn import Chat
from tests.kit.model import call, say
from tests.kit.site import Site, reply

TURNS = 9

_PARAGRAPH = '<p>Quarter {0} closed above plan, as <a href="/q/{0}">the report</a> shows, and costs stayed level.</p>'


def _page(kilobytes: int) -> str:
    return f"<title>Report</title><article>{''.join(map(_PARAGRAPH.format, range(kilobytes * 10)))}</article>"


async def measure(office: Any) -> list[Row]:
    chat = Chat(office.mei, await office.mei.listens(), office.analyst)
    with Site() as site:
        hits = json.dumps({"results": [{"title": "A", "url": "https://example.com/", "content": "b " * 200}] * 20})
        site.pages |= {"/search": reply(hits, "application/json"), "/30": _page(30), "/1000": _page(1000)}
        await office.manager.put("/web/search", provider="searxng", base_url=site.url)
        await office.manager.post(
            "/secrets", name="KEY", value="a-long-value", hosts=["127.0.0.1"], for_all_agents=True
        )
        cases = {
            "a search": call("web_search", query="pens"),
            "a request with a secret": call("http_request", url=site.url + "/search?key={{secret:KEY}}"),
            "reading a 30 KB page": call("read_page", url=f"{site.url}/30"),
            "reading a 1 MB page": call("read_page", url=f"{site.url}/1000"),
            "a 30 KB page in a new browser profile": call("browser_open", url=f"{site.url}/30"),
        }
        rows = []
        for label, step in cases.items():
            first, *later = [await timed(partial(_turn, office, chat, step)) for _ in range(TURNS)]
            rows += [Row(f"Turn with {label}", median_ms(later), "ms"), Row("  the first time", first * 1000, "ms")]
    return rows


async def _turn(office: Any, chat: Chat, step: Any) -> None:
    await chat.person.opens_chat(chat.employee)
    office.model.will(step, say("Done."))
    await chat.turn()
    assert len(office.model.tool_results[0]) > 2000, office.model.tool_results
