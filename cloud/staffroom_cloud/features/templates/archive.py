"""An employee as a zip: `employee.json`, and its shared files under `workspace/`."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from staffroom_cloud.features.agents.schemas import AgentChange
from staffroom_cloud.features.skills import zips
from staffroom_cloud.features.templates.settings import PORTABLE
from staffroom_cloud.features.volumes.tables import MOUNTED
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.files.paths import is_instruction_file

VERSION = 1
MAX_BYTES = 150 * 1024 * 1024
MAX_INSTRUCTION_BYTES = 50 * 1024 * 1024
MAX_FILES = 10_000

_MANIFEST, _WORKSPACE = "employee.json", "workspace/"
_MEMORY = {"memory", "memory.md", "focus.md", "user.md"}
_HOLDS_KEYS = re.compile(
    r"(^|/)(\.env(\.(?!example$|sample$)[^/]+)?|\.netrc|id_(rsa|ecdsa|ed25519)|[^/]+\.(pem|p12|pfx))$", re.IGNORECASE
)

Kind = Literal["instructions", "memory", "files"]


class _Manifest(BaseModel):
    format: Literal["staffroom-employee"]
    version: int
    settings: dict[str, Any] = {}


@dataclass(frozen=True)
class Archive:
    settings: AgentChange
    files: Mapping[str, bytes]


def kind_of(path: str) -> Kind:
    if is_instruction_file(path):
        return "instructions"
    return "memory" if path.partition("/")[0].casefold() in _MEMORY else "files"


def holds_keys(path: str) -> bool:
    return _HOLDS_KEYS.search(path) is not None


def check_size(sizes: Mapping[str, int]) -> None:
    """The same on the way out and in, so that whatever was exported can be imported."""
    instructions = sum(size for path, size in sizes.items() if kind_of(path) != "files")
    if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_BYTES or instructions > MAX_INSTRUCTION_BYTES:
        raise Invalid(
            "archive_too_large",
            f"An archive holds at most {MAX_FILES:,} files and {MAX_BYTES >> 20} MB, of which "
            f"{MAX_INSTRUCTION_BYTES >> 20} MB are instructions and memory. Export it without its other files.",
        )


def write(archive: Archive, left_out: Collection[str]) -> bytes:
    settings = archive.settings.model_dump(mode="json", include=set(PORTABLE))
    manifest = {"format": "staffroom-employee", "version": VERSION, "settings": settings, "left_out": sorted(left_out)}
    files = {f"{_WORKSPACE}{path}": data for path, data in archive.files.items()}
    return zips.pack({_MANIFEST: json.dumps(manifest, indent=2, ensure_ascii=False).encode(), **files})


def read(data: bytes) -> Archive:
    """One that was unpacked, edited and zipped again inside a folder is as good."""
    packed = zips.Zip(data)
    manifest, workspace = packed.wrapper + _MANIFEST, packed.wrapper + _WORKSPACE
    if manifest not in packed.sizes:
        raise Invalid("not_an_employee", f"This zip has no {_MANIFEST}, so it is not an exported employee.")
    settings = _settings(packed.read([manifest], 1024 * 1024)[manifest])
    paths = {path: path.removeprefix(workspace) for path in packed.sizes if path.startswith(workspace)}
    check_size({inner: packed.sizes[path] for path, inner in paths.items()})
    if taken := [
        inner for inner in paths.values() if inner.partition("/")[0] in MOUNTED or inner.startswith("soul.md/")
    ]:
        raise Invalid("path_taken", f"A workspace keeps the place of {taken[0]} for itself. Rename it in the zip.")
    return Archive(settings, {paths[path]: content for path, content in packed.read(paths, MAX_BYTES).items()})


def _settings(data: bytes) -> AgentChange:
    try:
        manifest = _Manifest.model_validate_json(data.decode("utf-8-sig", "replace"))
        if manifest.version > VERSION:
            raise Invalid("archive_too_new", "A newer Staffroom exported this employee. Upgrade this server first.")
        return AgentChange(**{name: value for name, value in manifest.settings.items() if name in PORTABLE})
    except ValidationError as cause:
        first = cause.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise Invalid("archive_damaged", f"{_MANIFEST} cannot be used. {place}: {first['msg']}") from cause
