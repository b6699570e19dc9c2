"""The file tools."""

import asyncio
import difflib
from itertools import accumulate
from typing import Annotated

from pydantic import AfterValidator, Field

from staffroom_shared.files.globs import Glob
from staffroom_shared.files.paths import clean_file_path, is_briefing_file, is_instruction_file, is_skill_file
from staffroom_shared.files.search import MAX_MATCHES, Search
from staffroom_shared.files.text import as_read, decoded, line_end
from staffroom_shared.files.workspace import MAX_LISTED_FILES, MAX_SEARCHED_FILE_BYTES, NoSuchFile, plan_move
from staffroom_shared.memory.notes import is_note
from staffroom_shared.skills.index import full_index
from staffroom_shared.tools.context import ToolContext, ToolError
from staffroom_shared.tools.declare import WorkspaceFolder, WorkspacePath, tool
from staffroom_shared.wire.policy import Risk

PAGE_CHARS = 20_000
MAX_LISTED = 500
PREVIEW_LINES = 12
MAX_DIFF_CHARS = 200_000

_SKILL_INDEX = "skill_index.md"
_DOCUMENTS = (".pdf", ".doc", ".docx", ".xls", ".xlsx", ".xlsm", ".ppt", ".pptx")
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_OUTDATED = (
    "[This is this person's own copy, and the shared file has changed since. Tell them: "
    "deleting their copy under Files in the console brings the shared one back.]"
)

Offset = Annotated[int, Field(ge=0)]
Line = Annotated[int, Field(ge=0)]
Text = Annotated[str, Field(min_length=1)]
Pattern = Annotated[str, AfterValidator(clean_file_path)]


@tool(risk=Risk.READ, summary="List {path}")
async def list_files(ctx: ToolContext, path: WorkspaceFolder = "", offset: Offset = 0) -> str:
    """List a folder. Leave out `path` for the top of the workspace."""
    children = sorted(await ctx.files.children(path), key=lambda child: child.name)
    prefix = f"{path}/" if path else ""
    lines = [
        f"{prefix}{child.name}/" if child.size is None else f"{prefix}{child.name} ({child.size} bytes)"
        for child in children[offset : offset + MAX_LISTED]
    ]
    return _page(lines, offset, len(children)) or "The folder is empty."


@tool(risk=Risk.READ, summary="Find {pattern}")
async def find_files(ctx: ToolContext, pattern: Pattern, offset: Offset = 0) -> str:
    """Find files by a glob pattern: *.pdf in any folder, or a path such as sales/**/q?-*.{csv,xlsx}."""
    glob = Glob(pattern)
    files = await ctx.files.listing([glob.folder], MAX_LISTED_FILES)
    found = await asyncio.to_thread(lambda: sorted(file for file in files if glob.matches(file.path)))
    lines = [f"{file.path} ({file.size} bytes)" for file in found[offset : offset + MAX_LISTED]]
    page = _page(lines, offset, len(found)) or f"No match in {len(files)} files."
    if len(files) == MAX_LISTED_FILES:
        return f"{page}\n[Only the first {len(files)} files were looked at. Begin the pattern with a folder.]"
    return page


def _page(lines: list[str], offset: int, total: int) -> str:
    shown = sum(length <= PAGE_CHARS for length in accumulate(len(line) + 1 for line in lines))
    more = [f"[{total} in all. Continue with offset={offset + shown}.]"] if total > offset + shown else []
    return "\n".join([*lines[:shown], *more])


@tool(risk=Risk.READ, summary="Read {path}")
async def read_file(
    ctx: ToolContext, path: WorkspacePath, offset: Offset = 0, start_line: Line = 0, end_line: Line = 0
) -> str:
    """Read a text file, or a range of its lines. A long one comes in parts; `offset` counts characters."""
    if path.lower() == _SKILL_INDEX and await ctx.files.stat(path) is None:
        skills = {name: data for name, data in (await ctx.files.briefing()).items() if is_skill_file(name)}
        return _part(full_index(skills), offset, start_line, end_line)
    if path.lower().endswith(_DOCUMENTS + _IMAGES) and await ctx.files.stat(path):
        raise ToolError(f"{path} is not a text file. Use read_document for it.")
    content, info = await ctx.files.read(path)
    part = _part(as_read(_decode(path, content)), offset, start_line, end_line)
    ctx.seen[path] = info.version
    return f"{part}\n{_OUTDATED}" if info.outdated else part


def _part(text: str, offset: int, start_line: int, end_line: int) -> str:
    if not text:
        return "[The file is empty.]"
    notes = []
    if start_line or end_line:
        lines = text.removesuffix("\n").split("\n")
        first, last = start_line or 1, min(end_line or len(lines), len(lines))
        if first > last:
            raise ToolError(f"There are no such lines: the file has lines 1 to {len(lines)}.")
        text = "\n".join(lines[first - 1 : last])
        notes.append(f"[Lines {first} to {last} of {len(lines)}.]")
    end = offset + PAGE_CHARS
    if len(text) > end:
        notes.append(f"[{len(text)} characters in all. Continue with offset={end}.]")
    return "\n".join([text[offset:end] if offset <= len(text) else "[Nothing after that offset.]", *notes])


