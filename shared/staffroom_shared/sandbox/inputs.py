"""Chooses the files that a job gets: those that it names, and all the others if that is cheap."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from staffroom_shared.files.globs import Glob, is_glob
from staffroom_shared.files.paths import MAX_PATH_BYTES, BadPath, clean_path
from staffroom_shared.files.workspace import MAX_LISTED_FILES, FileProblem, Listed, Workspace, batches
from staffroom_shared.sandbox.guest import WORKSPACE
from staffroom_shared.sandbox.job import MB

MAX_FILES = 10_000
MAX_BYTES = 128 * MB
UNASKED_FILES = 200
UNASKED_BYTES = 8 * MB

_GUESSED_FILES = 2_000
_MAX_MENTIONS = 300
_MAX_PLACES = 40
_QUOTED = re.compile(r"""(?=(["'`])([^"'`\n]{1,300})\1)""")
_WORD = re.compile(r"""[^\s"'`<>|;&=(),]+""")
_BLANK = re.compile(r"\$?\{[^{},]*\}|\$\w+")
_BY_TYPE = re.compile(r"(?:\*\*/)?[\w-]*\*[\w-]*\.[A-Za-z]\w{1,4}")
_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".cjs")


@dataclass
class Inputs:
    files: dict[str, Listed] = field(default_factory=dict)
    size: int = 0
    notes: list[str] = field(default_factory=list)
    """What the model must know of what is missing."""

    def has_room_for(self, files: Iterable[Listed]) -> bool:
        sizes = [file.size for file in files if file.path not in self.files]
        return len(self.files) + len(sizes) <= MAX_FILES and self.size + sum(sizes) <= MAX_BYTES

    def add(self, files: Iterable[Listed], max_bytes: int = MAX_BYTES) -> list[Listed]:
        """Those that did not fit."""
        left = []
        for file in files:
            if file.path in self.files:
                continue
            if len(self.files) < MAX_FILES and self.size + file.size <= min(max_bytes, MAX_BYTES):
                self.files[file.path] = file
                self.size += file.size
            else:
                left.append(file)
        return left


def some(paths: Sequence[str], shown: int = 8) -> str:
    names = ", ".join(path[:120] for path in paths[:shown])
    return f"{names} and {len(paths) - shown} more" if paths[shown:] else names


async def choose(files: Workspace, code: str, wanted: Sequence[str]) -> Inputs:
    inputs = Inputs()
    for name in map(_relative, wanted):
        found = await _named(files, name, MAX_FILES)
        if not found:
            inputs.notes.append(f"[No file matches {name[:120] or '.'}.]")
        if inputs.add(found):
            raise FileProblem(
                f"Nothing was run: with {name or '.'}, `files` is more than a sandbox takes "
                f"({MAX_FILES} files, {MAX_BYTES // MB} MB). Work in parts."
            )
    # Listed no further than it takes to see whether they are few.
    first = await files.listing([""], UNASKED_FILES + 1)
    few = len(first) <= UNASKED_FILES
    if few and sum(file.size for file in first) <= UNASKED_BYTES:
        left = inputs.add(first)
    else:
        await _add_mentioned(inputs, files, code)
        own = [file for file in first if not file.read_only]
        cheap = first if few else own if len(own) <= UNASKED_FILES else []
        left = inputs.add(sorted(cheap, key=lambda file: file.size), inputs.size + UNASKED_BYTES)
        if not few:
            inputs.notes.append(_too_many(inputs, mirrors_only=len(own) <= UNASKED_FILES))
    if left:
        names = some([file.path for file in left])
        inputs.notes.append(f"[Not copied in, for their size: {names}. Name what you need in `files`.]")
    return inputs


async def load(files: Workspace, inputs: Inputs) -> dict[str, tuple[bytes, str]]:
    """Each file's content and version."""
    loaded: dict[str, tuple[bytes, str]] = {}
    for batch in batches(inputs.files.values()):
        found = await files.read_many([file.path for file in batch], MAX_BYTES)
        loaded |= {path: (data, info.version) for path, (data, info) in found.items()}
    if unread := sorted(inputs.files.keys() - loaded):
        inputs.notes.append(f"[Could not be read, and so not copied in: {some(unread)}.]")
    return loaded


def _too_many(inputs: Inputs, *, mirrors_only: bool) -> str:
    got = [path for path, file in inputs.files.items() if file.read_only or not mirrors_only]
    large = "knowledge/ or mirrors/" if mirrors_only else "The workspace"
    return (
        f"[{large} is too large to copy whole. Of its files, the code saw "
        f"{f'only {some(got, 3)}' if got else 'none'}. Name the files, folders or globs that it needs in `files`.]"
    )


async def _named(files: Workspace, name: str, enough: int) -> list[Listed]:
    """A folder is listed only until it has more than `enough`."""
    found = await files.listing([name], enough + 1)
    if found or not is_glob(name):
        return found
    glob = Glob(name)
    below = await files.listing([glob.folder], MAX_LISTED_FILES)
    return await asyncio.to_thread(lambda: [file for file in below if glob.matches(file.path)])


async def _add_mentioned(inputs: Inputs, files: Workspace, code: str) -> None:
    """The files, folders and patterns that the code spells out. Each comes whole or not at all."""
    names = await asyncio.to_thread(_mentions, code)
    places = sorted(await files.present(names), key=lambda place: -place.count("/"))
    beside_scripts = [place.rpartition("/")[0] for place in places if place.endswith(_SCRIPTS) and "/" in place]
    patterns = [name for name in names if is_glob(name) and name not in places and _is_pattern(name)]
    for name in [*places, *beside_scripts, *patterns][:_MAX_PLACES]:
        found = await _named(files, name, _GUESSED_FILES)
        if len(found) <= _GUESSED_FILES and inputs.has_room_for(found):
            inputs.add(found)


def _mentions(code: str) -> list[str]:
    names: dict[str, None] = {}
    for text in [*(quoted for _, quoted in _QUOTED.findall(code)), *_WORD.findall(code)]:
        with suppress(FileProblem):
            if len(text) <= MAX_PATH_BYTES and (name := _relative(_BLANK.sub("*", text))):
                names[name] = None
    # Words that look like paths come first.
    return sorted(names, key=lambda name: "/" not in name and "." not in name)[:_MAX_MENTIONS]


def _is_pattern(name: str) -> bool:
    """Most stars and brackets in code are not, and a pattern without a folder has every file listed."""
    return bool(Glob(name).folder or _BY_TYPE.fullmatch(name))


def _relative(name: str) -> str:
    try:
        return clean_path(name.removeprefix(f"{WORKSPACE}/") if name != WORKSPACE else "")
    except BadPath as cause:
        raise FileProblem(f"Nothing was run. {cause}") from cause
