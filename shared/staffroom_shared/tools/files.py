"""The file tools."""

import asyncio
import difflib
from contextlib import aclosing
from fnmatch import fnmatchcase
from typing import Annotated

from pydantic import Field

from staffroom_shared.files.workspace import MAX_SEARCHED_FILE_BYTES, NoSuchFile
from staffroom_shared.tools.context import ToolContext, ToolError
from staffroom_shared.tools.declare import WorkspaceFolder, WorkspacePath, tool
from staffroom_shared.wire.policy import Risk

PAGE_CHARS = 20_000
MAX_LISTED = 500
MAX_MATCHES = 50
MAX_SEARCHED_FILES = 20_000
PREVIEW_LINES = 12
MAX_DIFF_CHARS = 200_000

_OUTDATED = (
    "[This is this person's own copy, and the shared file has changed since. Tell them: "
    "deleting their copy under Files in the console brings the shared one back.]"
)

Offset = Annotated[int, Field(ge=0)]
Text = Annotated[str, Field(min_length=1)]


@tool(risk=Risk.READ, summary="List {path}")
async def list_files(ctx: ToolContext, path: WorkspaceFolder = "", offset: Offset = 0) -> str:
    """List a folder. Leave out `path` for the top of the workspace."""
    children = sorted(await ctx.files.children(path), key=lambda child: child.name)
    prefix = f"{path}/" if path else ""
    lines = [
        f"{prefix}{child.name}/" if child.size is None else f"{prefix}{child.name} ({child.size} bytes)"
        for child in children[offset : offset + MAX_LISTED]
    ]
    if len(children) > offset + MAX_LISTED:
        lines.append(f"[{len(children)} in all. Continue with offset={offset + MAX_LISTED}.]")
    return "\n".join(lines) or "The folder is empty."


@tool(risk=Risk.READ, summary="Read {path}")
async def read_file(ctx: ToolContext, path: WorkspacePath, offset: Offset = 0) -> str:
    """Read a text file. A long one comes in parts; `offset` counts characters."""
    content, info = await ctx.files.read(path)
    text = _decode(path, content).removeprefix("\ufeff").replace("\r\n", "\n")
    ctx.seen[path] = info.version
    end = offset + PAGE_CHARS
    part = text[offset:end] or ("[Nothing after that offset.]" if text else "[The file is empty.]")
    more = [f"[{len(text)} characters in all. Continue with offset={end}.]"] if len(text) > end else []
    return "\n".join([part, *more, *([_OUTDATED] if info.outdated else [])])


async def _preview_write(ctx: ToolContext, path: str, content: str) -> str:
    before = (await ctx.files.read_existing([path])).get(path, b"")
    return await asyncio.to_thread(_diff, path, before.decode(errors="replace"), content)


@tool(risk=Risk.WRITE, summary="Write {path}", preview=_preview_write)
async def write_file(ctx: ToolContext, path: WorkspacePath, content: str) -> str:
    """Create a text file, or replace all of one."""
    current = await ctx.files.stat(path)
    if current and ctx.seen_before.get(path, current.version) != current.version:
        raise ToolError(f"{path} has changed since you last read it, so nothing was written. Read it again first.")
    ctx.seen[path] = (await ctx.files.write(path, content.encode())).version
    return f"Wrote {path}."


async def _preview_edit(ctx: ToolContext, path: str, old_string: str, new_string: str) -> str:
    before = _decode(path, (await ctx.files.read(path))[0])
    return await asyncio.to_thread(_diff, path, before, _replace_once(before, old_string, new_string))


@tool(risk=Risk.WRITE, summary="Edit {path}", preview=_preview_edit)
async def edit_file(ctx: ToolContext, path: WorkspacePath, old_string: Text, new_string: str) -> str:
    """Replace `old_string`, which must occur exactly once in the file."""
    content, before = await ctx.files.read(path)
    after = await ctx.files.write(path, _replace_once(_decode(path, content), old_string, new_string).encode())
    if ctx.seen_before.get(path) == before.version:
        ctx.seen[path] = after.version
    return f"Edited {path}."


