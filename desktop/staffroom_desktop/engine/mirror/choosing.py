"""Whether a folder can be mirrored, and what that would upload."""

import asyncio
import os
from collections import deque
from pathlib import Path
from threading import Event

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.mirror.credentials import is_credential_name
from staffroom_desktop.engine.mirror.reading import Withheld, checked_chunks, opened
from staffroom_desktop.engine.mirror.scan import Scan, Scope, printable, stopping
from staffroom_desktop.engine.mirror.status import Preview, listed
from staffroom_shared.files.paths import BadPath, clean_file_path

SAMPLE_PATHS = 20


def checked_root(home: Home, path: Path | str) -> Path:
    """Blocks. The folder's real path."""
    shown = printable(str(path))
    try:
        root = Path(path).expanduser().resolve(strict=True)
        os.scandir(root).close()
    except (FileNotFoundError, NotADirectoryError, RuntimeError, ValueError) as cause:
        raise Trouble("not_a_folder", f"{shown} is not a folder. Choose one that exists.") from cause
    except OSError as cause:
        raise _unreadable(shown, cause) from cause
    if any(folder.samefile(home.root) for folder in (root, *root.parents)):
        raise Trouble("own_data", f"{shown} is part of Staffroom's own data. Choose a folder of your own.")
    if any(map(is_credential_name, root.parts)):
        raise Trouble("credentials_folder", f"{shown} is a place for credentials, which are never uploaded.")
    if printable(str(root)) != str(root):
        raise Trouble("bad_name", f"The path {shown} holds bytes that are not text. Rename the folder.")
    return root


def name_of(root: Path) -> str:
    try:
        return clean_file_path(root.name or root.drive.strip(":\\") or "Disk").replace("/", "-")
    except BadPath as cause:
        raise Trouble("bad_name", f"{cause} Rename the folder.") from cause


async def preview(home: Home, path: Path | str) -> Preview:
    """What would be uploaded and what left out. Nothing is uploaded."""
    with stopping() as stop:
        return await asyncio.to_thread(_preview, home, path, stop)


def _preview(home: Home, chosen: Path | str, stop: Event) -> Preview:
    root = checked_root(home, chosen)
    try:
        listing = Scan(root, home.root, Scope({""}), stop).run()
    except OSError as cause:
        raise _unreadable(str(root), cause) from cause
    sizes = {}
    for path, found in listing.files.items():
        try:
            with opened(root, path, found) as file:
                deque(checked_chunks(file, path, found.size, stop, text_only=True), maxlen=0)
            sizes[path] = found.size
        except Withheld as withheld:
            listing.left_out[path] = withheld.left_out
    return Preview(
        name=name_of(root),
        file_count=len(sizes),
        total_bytes=sum(sizes.values()),
        sample=sorted(sizes)[:SAMPLE_PATHS],
        left_out=listed(listing.left_out.values()),
        left_out_count=len(listing.left_out),
    )


def _unreadable(shown: str, error: OSError) -> Trouble:
    return Trouble("unreadable", f"{shown} cannot be read. {error.strerror or error}.")
