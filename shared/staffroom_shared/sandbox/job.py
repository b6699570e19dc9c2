"""What goes into a sandbox, what comes out, and the limits in between."""

import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

MB = 1024 * 1024
DEFAULT_SECONDS = 60
MAX_SECONDS = 300

Language = Literal["python", "bash", "node"]
Kind = Literal["docker", "bubblewrap", "monty"]
Halt = Literal["time", "memory", "disk", "output", "stop", "crash"]
"""Why code was ended before it finished."""
Obstacle = Literal["not_linux", "not_installed", "no_engine", "no_image", "failed", "not_chosen"]


class Unavailable(Exception):
    """This kind of sandbox does not work here. The text is for whoever runs the machine."""

    def __init__(self, obstacle: Obstacle, detail: str = "") -> None:
        super().__init__(detail.strip()[-500:])
        self.obstacle = obstacle


@dataclass(frozen=True)
class Limits:
    seconds: float = DEFAULT_SECONDS
    memory_bytes: int = 1024 * MB
    processes: int = 128
    """Threads count too."""
    disk_bytes: int = 256 * MB
    """For the workspace, and as much again for /tmp."""
    disk_entries: int = 50_000
    output_bytes: int = 16 * MB
    saved_files: int = 500
    saved_file_bytes: int = 20 * MB
    saved_bytes: int = 50 * MB


@dataclass(frozen=True)
class Job:
    language: Language
    code: str
    files: Mapping[str, bytes] = field(default_factory=dict)
    read_only: Collection[str] = ()
    limits: Limits = Limits()


class Output:
    """The beginning and the end of what was printed."""

    HEAD_BYTES = 2 * MB
    TAIL_BYTES = 64 * 1024

    def __init__(self) -> None:
        self.size = 0
        self._kept = bytearray()

    def add(self, data: bytes) -> None:
        self.size += len(data)
        self._kept += data
        del self._kept[self.HEAD_BYTES : -self.TAIL_BYTES]

    def __str__(self) -> str:
        cut = self.size - len(self._kept)
        gap = f"\n[{cut} bytes left out here. Write long results to a file.]\n".encode() if cut else b""
        kept = self._kept[: self.HEAD_BYTES] + gap + self._kept[self.HEAD_BYTES :]
        return kept.decode(errors="replace").replace("\0", "\ufffd")


@dataclass
class Outcome:
    """The code can have forged any of it, so paths are checked again before they are used."""

    output: Output = field(default_factory=Output)
    exit_code: int | None = None
    halt: Halt | None = None
    written: dict[str, bytes] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Left in the workspace, but not plain files, or too large."""
    unplaced: list[str] = field(default_factory=list)
    """Files of the job whose names the sandbox's file system refused."""


class Backend(Protocol):
    def run(self, job: Job, stop: threading.Event) -> Outcome:
        """Blocks until nothing of the job is left. Raises `Unavailable`."""
