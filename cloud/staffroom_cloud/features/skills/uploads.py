"""Finds the skills in what someone uploaded: one Markdown file, a folder, or a whole repository."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from staffroom_cloud.features.skills.bundle import MAIN_FILE, MAX_SKILL_BYTES, MAX_SKILL_FILES, Bundle, header_of
from staffroom_cloud.features.skills.schemas import Skipped
from staffroom_cloud.features.skills.zips import Zip
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.files.paths import parents

MAX_UNPACKED_BYTES = 200 * 1024 * 1024
MAX_SKILLS_AT_ONCE = 1000

_ABOUT_A_REPOSITORY = re.compile(r"readme|licen[cs]e|changelog|contributing|agents\.md|claude\.md", re.IGNORECASE)
_OTHER_ARCHIVES = (b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf")


@dataclass
class Upload:
    skills: dict[str, Bundle] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)

    def keep(self, bundle: Bundle) -> None:
        if self.skills.setdefault(bundle.name, bundle) != bundle:
            raise Invalid("skill_twice", f"Another skill in this zip is called {bundle.name} too.")


def read_upload(data: bytes, filename: str) -> Upload:
    if data.startswith(_OTHER_ARCHIVES):
        raise Invalid("not_a_zip", "This is not a zip file. Upload a zip, or one Markdown file.")
    if data.startswith(b"PK"):
        return _read_zip(Zip(data), filename)
    bundle = _bundle({MAIN_FILE: data}, filename)
    return Upload({bundle.name: bundle})


def _read_zip(archive: Zip, filename: str) -> Upload:
    upload, places = Upload(), _places(archive)
    if not places:
        raise Invalid("no_skills", "This zip holds no SKILL.md. Zip the skill's folder, with that file in it.")
    size = sum(archive.sizes[path] for place in places.values() for path in place)
    if size > MAX_UNPACKED_BYTES or len(places) > MAX_SKILLS_AT_ONCE:
        limits = f"{MAX_UNPACKED_BYTES >> 20} MB or {MAX_SKILLS_AT_ONCE:,} skills"
        raise Invalid("zip_too_large", f"This zip unpacks to more than {limits}.")
    for main, place in places.items():
        try:
            upload.keep(_bundle(_files(archive, place), f"{filename}/{main}"))
        except Invalid as problem:
            upload.skipped.append(Skipped(path=main, code=problem.code, reason=str(problem)))
    return upload


def _places(archive: Zip) -> dict[str, dict[str, str]]:
    """By each skill's main file: its paths in the zip, and what each becomes in its folder."""
    paths = sorted(archive.sizes)
    mains = {path[: -len(MAIN_FILE)]: path for path in paths if path.rpartition("/")[2].lower() == "skill.md"}
    places: dict[str, dict[str, str]] = defaultdict(dict)
    loose_in = None if mains else archive.wrapper
    for path in paths:
        folders = ["", *(f"{parent}/" for parent in parents(path))]
        root = next((folder for folder in reversed(folders) if folder in mains), None)
        if root is not None:
            places[mains[root]][path] = MAIN_FILE if path == mains[root] else path.removeprefix(root)
        elif _is_loose_skill(PurePosixPath(path), on_top=folders[-1] == loose_in):
            places[path][path] = MAIN_FILE
    return places


def _is_loose_skill(path: PurePosixPath, *, on_top: bool) -> bool:
    placed = on_top or path.parent.name.lower() == "skills"
    return placed and path.suffix.lower() == ".md" and not _ABOUT_A_REPOSITORY.match(path.name)


def _files(archive: Zip, place: dict[str, str]) -> dict[str, bytes]:
    if len(place) > MAX_SKILL_FILES:
        raise Invalid("zip_too_large", f"It has more than {MAX_SKILL_FILES} files.")
    if len({path.casefold() for path in place.values()}) < len(place):
        raise Invalid("zip_unsafe", "Two of its files differ only in letter case, and a laptop could keep only one.")
    if max(len(path.encode()) for path in place.values()) > 700:
        raise Invalid("zip_unsafe", "One of its paths is too long.")
    return {place[path]: data for path, data in archive.read(place, MAX_SKILL_BYTES).items()}


def _bundle(files: dict[str, bytes], path: str) -> Bundle:
    """Without a name of its own, it is called after its file, or the folder or zip around that."""
    around = (PurePosixPath(part).stem for part in reversed(path.split("/")) if part.lower() != "skill.md")
    name = next(filter(None, map(_folder_name, (header_of(files[MAIN_FILE]).name, *around))), None)
    if name is None:
        raise Invalid("skill_no_name", "It has no name. Add a line such as `name: refunds` to its front matter.")
    return Bundle(name, files)


def _folder_name(name: str) -> str:
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFKC", name).lower()))[:60].strip("-_")
