"""The files that a laptop's employee was hired with, from a template, a clone or an import."""

import logging
from typing import Protocol

from staffroom_shared.files.paths import clean_file_path
from staffroom_shared.files.workspace import FileProblem, Workspace
from staffroom_shared.wire.errand import Answer, Errand
from staffroom_shared.wire.skills import FetchStarterFiles

_log = logging.getLogger(__name__)


class Company(Protocol):
    async def ask(self, errand: Errand[Answer]) -> Answer: ...


async def seed(files: Workspace, company: Company) -> None:
    """Writes only what is missing, so it can be called again if the server was out of reach."""
    # A SOUL.md of the owner's own stands for the template's soul.md.
    present = {path.casefold() for path in await files.briefing()}
    after: str | None = ""
    while after is not None:
        batch = await company.ask(FetchStarterFiles(after=after))
        for path, data in batch.files.items():
            if path.casefold() not in present:
                await _write_if_missing(files, clean_file_path(path), data)
        after = batch.next


async def _write_if_missing(files: Workspace, path: str, data: bytes) -> None:
    try:
        if await files.stat(path) is None:
            await files.write(path, data)
    except FileProblem as problem:
        # One name that this system cannot hold must not keep the employee from ever starting.
        _log.warning("A starter file was not written. %s", problem)