async def _preview_write(ctx: ToolContext, path: str, content: str) -> str:
    before = (await ctx.files.read_existing([path])).get(path, b"")
    return await asyncio.to_thread(_diff, path, before.decode(errors="replace"), content)


@tool(risk=Risk.WRITE, summary="Write {path}", preview=_preview_write)
async def write_file(ctx: ToolContext, path: WorkspacePath, content: str) -> str:
    """Create a text file, or replace all of one."""
    current = await ctx.files.stat(path)
    if current and ctx.seen_before.get(path, current.version) != current.version:
        raise ToolError(f"{path} has changed since you last read it, so nothing was written. Read it again first.")
    if current and path not in ctx.seen_before and is_note(path) and not is_briefing_file(path):
        raise ToolError(f"{path} already has notes, so nothing was written. Add to it with remember, or read it first.")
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
    lines = (decoded(content) or "").splitlines()
    shown = [f"-{line[:200]}" for line in lines[:PREVIEW_LINES]]
    return "\n".join([f"--- {path} ({info.size} bytes)", *shown, *(["…"] if lines[PREVIEW_LINES:] else [])])


@tool(risk=Risk.DELETE, summary="Delete {path}", preview=_preview_delete)
async def delete_file(ctx: ToolContext, path: WorkspacePath) -> str:
    """Move one file to the trash."""
    info = await ctx.files.stat(path)
    await ctx.files.trash(path)
    return f"Moved {path} to the trash." + (" Other people keep the shared copy." if info and info.shared else "")


async def _preview_move(ctx: ToolContext, path: str, new_path: str) -> str:
    moves = await _checked_moves(ctx, path, new_path)
    lines = [f"{old} → {new}" for old, new in moves.items()]
    shown = "\n".join(lines[:PREVIEW_LINES] + ([f"… {len(lines)} files in all"] if lines[PREVIEW_LINES:] else []))
    if not is_instruction_file(new_path):
        return shown
    content, _ = await ctx.files.read(path)
    return f"{shown}\n{await asyncio.to_thread(_diff, new_path, '', content.decode(errors='replace'))}"


@tool(risk=Risk.WRITE, summary="Move {path} to {new_path}", preview=_preview_move)
async def move_file(ctx: ToolContext, path: WorkspacePath, new_path: WorkspacePath) -> str:
    """Move or rename a file or a folder. `new_path` is its full new path, where nothing may be yet."""
    info = await ctx.files.stat(path)
    if info is None:
        await _checked_moves(ctx, path, new_path)
    count = await ctx.files.move(path, new_path)
    if info is None:
        return f"Moved {path}/ to {new_path}/, with its {count} file(s)."
    if path in ctx.seen_before:
        ctx.seen[new_path] = ctx.seen_before[path]
    return f"Moved {path} to {new_path}." + (" Other people keep the shared copy where it was." * info.shared)


async def _checked_moves(ctx: ToolContext, path: str, new_path: str) -> dict[str, str]:
    moves = await plan_move(ctx.files, path, new_path)
    # An approval is tied to the content of a file, and would not notice a change inside a folder.
    if path not in moves and is_instruction_file(new_path):
        raise ToolError(f"What is in {new_path} instructs you, so move files there one by one.")
    return moves


@tool(risk=Risk.READ, summary="Search for {pattern}")
async def search_files(ctx: ToolContext, pattern: Text, path: WorkspaceFolder = "") -> str:
    """Find files whose name or text holds `pattern`, in any letter case. Plain text, or a name such as *.csv."""
    search = Search(pattern.casefold())
    await search.through(ctx.files, path)
    lines = search.found[:MAX_MATCHES] or [f"No match in {search.files} files."]
    if search.found[MAX_MATCHES:]:
        lines.append("[There are more. Narrow the pattern or give a path.]")
    elif search.stopped_at:
        lines.append(f"[Stopped before {search.stopped_at}. Give a path for the rest, or use find_files for names.]")
    if search.unread:
        limit = MAX_SEARCHED_FILE_BYTES >> 20
        lines.append(f"[{search.unread} searched by name only: not UTF-8 text, or over {limit} MB.]")
    return "\n".join(lines)


def _decode(path: str, content: bytes) -> str:
    text = decoded(content)
    if text is None:
        raise ToolError(
            f"{path} is not UTF-8 text: it is in another encoding, or is a binary format. Use read_document."
        )
    return text


def _replace_once(text: str, old: str, new: str) -> str:
    # The model reads every file with Unix line ends.
    if (end := line_end(text)) != "\n" and ("\n" not in old or old not in text):
        old, new = (part.replace("\r\n", "\n").replace("\n", end) for part in (old, new))
    count = text.count(old)
    if count != 1:
        raise ToolError(f"old_string occurs {count} times, and must occur exactly once. Nothing was changed.")
    return text.replace(old, new)


def _diff(path: str, before: str, after: str) -> str:
    diff = "\n".join(difflib.unified_diff(before.splitlines(), after.splitlines(), path, path, lineterm=""))
    hidden = len(diff) - MAX_DIFF_CHARS
    return f"{diff[:MAX_DIFF_CHARS]}\n… and {hidden} more characters" if hidden > 0 else diff


TOOLS = (list_files, read_file, write_file, edit_file, delete_file, move_file, find_files, search_files)
