"""`relationships.md`, which no workspace stores: it is written out whenever it is read."""

import hashlib
from collections.abc import Sequence

from staffroom_shared.files.workspace import Child, FileInfo, FileProblem

PATH = "relationships.md"


def read(colleagues: Sequence[str]) -> tuple[bytes, FileInfo]:
    lines = [f"- {line}" for line in colleagues] or ["You have no colleagues yet."]
    data = "\n".join(["# Relationships", "", *lines, ""]).encode()
    return data, FileInfo(len(data), hashlib.sha256(data).hexdigest(), shared=True)


def among(children: list[Child], colleagues: Sequence[str]) -> list[Child]:
    """The top folder's listing, with the file if it has anything to say."""
    if not colleagues:
        return children
    stored = [child for child in children if child.name != PATH]
    return sorted([*stored, Child(PATH, read(colleagues)[1].size)], key=lambda child: child.name)


def check_writable(path: str) -> None:
    if path.partition("/")[0].lower() == PATH:
        raise FileProblem(f"{PATH} is read-only. People make relationships, under Colleagues in the console.")
