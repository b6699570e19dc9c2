"""Searching and reading the web, and calling other services."""

import json
from typing import Any

from pydantic import ValidationError

from staffroom_shared.tools import browser
from staffroom_shared.tools.context import SlowContext, ToolError
from staffroom_shared.tools.declare import Tool, WebAddress, tool
from staffroom_shared.wire import web
from staffroom_shared.wire.policy import Risk


@tool(risk=Risk.WEB, summary="Search the web for {query}", outside=True)
async def web_search(ctx: SlowContext, query: web.Query) -> str:
    """Search the web. read_page(url) opens a result."""
    hits = await ctx.company.ask(web.SearchWeb(query=query))
    return "\n\n".join(f"{hit.title}\n{hit.url}\n{hit.snippet}".strip() for hit in hits.items) or "Nothing was found."


@tool(risk=Risk.WEB, summary="Read {url}", outside=True)
async def read_page(ctx: SlowContext, url: WebAddress, part: web.Part = 1, whole: bool = False) -> str:
    """Fetch a web page, WeChat article, PDF or Office file by its URL, as text. `whole` keeps menus and link lists."""
    return (await ctx.company.ask(web.ReadPage(url=url, part=part, whole=whole))).text


def _request_risks(call: Any) -> list[Risk]:
    return [] if web.only_reads(call.method, call.headers, call.body) and call.data is None else [Risk.OUTWARD]


def _request(url: str, method: web.Method, headers: dict[str, str], body: str, data: object) -> web.SendRequest:
    if data is not None:
        if body:
            raise ToolError("Nothing was sent. Give either `body` or `data`.")
        body = json.dumps(data, ensure_ascii=False)
        if "content-type" not in map(str.lower, headers):
            headers = headers | {"Content-Type": "application/json"}
    try:
        return web.SendRequest(method=method, url=url, headers=headers, body=body)
    except ValidationError as cause:
        raise ToolError(f"Nothing was sent. {cause.errors()[0]['msg']}.") from cause


async def _show_request(ctx: SlowContext, **call: Any) -> str:
    return (await ctx.company.ask(_request(**call).model_copy(update={"rehearsal": True}))).text


@tool(risk=Risk.WEB, summary="Send {method} to {url}", preview=_show_request, more_risks=_request_risks, outside=True)
async def http_request(
    ctx: SlowContext,
    url: WebAddress,
    method: web.Method = "GET",
    headers: web.Headers = {},  # noqa: B006 (pydantic copies it)
    body: web.Body = "",
    data: dict[str, Any] | list[Any] | None = None,
) -> str:
    """Call an HTTP API or webhook. `data` is sent as JSON, `body` as it is.

    For a key or token, write {{secret:NAME}} in a header or the query; list_secrets has the names.
    """
    return (await ctx.company.ask(_request(url, method, headers, body, data))).text


@tool(risk=Risk.READ, summary="List the secrets that it may use")
async def list_secrets(ctx: SlowContext) -> str:
    """The names of the API keys and tokens that you may use in http_request, and the hosts that each may go to."""
    return (await ctx.company.ask(web.ListSecrets())).text


TOOLS: tuple[Tool, ...] = (web_search, read_page, http_request, list_secrets, *browser.TOOLS)
