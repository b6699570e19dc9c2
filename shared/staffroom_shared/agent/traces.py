"""What Staffroom put in a workspace by itself, on account of entries that a person deletes."""

from collections.abc import Iterable
from contextlib import suppress

from staffroom_shared.files.workspace import FileProblem, Workspace
from staffroom_shared.wire.transcript import Entry


async def remove_traces(files: Workspace, entries: Iterable[Entry]) -> list[str]:
    """Gives the paths that it changed. A file that has been edited since is someone's work, and stays."""
    changed = []
    for entry in entries:
        body = entry.body.step if entry.body.kind == "delegated" else entry.body
        with suppress(FileProblem):
            if body.kind == "compacted":
                changed += [path for path, text in body.noted.items() if await _strike(files, path, text)]
            elif body.kind == "aside" or body.kind == "result":
                changed += [path for path, version in body.stored.items() if await _trash(files, path, version)]
    return changed


async def _trash(files: Workspace, path: str, version: str) -> bool:
    now = await files.stat(path)
    if now is None or now.version != version or now.shared:
        return False
    await files.trash(path)
    return True


async def _strike(files: Workspace, path: str, text: str) -> bool:
    lines = (await files.read(path))[0].splitlines(keepends=True)
    left = lines.copy()
    for noted in filter(None, map(bytes.strip, text.encode(errors="replace").splitlines())):
        if matches := [at for at, line in enumerate(left) if line.strip() == noted]:
            del left[matches[-1]]
    if left != lines:
        await files.write(path, b"".join(left))
    return left != lines
