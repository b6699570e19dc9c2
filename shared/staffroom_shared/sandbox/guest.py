"""The first program in a container: it lays out the files, runs the code, and sends back what changed.

It is passed as source to whichever Python the container has, and starts once for each job, so it imports almost
nothing. Records come on stdin and go to stdout. What the code prints goes to stderr.
"""

# ruff: noqa: PTH101, PTH103, PTH116, PTH120, PTH123, SIM105

import _thread
import os
import stat
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

WORKSPACE, SCRIPT = "/workspace", "/tmp/.main"
NOBODY = 65534
READY, SETTING, FILE, READ_ONLY_FILE, RUN, REMOVED, SKIPPED, UNPLACED, EXIT = range(9)

_HEADER_BYTES = 9
_MAX_PATH_BYTES = 1024
_MAX_OPEN_FILES = 1024
_SIGKILL = 9


def header(kind: int, name: str = "", size: int = 0) -> bytes:
    """`size` bytes of data follow it."""
    encoded = name.encode(errors="surrogateescape")
    return bytes([kind]) + len(encoded).to_bytes(4, "big") + size.to_bytes(4, "big") + encoded


def records(stream: "BinaryIO") -> "Iterator[tuple[int, str, bytes]]":
    while len(start := stream.read(_HEADER_BYTES)) == _HEADER_BYTES:
        name = stream.read(int.from_bytes(start[1:5], "big")).decode(errors="surrogateescape")
        yield start[0], name, stream.read(int.from_bytes(start[5:], "big"))


def _send(kind: int, name: str = "", data: bytes = b"") -> None:
    sys.stdout.buffer.writelines([header(kind, name, len(data)), data])
    sys.stdout.buffer.flush()


def _stamp(facts: os.stat_result) -> tuple[int, ...]:
    return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns


def _place(path: str, data: bytes, mode: int) -> tuple[int, ...]:
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
        file.write(data)
    # The file system's clock ticks too coarsely to show a change that follows at once.
    os.utime(path, (time.time() - 2,) * 2)
    return _stamp(os.stat(path))


def _receive() -> tuple[dict[str, int], dict[str, tuple[int, ...]], str]:
    """The settings, the files as they were laid out, and the command."""
    settings: dict[str, int] = {}
    before: dict[str, tuple[int, ...]] = {}
    sealed: set[str] = set()
    unplaced: list[str] = []
    for kind, name, data in records(sys.stdin.buffer):
        if kind == SETTING:
            settings[name] = int(data)
        elif kind == RUN:
            _place(SCRIPT, data, 0o444)
            for folder in sealed:
                os.chmod(folder, 0o555)
            # Not before now: the host reads nothing until it has sent everything.
            for path in unplaced:
                _send(UNPLACED, path)
            return settings, before, name
        else:
            try:
                before[name] = _place(name, data, 0o755 if kind == FILE else 0o555)
            except OSError:
                unplaced.append(name)
                continue
            while kind == READ_ONLY_FILE and (name := os.path.dirname(name)):
                sealed.add(name)
    raise SystemExit(1)


def _restrain(settings: dict[str, int]) -> None:
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_NOFILE: _MAX_OPEN_FILES,
        resource.RLIMIT_DATA: settings["memory_bytes"],
        resource.RLIMIT_FSIZE: settings["disk_bytes"],
    }
    if "processes" in settings:
        limits[resource.RLIMIT_NPROC] = settings["processes"]
    for kind, wanted in limits.items():
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard),) * 2)
    os.nice(10)


def _leave_with_the_host() -> None:
    """The host keeps stdin open for as long as it lives, and the container ends with this process."""
    os.read(0, 1)
    os._exit(1)


def _run(command: str) -> int:
    streams = [(os.POSIX_SPAWN_OPEN, 0, "/dev/null", os.O_RDONLY, 0), (os.POSIX_SPAWN_DUP2, 2, 1)]
    # Python ignores SIGPIPE and SIGXFSZ, and the code would inherit that.
    child = os.posix_spawn("/bin/sh", ["sh", "-c", command], os.environ, file_actions=streams, setsigdef=(13, 25))
    while (ended := os.wait())[0] != child:
        pass
    try:
        os.kill(-1, _SIGKILL)
    except ProcessLookupError:
        pass
    return os.waitstatus_to_exitcode(ended[1])


def _entries() -> "Iterator[tuple[str, os.stat_result | None]]":
    """All but folders. None for what cannot be looked at."""
    folders = [""]
    while folders:
        folder = folders.pop()
        try:
            found = [(folder + item.name, item.stat(follow_symlinks=False)) for item in os.scandir(folder or ".")]
        except OSError:
            yield folder or ".", None
            continue
        for path, facts in found:
            if len(os.fsencode(path)) > _MAX_PATH_BYTES:
                yield path, None
            elif stat.S_ISDIR(facts.st_mode):
                folders.append(f"{path}/")
            else:
                yield path, facts


def _report(before: dict[str, tuple[int, ...]], settings: dict[str, int]) -> None:
    room = settings["saved_bytes"]
    for path, facts in _entries():
        was = before.pop(path, None)
        if facts and _stamp(facts) == was:
            continue
        plain = facts and stat.S_ISREG(facts.st_mode) and os.access(path, os.R_OK)
        if facts and plain and facts.st_size <= min(room, settings["saved_file_bytes"]):
            room -= facts.st_size
            with open(path, "rb") as file:
                _send(FILE, path, file.read(facts.st_size))
        else:
            _send(SKIPPED, path)
    for path in before:
        _send(REMOVED, path)


def main() -> None:
    if os.getpid() > 2:
        raise SystemExit("This ends every process that it can see, so it runs only first in a container.")
    # When the machine runs out of memory, the sandbox is the first to go.
    with open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")
    os.closerange(3, _MAX_OPEN_FILES)
    if os.getuid() == 0:
        # So that the code can still open /dev/stdout by name.
        os.fchmod(2, 0o622)
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    os.chdir(WORKSPACE)
    _send(READY)
    settings, before, command = _receive()
    _thread.start_new_thread(_leave_with_the_host, ())
    _restrain(settings)
    code = _run(command)
    _report(before, settings)
    _send(EXIT, str(code))
    os._exit(0)


if __name__ == "__main__":
    main()
