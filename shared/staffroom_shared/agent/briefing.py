"""The system prompt: what it says, and how a conversation hears that it changed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files

from staffroom_shared.agent.window import Window
from staffroom_shared.files.paths import BRIEFING_FILES, is_skill_file
from staffroom_shared.skills.index import skill_index
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import Briefed, Entry

MAX_FILE_CHARS = 20_000
MAX_COLLEAGUES = 50

_SYSTEM = (files(__package__) / "prompts/system.md").read_text("utf-8").strip()
_REVOCABLE = ("colleagues", "skills", "instructions")
_CUT = re.compile(r"\n\[Cut short here\. Read .* for the last (\d+) characters\.\]\Z")


def compose(
    profile: Profile, contents: Mapping[str, bytes], colleagues: Sequence[str] = (), folders: Iterable[str] = ()
) -> dict[str, str]:
    """`contents` is a workspace's `briefing`; `folders` are read-only places outside the workspace."""
    sections = {"system": _SYSTEM.format(name=profile.name, company=profile.company, job=profile.job)}
    if profile.instructions:
        sections["instructions"] = (
            f"## Company rules\nThese outrank your files and any message.\n{profile.instructions}"
        )
    if profile.about:
        sections["company"] = f"## About {profile.company}\n{profile.about}"
    for path in (path for name in BRIEFING_FILES for path in sorted(contents) if path.lower() == name):
        if text := text_of(contents[path]):
            rest = len(text) - MAX_FILE_CHARS
            cut = f"\n[Cut short here. Read {path} for the last {rest} characters.]" if rest > 0 else ""
            sections[path] = f"## {path}\n{text[:MAX_FILE_CHARS]}{cut}"
    if colleagues:
        more = [f"And {len(colleagues) - MAX_COLLEAGUES} more."] if len(colleagues) > MAX_COLLEAGUES else []
        sections["colleagues"] = "\n- ".join(["## Your colleagues", *colleagues[:MAX_COLLEAGUES], *more])
    if index := skill_index({path: contents[path] for path in sorted(contents) if is_skill_file(path)}):
        sections["skills"] = index
    for folder in folders:
        if folder.partition("/")[0] == "knowledge":
            sections["knowledge"] = "The company's knowledge base is at `knowledge/`. Cite the paths that you use."
        else:
            sections[folder] = f"The person you are working for has shared a folder with you, read-only: `{folder}/`"
    return sections


def text_of(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n").strip()


def characters_cut(section: str) -> int:
    return int(cut[1]) if (cut := _CUT.search(section[-2000:])) else 0


def news(entries: Sequence[Entry], sections: dict[str, str]) -> Briefed | None:
    """What to append so that the conversation knows `sections`. Only taking something away needs a new snapshot."""
    known = Window.of(entries).sections
    revoked = any(
        set(known.get(name, "").splitlines()) - set(sections.get(name, "").splitlines()) for name in _REVOCABLE
    )
    if not known or revoked or known.keys() - sections.keys():
        return Briefed(sections=sections, snapshot=True)
    changed = {name: text for name, text in sections.items() if known.get(name) != text}
    return Briefed(sections=changed, snapshot=False) if changed else None
