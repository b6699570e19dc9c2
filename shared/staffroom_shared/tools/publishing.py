"""Putting a page where anyone with its link can see it."""

import asyncio
import re
from urllib.parse import urlsplit

from staffroom_shared.documents import writing
from staffroom_shared.tools.context import SlowContext, ToolError
from staffroom_shared.tools.declare import WorkspacePath, tool
from staffroom_shared.tools.reports import MAX_PREVIEW_CHARS, as_added
from staffroom_shared.wire.pages import MAX_PAGE_BYTES, PublishPage
from staffroom_shared.wire.policy import Risk

_EMBEDDED = re.compile(r"(data:(?:image|font)/[\w.+-]{1,40};base64,)([A-Za-z0-9+/=]{200,})")
_LOADED = re.compile(
    r"""(?:<(?:script|img|link|iframe|video|audio|source)\b[^<>]{0,500}?\s(?:src|href)=["']?|!\[[^]]{0,200}]\()"""
    r"""(?!data:)([^\s"'>)]+)""",
    re.IGNORECASE,
)
_TOO_LARGE = f"A page can be at most {MAX_PAGE_BYTES >> 20} MB."


async def _source(ctx: SlowContext, path: str) -> str:
    if not path.lower().endswith((".html", ".htm", ".md", ".markdown")):
        raise ToolError("Only an .html or .md file can be published.")
    async with ctx.reading() as files:
        data, _ = await files.read(path)
    if len(data) > MAX_PAGE_BYTES:
        raise ToolError(_TOO_LARGE)
    if not data.strip():
        raise ToolError(f"{path} is empty.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as cause:
        raise ToolError(f"{path} is not UTF-8 text. Read it with read_document, and write it again.") from cause


async def _preview(ctx: SlowContext, path: str) -> str:
    """An embedded picture would push the words out of sight."""
    source = await _source(ctx, path)
    shown = await asyncio.to_thread(_EMBEDDED.sub, lambda found: f"{found[1]}…", source)
    if len(shown) > MAX_PREVIEW_CHARS:
        raise ToolError(
            f"{path} is too long for a person to check: over {MAX_PREVIEW_CHARS:,} characters besides its pictures. "
            "Split it, or draw its charts as SVG instead of including a library."
        )
    return as_added(path, shown)


@tool(risk=Risk.PUBLISH, summary="Publish {path}", preview=_preview)
async def publish_page(ctx: SlowContext, path: WorkspacePath) -> str:
    """Publish a copy of an HTML or Markdown file as a web page, and get a link that anyone can open. Its scripts run,
    but it can load nothing: put scripts, styles and pictures inline."""
    source = await _source(ctx, path)
    title, (html,) = await writing.web_page(source, path)
    if len(html) > MAX_PAGE_BYTES:
        raise ToolError(_TOO_LARGE)
    link = (await ctx.company.ask(PublishPage(call_id=ctx.call_id, path=path, title=title, html=html))).link
    lines = [
        f"Published at {link}",
        "Later changes to the file do not show there. A person can take it down under Published in the console.",
        _reach(link),
        await asyncio.to_thread(_unloaded, source),
    ]
    return "\n".join(filter(None, lines))


def _reach(link: str) -> str:
    host = urlsplit(link).hostname
    if host not in (None, "localhost", "127.0.0.1", "::1"):
        return ""
    limit = "That opens only on the server's own computer" if host else "That path goes after the console's address"
    return f"{limit}. An admin can set STAFFROOM_PUBLIC_URL to get links that others can open."


def _unloaded(source: str) -> str:
    sources = list(dict.fromkeys(found[:200] for found in _LOADED.findall(source)))
    return f"These will not load, since they are not inline: {', '.join(sources[:10])}" if sources else ""


TOOLS = (publish_page,)
