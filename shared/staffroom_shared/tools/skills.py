"""Finding skills, and installing them from the company's library."""

import asyncio
import hashlib
from contextlib import aclosing
from typing import Any

from staffroom_shared.files.paths import is_skill_file
from staffroom_shared.skills.index import describe, skill_name, survey
from staffroom_shared.skills.matching import best_matches
from staffroom_shared.skills.showing import shown_text
from staffroom_shared.tools.context import Change, SlowContext, ToolError
from staffroom_shared.tools.declare import Tool, tool
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.skills import FetchedSkill, FetchSkill, SearchSkills, Words

MAX_MATCHES = 8
MAX_REVIEWED_CHARS = 500_000


@tool(risk=Risk.READ, summary="Look for skills about {query}")
async def find_skills(ctx: SlowContext, query: Words = "") -> str:
    """Search your own skills and the company's skill library by keywords."""
    async with ctx.reading() as files:
        own, _ = survey({path: data for path, data in (await files.briefing()).items() if is_skill_file(path)})
    matches = best_matches(query, own, lambda skill: f"{describe(skill)} {skill.header.name} {skill.header.chinese}")
    library = await ctx.company.ask(SearchSkills(query=query))
    installed = {skill_name(skill.path) for skill in own}
    offered = [f"- {name}: {text}" for name, text in library.descriptions.items() if name not in installed]
    lines = [
        *_section("Yours, to read with read_file:", [describe(skill) for skill in matches]),
        *_section("In the library, to install with install_skill:", offered),
    ]
    return "\n".join(lines) or f"No match in your {len(own)} skills or the library's {library.library_size}."


def _section(title: str, lines: list[str]) -> list[str]:
    more = ["[There are more. Narrow the query.]"] if lines[MAX_MATCHES:] else []
    return [title, *lines[:MAX_MATCHES], *more] if lines else []


async def _preview_install(ctx: SlowContext, name: str, replace: bool) -> str:
    skill, stale = await _plan(ctx, name, replace)
    preview = await asyncio.to_thread(_review, skill, stale)
    if len(preview) > MAX_REVIEWED_CHARS:
        raise ToolError(
            f"{skill.name} is too long to show whole in a request for approval. Your owner can read it under Skills "
            "in the console, and install it from there or unzip its download into your skills folder."
        )
    return preview


def _replacing(arguments: Any) -> list[Risk]:
    # A request for approval is filed under its last class.
    return [Risk.DELETE, Risk.INSTRUCT] if arguments.replace else []


@tool(
    risk=Risk.INSTRUCT, summary="Install the skill {name}", preview=_preview_install, more_risks=_replacing, writes=True
)
async def install_skill(ctx: SlowContext, name: Words, replace: bool = False) -> str:
    """Install a skill from the company's library. `replace` overwrites the one that you have by that name."""
    skill, stale = await _plan(ctx, name, replace)
    ctx.changes.update({path: Change(None) for path in stale})
    # SKILL.md goes last, so that the index never offers half a skill.
    for path in sorted(skill.files, key=lambda path: path == "SKILL.md"):
        ctx.changes[f"skills/{skill.name}/{path}"] = Change(skill.files[path])
    return f"Installed. Read skills/{skill.name}/SKILL.md to use it. {_reach(skill)}".strip()


async def _plan(ctx: SlowContext, name: str, replace: bool) -> tuple[FetchedSkill, list[str]]:
    """The skill, and the files of its last version that it does not overwrite."""
    skill = await ctx.company.ask(FetchSkill(name=name))
    folder = f"skills/{skill.name}"
    async with ctx.reading() as files, aclosing(files.walk(folder)) as walk:
        old = [path async for path, _ in walk]
        old += await files.read_existing([f"{folder}.md"])
    if old and not replace:
        raise ToolError(f"You already have {skill.name}. To overwrite it with the library's, pass replace=true.")
    return skill, sorted(set(old) - {f"{folder}/{path}" for path in skill.files})


def _review(skill: FetchedSkill, stale: list[str]) -> str:
    lines = [_reach(skill)] if skill.only_for else []
    lines += [f"-{path}" for path in stale]
    for path in sorted(skill.files, key=lambda path: (path != "SKILL.md", path)):
        data = skill.files[path]
        text = shown_text(path, data)
        binary = f", not text, SHA-256 {hashlib.sha256(data).hexdigest()}" if text is None else ""
        lines.append(f"@@ skills/{skill.name}/{path} ({len(data)} bytes{binary})")
        lines += [f"+{line}" for line in (text or "").splitlines()]
    return "\n".join(lines)


def _reach(skill: FetchedSkill) -> str:
    if skill.only_for is None:
        return ""
    return f"It is only for {skill.only_for}. A manager can install it for everyone on the employee's Skills tab."


TOOLS: tuple[Tool, ...] = (find_skills, install_skill)
