"""What all of a bubblewrap sandbox uses together. The kernel limits only each process, short of a cgroup."""

import os
import re
from contextlib import suppress
from pathlib import Path

from staffroom_shared.sandbox.guest import WORKSPACE
from staffroom_shared.sandbox.job import Halt, Limits

_RESIDENT = re.compile(rb"^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s+(\d+) kB", re.MULTILINE)
_PROPORTIONAL = re.compile(rb"^(?:Pss_Anon|Pss_Shmem|SwapPss):\s+(\d+) kB", re.MULTILINE)


def can_watch(root: Path) -> bool:
    return os.access(f"{root}{WORKSPACE}", os.R_OK) and os.access(root / "proc/2/status", os.R_OK)


def excess(root: Path, limits: Limits) -> Halt | None:
    """`root` is the sandbox's file system, as the host reaches it."""
    try:
        disks = [os.statvfs(f"{root}{place}") for place in (WORKSPACE, "/tmp", "/dev/shm")]
        processes = [place for place in (root / "proc").iterdir() if place.name.isdigit()]
    except OSError:
        # It is ending.
        return None
    if sum(disk.f_files - disk.f_ffree for disk in disks) > limits.disk_entries:
        return "disk"

    if sum(_bytes(process, "status", _RESIDENT) for process in processes) <= limits.memory_bytes:
        return None
    # Forked processes share pages. Counting each page once is slow, so it is done only when it matters.
    exact = sum(
        _bytes(process, "smaps_rollup", _PROPORTIONAL) or _bytes(process, "status", _RESIDENT) for process in processes
    )
    return "memory" if exact > limits.memory_bytes else None


def _bytes(process: Path, table: str, fields: re.Pattern[bytes]) -> int:
    with suppress(OSError):
        # A thread that has ended shows no memory, although the others of its process go on.
        for thread in (process / "task").iterdir():
            with suppress(OSError):
                if sizes := fields.findall((thread / table).read_bytes()):
                    return sum(map(int, sizes)) * 1024
    return 0
