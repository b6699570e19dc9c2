"""The skills of a workspace, as the prompt lists them.

`files` holds every `skills/x.md` and `skills/x/SKILL.md` by path.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files as resources
from itertools import accumulate
from typing import NamedTuple

from staffroom_shared.skills.header import REASONS, Fault, Header, read_header, shorten

MAX_LIST_BYTES = 3_400
"""Bytes, because they follow tokens more closely than characters do across languages."""
MAX_FAULTS_SHOWN = 3

_DESCRIPTION_CHARS = (400, 200, 100, 50)
_INTRO, _MORE, _FAULTS = (resources(__package__) / "index.md").read_text("utf-8").strip().split("\n\n")


class Skill(NamedTuple):
    path: str
    header: Header


class Broken(NamedTuple):
    path: str
    fault: Fault


def survey(files: Mapping[str, bytes]) -> tuple[tuple[Skill, ...], tuple[Broken, ...]]:
    """Both in the order of their paths."""
    read = [(path, read_header(files[path])) for path in sorted(files)]
    skills = tuple(Skill(path, header) for path, header in read if isinstance(header, Header))
    broken = (Broken(path, fault) for path, fault in read if isinstance(fault, str))
    return skills, tuple(
        file for file in broken if (file.path.lower(), file.fault) != ("skills/readme.md", "no_header")
    )


def skill_name(path: str) -> str:
    """Its folder's name, or its file's."""
    _, name, *inside = path.split("/")
    return name if inside else name[: -len(".md")]


def skill_index(files: Mapping[str, bytes]) -> str:
    """For the prompt, so of a bounded length. Empty if there is nothing to say."""
    return _brief(*survey(files)) if files else ""


def full_index(files: Mapping[str, bytes]) -> str:
    """What `SKILL_INDEX.md` holds: every skill with all of its description, and every file that did not load."""
    skills, broken = survey(files)
    listed = [_INTRO, *map(describe, skills)] if skills else ["No skills are installed."]
    return "\n".join([*listed, *_faults(broken)])


def describe(skill: Skill) -> str:
    remark = " (Use it only when asked for it by name.)" if skill.header.on_request else ""
    return f"- {skill.path}: {skill.header.description}{remark}"


@lru_cache(maxsize=256)
def _brief(skills: tuple[Skill, ...], broken: tuple[Broken, ...]) -> str:
    if not skills and not broken:
        return ""
    lines, whole = _fitted([skill for skill in skills if not skill.header.on_request])
    whole = whole and len(broken) <= MAX_FAULTS_SHOWN and not any(skill.header.on_request for skill in skills)
    more = [] if whole else [_MORE.format(count=len(skills))]
    return "\n".join([_INTRO, *lines, *more, *_faults(broken[:MAX_FAULTS_SHOWN])])


def _fitted(skills: Sequence[Skill]) -> tuple[list[str], bool]:
    """Descriptions get shorter before any skill is left out. Also whether they are at their longest."""
    for chars in _DESCRIPTION_CHARS:
        lines = [f"- {path}: {shorten(header.description, chars)}" for path, header in skills]
        if _how_many_fit(lines) == len(lines):
            return lines, chars == _DESCRIPTION_CHARS[0]
    names = [skill_name(skill.path) for skill in skills]
    return [", ".join(names[: _how_many_fit(names)])], False


def _how_many_fit(parts: Iterable[str]) -> int:
    return bisect_right(list(accumulate(len(part.encode()) + 2 for part in parts)), MAX_LIST_BYTES)


def _faults(broken: Sequence[Broken]) -> list[str]:
    return [_FAULTS, *(f"- {path}: {REASONS[fault]}" for path, fault in broken)] if broken else []