async def _preview_delete(ctx: ToolContext, path: str) -> str:
    info = await ctx.files.stat(path)
    if info is None:
        raise NoSuchFile(path)
    content = (await ctx.files.read_existing([path])).get(path, b"")
    lines = (_searchable(content) or "").splitlines()
    shown = [f"-{line[:200]}" for line in lines[:PREVIEW_LINES]]
    return "\n".join([f"--- {path} ({info.size} bytes)", *shown, *(["…"] if lines[PREVIEW_LINES:] else [])])


@tool(risk=Risk.DELETE, summary="Delete {path}", preview=_preview_delete)
async def delete_file(ctx: ToolContext, path: WorkspacePath) -> str:
    """Move one file to the trash."""
    info = await ctx.files.stat(path)
    await ctx.files.trash(path)
    return f"Moved {path} to the trash." + (" Other people keep the shared copy." if info and info.shared else "")


@tool(risk=Risk.READ, summary="Search for {pattern}")
async def search_files(ctx: ToolContext, pattern: Text, path: WorkspaceFolder = "") -> str:
    """Find files whose name or text holds `pattern`, in any letter case. Plain text, or a name such as *.csv."""
    needle = pattern.casefold()
    found: list[str] = []
    files = unread = 0
    async with aclosing(ctx.files.walk(path)) as walk:
        async for file, content in walk:
            if len(found) > MAX_MATCHES or files == MAX_SEARCHED_FILES:
                return "\n".join([*found[:MAX_MATCHES], "[There may be more. Narrow the pattern or give a path.]"])
            files += 1
            if needle in file.casefold() or fnmatchcase(file.casefold(), needle):
                found.append(file)
            text = None if content is None else _searchable(content)
            unread += text is None
            found += _matching_lines(file, text or "", needle)
    lines = found or [f"No match in {files} files."]
    if unread:
        lines.append(f"[{unread} searched by name only: not UTF-8 text, or over {MAX_SEARCHED_FILE_BYTES >> 20} MB.]")
    return "\n".join(lines)


def _matching_lines(file: str, text: str, needle: str) -> list[str]:
    if needle not in text.casefold():
        return []
    hits = [
        f"{file}:{number}: {line[max(0, at - 80) : at + 160].strip()}"
        for number, line in enumerate(text.splitlines(), 1)
        if (at := line.casefold().find(needle)) >= 0
    ]
    return hits[:5] + ([f"{file}: and {len(hits) - 5} more lines"] if hits[5:] else [])


def _searchable(content: bytes) -> str | None:
    try:
        return None if b"\0" in content else content.decode()
    except UnicodeDecodeError:
        return None


def _decode(path: str, content: bytes) -> str:
    text = _searchable(content)
    if text is None:
        raise ToolError(
            f"{path} is not UTF-8 text: it is in another encoding, or is a binary format such as PDF or Word. "
            "Ask for it saved as UTF-8 text."
        )
    return text


def _replace_once(text: str, old: str, new: str) -> str:
    # The model reads every file with Unix line ends.
    if "\r\n" in text and ("\n" not in old or old not in text):
        old, new = (part.replace("\r\n", "\n").replace("\n", "\r\n") for part in (old, new))
    count = text.count(old)
    if count != 1:
        raise ToolError(f"old_string occurs {count} times, and must occur exactly once. Nothing was changed.")
    return text.replace(old, new)


def _diff(path: str, before: str, after: str) -> str:
    diff = "\n".join(difflib.unified_diff(before.splitlines(), after.splitlines(), path, path, lineterm=""))
    hidden = len(diff) - MAX_DIFF_CHARS
    return f"{diff[:MAX_DIFF_CHARS]}\n… and {hidden} more characters" if hidden > 0 else diff


TOOLS = (list_files, read_file, write_file, edit_file, delete_file, search_files)
