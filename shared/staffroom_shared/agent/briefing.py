"""The system prompt: what it says, and how a conversation hears that it changed."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files

from staffroom_shared.files.paths import BRIEFING_FILES, is_skill_file
from staffroom_shared.skills.index import skill_index
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import Briefed, Entry

MAX_FILE_CHARS = 20_000

_SYSTEM = (files(__package__) / "prompts/system.md").read_text("utf-8").strip()


def compose(profile: Profile, contents: Mapping[str, bytes], folders: Iterable[str] = ()) -> dict[str, str]:
    """`contents` is a workspace's `briefing`; `folders` are read-only places outside the workspace."""
    sections = {"system": _SYSTEM.format(name=profile.name, company=profile.company, job=profile.job)}
    for path in (path for name in BRIEFING_FILES for path in sorted(contents) if path.lower() == name):
        if text := contents[path].decode("utf-8-sig", "replace").replace("\r\n", "\n").strip():
            cut = f"\n[Cut short here. Read {path} for the rest.]" if len(text) > MAX_FILE_CHARS else ""
            sections[path] = f"## {path}\n{text[:MAX_FILE_CHARS]}{cut}"
    if index := skill_index({path: contents[path] for path in sorted(contents) if is_skill_file(path)}):
        sections["skills"] = index
    for folder in folders:
        sections[folder] = f"The person you are working for has shared a folder with you, read-only: `{folder}/`"
    return sections


def news(entries: Sequence[Entry], sections: dict[str, str]) -> Briefed | None:
    """What to append so that the conversation knows `sections`. Only taking something away needs a new snapshot."""
    known: dict[str, str] = {}
    for entry in entries:
        if isinstance(entry.body, Briefed):
            known = entry.body.sections if entry.body.snapshot else known | entry.body.sections
    if not known or known.keys() - sections.keys():
        return Briefed(sections=sections, snapshot=True)
    changed = {name: text for name, text in sections.items() if known.get(name) != text}
    return Briefed(sections=changed, snapshot=False) if changed else None
