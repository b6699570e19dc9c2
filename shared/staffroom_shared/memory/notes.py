"""Where an agent keeps what it wants to remember: memory.md, and a note for each day."""

from datetime import date

from staffroom_shared.files.workspace import Workspace

LONG_TERM = "memory.md"
NOTES_FOLDER = "memory"


def note_path(day: date) -> str:
    return f"{NOTES_FOLDER}/{day.isoformat()}.md"


def is_note(path: str) -> bool:
    """Long-term memory, or Markdown in the notes' folder, in any letter case."""
    path = path.lower()
    return path == LONG_TERM or (path.startswith(f"{NOTES_FOLDER}/") and path.endswith(".md"))


async def append_note(files: Workspace, day: date, text: str) -> None:
    """Add to the day's note. The caller holds the workspace's writing lock, so no other addition is lost."""
    path = note_path(day)
    before = (await files.read(path))[0] if await files.stat(path) else f"# {day.isoformat()}\n\n".encode()
    gap = b"\n" if before and not before.endswith(b"\n") else b""
    await files.write(path, before + gap + text.strip().encode(errors="replace") + b"\n")
