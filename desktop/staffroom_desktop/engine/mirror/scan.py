"""Walks a folder, or part of one, and says what is there. It opens no file but the ignore files."""

import os
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import NamedTuple

from staffroom_desktop.engine.mirror.credentials import is_credential_name
from staffroom_desktop.engine.mirror.ignore import IGNORE_FILES, Rules
from staffroom_desktop.engine.mirror.status import LeftOut, Reason
from staffroom_shared.files.paths import MAX_PATH_BYTES, BadPath, clean_path, parents

MAX_SCOPE = 256
_JUNCTION = 0xA0000003


class Found(NamedTuple):
    local: str
    """Its path as the disk spells it."""
    size: int
    stamp: str
    """Differs whenever the content may."""


class Scope:
    """The paths that a scan looks at, with all that is below them. The empty path is the whole folder."""

    def __init__(self, paths: Collection[str]) -> None:
        self.is_whole = "" in paths or len(paths) > MAX_SCOPE
        self.paths = frozenset(() if self.is_whole else paths)
        self.on_the_way = {parent for path in self.paths for parent in parents(path)}
        self._prefixes = tuple(f"{path}/" for path in self.paths)

    def __contains__(self, path: str) -> bool:
        return self.is_whole or path in self.paths or path.startswith(self._prefixes)


@dataclass
class Listing:
    files: dict[str, Found] = field(default_factory=dict)
    left_out: dict[str, LeftOut] = field(default_factory=dict)


class Stopped(Exception):
    """Ends a thread whose result nobody waits for any more."""


@contextmanager
def stopping() -> Iterator[Event]:
    """Set on leaving, so that a cancelled task's threads end too."""
    stop = Event()
    try:
        yield stop
    finally:
        stop.set()


def printable(path: str) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")


def unreadable(path: str, error: OSError) -> LeftOut:
    return LeftOut(path=path, reason="unreadable", detail=f"{error.strerror or error}.")


def stamp_of(info: os.stat_result) -> str:
    return f"{info.st_size} {info.st_mtime_ns} {info.st_ctime_ns}"


class _Folder(NamedTuple):
    prefix: str
    local_prefix: str
    rules: Rules
    whole: bool


@dataclass
class Scan:
    root: Path
    own_data: Path
    scope: Scope
    stop: Event
    is_mirrored: Callable[[str], bool] = lambda _: False
    """Whether the cloud has this spelling of a name, which then keeps its place in a collision."""
    _listing: Listing = field(default_factory=Listing)

    def run(self) -> Listing:
        """Raises `OSError` if the top of the folder cannot be read."""
        own_data = self.own_data.stat()
        folders = [_Folder("", "", Rules(), self.scope.is_whole)]
        while folders:
            if self.stop.is_set():
                raise Stopped
            folder = folders.pop()
            try:
                folders += self._visit(folder, own_data)
            except OSError as error:
                if not folder.prefix:
                    raise
                self._listing.left_out[folder.prefix[:-1]] = unreadable(folder.prefix[:-1], error)
        return self._listing

    def _visit(self, folder: _Folder, own_data: os.stat_result) -> Iterator[_Folder]:
        entries = self._entries(folder)
        rules = self._rules(folder, entries)
        for name, entry in entries.items():
            path, local = folder.prefix + name, folder.local_prefix + entry.name
            whole = folder.whole or path in self.scope.paths
            if not whole and path not in self.scope.on_the_way:
                continue
            try:
                info = entry.stat(follow_symlinks=False)
            except FileNotFoundError:
                continue
            except OSError as error:
                self._listing.left_out[printable(path)] = unreadable(printable(path), error)
                continue
            is_folder = stat.S_ISDIR(info.st_mode)
            if is_folder and (os.path.samestat(info, own_data) or Path(entry.path) == self.own_data):
                self._leave_out(path, "ignored", "Staffroom's own data.")
            elif objection := _objection(path, name, info, rules):
                self._leave_out(path, *objection)
            elif is_folder:
                yield _Folder(f"{path}/", f"{local}/", rules, whole)
            else:
                self._listing.files[path] = Found(local, info.st_size, stamp_of(info))

    def _entries(self, folder: _Folder) -> dict[str, os.DirEntry[str]]:
        """By composed name."""
        entries: dict[str, os.DirEntry[str]] = {}
        twins = defaultdict(list)
        with os.scandir(self.root / folder.local_prefix) as listed:
            for entry in listed:
                name = unicodedata.normalize("NFC", entry.name)
                if entries.setdefault(name, entry) is not entry:
                    twins[name].append(entry)
        for name, others in twins.items():
            entries[name], *losers = sorted(
                [entries[name], *others],
                key=lambda entry: (not self.is_mirrored(folder.local_prefix + entry.name), entry.name != name),
            )
            for loser in losers:
                self._report_collision(folder.prefix + name, folder.prefix + loser.name)
        return entries

    def _report_collision(self, path: str, spelling: str) -> None:
        detail = "Another name here differs from it only in how its accents are encoded. Rename one of them."
        # Kept under a key that is no file's path, so that it says nothing about the twin which is mirrored.
        key = f"{path}//{spelling}"
        self._listing.left_out[key] = LeftOut(path=printable(spelling), reason="collision", detail=detail)

    def _rules(self, folder: _Folder, entries: dict[str, os.DirEntry[str]]) -> Rules:
        rules = folder.rules
        for name in IGNORE_FILES:
            try:
                if name in entries and entries[name].is_file():
                    rules = rules.extended(folder.prefix, name, Path(entries[name]).read_bytes())
            except (OSError, ValueError) as error:
                why = getattr(error, "strerror", error)
                raise OSError(f"Its {name} cannot be read, so nothing in it is sent. {why}") from error
        return rules

    def _leave_out(self, path: str, reason: Reason, detail: str) -> None:
        self._listing.left_out[path] = LeftOut(path=printable(path), reason=reason, detail=detail)


def _objection(path: str, name: str, info: os.stat_result, rules: Rules) -> tuple[Reason, str] | None:
    is_folder = stat.S_ISDIR(info.st_mode)
    if is_credential_name(name):
        return "credential", "Its name is one that credentials have."
    if why := rules.why_ignored(path, name, is_folder):
        return "ignored", why
    if stat.S_ISLNK(info.st_mode) or (is_folder and getattr(info, "st_reparse_tag", 0) == _JUNCTION):
        return "link", "Links are not followed."
    if not is_folder and not stat.S_ISREG(info.st_mode):
        return "ignored", "A socket, pipe or device."
    if name.isprintable() and "\\" not in name and len(path) * 4 <= MAX_PATH_BYTES:
        return None
    try:
        return None if clean_path(path) == path else ("bad_name", "A name cannot hold a backslash.")
    except BadPath as error:
        return "bad_name", str(error)
