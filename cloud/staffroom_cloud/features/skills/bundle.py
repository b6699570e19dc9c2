"""A skill with all of its files."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from staffroom_cloud.features.skills import zips
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.skills.header import REASONS, Header, read_header

MAX_SKILL_BYTES = 10 * 1024 * 1024
MAX_SKILL_FILES = 500
MAIN_FILE = "SKILL.md"


@dataclass(frozen=True)
class Bundle:
    name: str
    files: Mapping[str, bytes]
    """By path inside its folder."""

    @classmethod
    def unpacked(cls, name: str, archive: bytes) -> "Bundle":
        stored = zips.Zip(archive)
        files = stored.read(stored.sizes, MAX_SKILL_BYTES)
        return cls(name, {path.removeprefix(f"{name}/"): data for path, data in files.items()})

    @cached_property
    def header(self) -> Header:
        return header_of(self.files[MAIN_FILE])

    @cached_property
    def digest(self) -> str:
        facts = (f"{path}\0{hashlib.sha256(data).hexdigest()}\0" for path, data in sorted(self.files.items()))
        return hashlib.sha256("".join(facts).encode()).hexdigest()

    def packed(self) -> bytes:
        return zips.pack({f"{self.name}/{path}": data for path, data in self.files.items()})

    def in_workspace(self) -> dict[str, bytes]:
        return {f"skills/{self.name}/{path}": data for path, data in self.files.items()}


def header_of(data: bytes) -> Header:
    header = read_header(data)
    if isinstance(header, str):
        raise Invalid(f"skill_{header}", REASONS[header])
    return header


def read_folder(folder: Path) -> dict[str, bytes]:
    """An installer may have compiled the scripts that we ship."""
    found = (file for file in sorted(folder.rglob("*")) if file.is_file() and file.suffix != ".pyc")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}
