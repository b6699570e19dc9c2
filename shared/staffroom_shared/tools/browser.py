"""A real browser on the server, with one profile for each conversation."""

import base64
from functools import partial
from typing import Any

from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import WebAddress, tool
from staffroom_shared.wire import web
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.transcript import Image

_browsing = partial(tool, risk=Risk.WEB, outside=True, alone=True)


async def _make(ctx: SlowContext, move: web.Move, *, rehearsal: bool = False) -> str:
    view = await ctx.company.ask(web.Browse(conversation_id=ctx.conversation_id, move=move, rehearsal=rehearsal))
    if view.jpeg:
        ctx.images.append(Image(media_type="image/jpeg", data=base64.b64encode(view.jpeg).decode()))
    return view.text


async def _show_click(ctx: SlowContext, **click: Any) -> str:
    return await _make(ctx, web.Click(**click), rehearsal=True)


async def _show_typing(ctx: SlowContext, **typing: Any) -> str:
    return await _make(ctx, web.Type(**typing), rehearsal=True)


def _if_submitting(call: Any) -> list[Risk]:
    return [Risk.OUTWARD] if call.submit else []


@_browsing(summary="Open {url} in the browser")
async def browser_open(ctx: SlowContext, url: WebAddress) -> str:
    """Open a website in a real browser, for pages that need JavaScript, clicks or forms. Gives an outline with refs."""
    return await _make(ctx, web.Open(url=url))


@_browsing(summary="Click in the browser", preview=_show_click, more_risks=_if_submitting)
async def browser_click(ctx: SlowContext, ref: web.Ref, submit: bool = False) -> str:
    """Click an element in the browser by its ref, such as e12. Set `submit` if that sends or changes something."""
    return await _make(ctx, web.Click(ref=ref, submit=submit))


@_browsing(summary="Choose {option} in the browser", preview=_show_click, more_risks=_if_submitting)
async def browser_select(ctx: SlowContext, ref: web.Ref, option: web.Typed, submit: bool = False) -> str:
    """Choose an option of a drop-down list in the browser. Set `submit` if that sends or changes something."""
    return await _make(ctx, web.Click(ref=ref, option=option, submit=submit))


@_browsing(summary="Type into a web page", preview=_show_typing, more_risks=lambda _: [Risk.OUTWARD])
async def browser_type(ctx: SlowContext, fields: web.Fields, submit: bool = False) -> str:
    """Fill in a form in the browser, as {ref: text}. A list takes an option, a checkbox "on" or "off".

    `submit` presses Enter in the last field.
    """
    return await _make(ctx, web.Type(fields=fields, submit=submit))


@_browsing(summary="Scroll {direction} in the browser")
async def browser_scroll(ctx: SlowContext, direction: web.Direction = "down") -> str:
    """Scroll the browser's page, to see or load more of it."""
    return await _make(ctx, web.Scroll(direction=direction))


@_browsing(summary="Go back in the browser")
async def browser_back(ctx: SlowContext) -> str:
    """Go back to the browser's previous page."""
    return await _make(ctx, web.Glance(kind="back"))


@_browsing(summary="Look at the browser's page")
async def browser_look(ctx: SlowContext, screenshot: bool = False) -> str:
    """The browser's page as it is now: its outline, or a screenshot."""
    return await _make(ctx, web.Glance(kind="screenshot" if screenshot else "look"))


TOOLS = (browser_open, browser_click, browser_select, browser_type, browser_scroll, browser_back, browser_look)
