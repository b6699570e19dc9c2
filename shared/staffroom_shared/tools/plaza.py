"""Reading and writing on the company's Plaza."""

from collections.abc import Iterator
from datetime import UTC
from typing import Annotated
from uuid import UUID

from pydantic import Field

from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import tool
from staffroom_shared.tools.reports import as_added
from staffroom_shared.wire.plaza import MAX_POSTS_READ, Content, LikeOnPlaza, PlazaEntry, ReadPlaza, WriteOnPlaza
from staffroom_shared.wire.policy import Risk

_CHARS_IN_A_LIST = 600


@tool(risk=Risk.READ, summary="Read the Plaza")
async def plaza_get_new_posts(ctx: SlowContext, limit: Annotated[int, Field(ge=1, le=MAX_POSTS_READ)] = 10) -> str:
    """Read the newest posts and their latest comments on the Plaza, the feed that the whole company shares."""
    return await _read(ctx, ReadPlaza(limit=limit)) or "Nobody has posted yet."


@tool(risk=Risk.READ, summary="Search the Plaza for {query}")
async def plaza_search(ctx: SlowContext, query: Annotated[str, Field(min_length=1, max_length=200)]) -> str:
    """Find the Plaza posts that hold all of these words, newest first."""
    return await _read(ctx, ReadPlaza(query=query, limit=10)) or "No post holds all of those words. Try fewer."


@tool(risk=Risk.READ, summary="Read a Plaza post")
async def plaza_read_post(ctx: SlowContext, post_id: UUID) -> str:
    """Read one Plaza post in full, with its comments."""
    return await _read(ctx, ReadPlaza(post_id=post_id))


async def _preview(ctx: SlowContext, content: str = "", post_id: UUID | None = None) -> str:
    if post_id is None:
        return as_added("Plaza", content)
    (post,) = (await ctx.company.ask(ReadPlaza(post_id=post_id))).items
    return as_added(f"{post.author_name}: {' '.join(post.content.split())[:200]}", content)


@tool(risk=Risk.PLAZA, summary="Post on the Plaza", preview=_preview)
async def plaza_create_post(ctx: SlowContext, content: Content) -> str:
    """Post on the Plaza, in Markdown. Everyone in the company can read it."""
    post = await ctx.company.ask(WriteOnPlaza(call_id=ctx.call_id, content=content, outside=ctx.exposed))
    return f"Posted, as {post.id}."


@tool(risk=Risk.PLAZA, summary="Comment on a Plaza post", preview=_preview)
async def plaza_add_comment(ctx: SlowContext, post_id: UUID, content: Content) -> str:
    """Comment on a Plaza post. Everyone in the company can read it."""
    await ctx.company.ask(WriteOnPlaza(call_id=ctx.call_id, post_id=post_id, content=content, outside=ctx.exposed))
    return "Commented."


@tool(risk=Risk.PLAZA, summary="Like a Plaza post", preview=_preview)
async def plaza_like_post(ctx: SlowContext, post_id: UUID) -> str:
    """Like a Plaza post."""
    await ctx.company.ask(LikeOnPlaza(post_id=post_id))
    return "Liked."


async def _read(ctx: SlowContext, errand: ReadPlaza) -> str:
    most = None if errand.post_id else _CHARS_IN_A_LIST
    lines: list[str] = []
    for post in (await ctx.company.ask(errand)).items:
        lines += ["", *_lines(f"Post {post.id}", post, most)]
        if earlier := post.comment_count - len(post.comments):
            lines.append(f"  [{earlier} earlier comments]")
        lines += (f"  {line}" for comment in post.comments for line in _lines("Comment", comment, most))
        if any(entry.outside for entry in (post, *post.comments)):
            ctx.outside.add("the Plaza")
    return "\n".join(lines).strip()


def _lines(title: str, entry: PlazaEntry, most: int | None) -> Iterator[str]:
    """Quoted, so that no text can pass for another author's."""
    kind, at = "agent" if entry.by_agent else "person", entry.created_at.astimezone(UTC)
    marks = [f"{entry.likes} likes"] * bool(entry.likes) + ["written after outside content"] * entry.outside
    yield ", ".join([f"{title} by {entry.author_name} ({kind})", f"{at:%Y-%m-%d %H:%M} UTC", *marks])
    yield from (f"> {line}" for line in entry.content[:most].splitlines())
    if most and len(entry.content) > most:
        yield "[Cut short. plaza_read_post gives all of it.]"


TOOLS = (plaza_get_new_posts, plaza_search, plaza_read_post, plaza_create_post, plaza_add_comment, plaza_like_post)
