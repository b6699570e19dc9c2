"""The templates that we ship: each a folder with `template.toml`, and the files of a new workspace."""

import tomllib
from functools import cache
from pathlib import Path

from staffroom_cloud.features.skills import library
from staffroom_cloud.features.skills.bundle import read_folder
from staffroom_cloud.features.templates.schemas import TemplateOut
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found

_FOLDER = Path(__file__).with_name("builtin")
_ABOUT = "template.toml"


@cache
def templates() -> dict[str, TemplateOut]:
    abouts = {about.parent.name: tomllib.loads(about.read_text("utf-8")) for about in _FOLDER.glob(f"*/{_ABOUT}")}
    return {name: TemplateOut(id=name, **abouts[name]) for name in sorted(abouts)}


def template(name: str) -> TemplateOut:
    return found(templates().get(name), "template")


async def files_of(db: Db, chosen: TemplateOut) -> dict[str, bytes]:
    """Where the company has uploaded its own version of a skill, that is the one."""
    files = {path: data for path, data in read_folder(_FOLDER / chosen.id).items() if path != _ABOUT}
    for name in chosen.skills:
        files |= (await library.fetch(db, name)).in_workspace()
    return files
