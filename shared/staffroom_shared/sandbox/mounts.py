"""What bubblewrap shows of the host: programs and libraries, read-only, and nothing that holds settings or data."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from staffroom_shared.sandbox.exchange import LIBRARIES, SHARED_MEMORY_BYTES
from staffroom_shared.sandbox.guest import WORKSPACE
from staffroom_shared.sandbox.job import Limits

PATH = "/opt/bin:/usr/bin:/bin"
PYTHON = "/opt/bin/python3"

# Not all of /usr: applications and their settings are often kept in /usr/src and /usr/local.
_SYSTEM = (
    *(f"/usr/{name}" for name in ("bin", "lib", "lib64", "libexec", "share")),
    *("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/fonts"),
)


def of_host() -> list[str]:
    python = Path(sys.executable).resolve()
    shown = [Path(place) for place in _SYSTEM if Path(place).exists()]
    programs = {"python3": python, "python": python} | ({"node": node} if (node := _node()) else {})
    for place in (Path(sys.base_prefix, sys.platlibdir).resolve(), *programs.values()):
        if not any(map(place.is_relative_to, shown)):
            shown.append(place)
    arguments = []
    for place in shown:
        merged = place.is_symlink() and place.parent == Path("/")
        arguments += ["--symlink", str(place.readlink())] if merged else [*_way_to(place), "--ro-bind", str(place)]
        arguments.append(str(place))
    arguments += _way_to(Path(PYTHON))
    for name, program in programs.items():
        arguments += ["--symlink", str(program), f"/opt/bin/{name}"]
    # The folder of all installed packages.
    if (library := find_spec("PIL")) and library.origin:
        arguments += ["--ro-bind", str(Path(library.origin).parents[1]), LIBRARIES]
    return arguments


def scratch(limits: Limits) -> list[str]:
    """In memory, so that nothing stays behind however a job ends."""
    sizes = {WORKSPACE: limits.disk_bytes, "/tmp": limits.disk_bytes, "/dev/shm": SHARED_MEMORY_BYTES}
    writable = [word for at, size in sizes.items() for word in ("--perms", "0777", "--size", str(size), "--tmpfs", at)]
    return ["--proc", "/proc", "--dev", "/dev", *writable]


def _way_to(place: Path) -> list[str]:
    """Empty folders that any user may pass through."""
    return [word for folder in reversed(place.parents[:-1]) for word in ("--dir", str(folder))]


def _node() -> Path | None:
    """The program itself, not a version manager's script that would start it."""
    for folder in [*os.get_exec_path(), "/usr/bin"]:
        if os.access(node := Path(folder, "node").resolve(), os.R_OK | os.X_OK) and node.is_file():
            with node.open("rb") as file:
                if file.read(4) == b"\x7fELF" and node.name.startswith("node"):
                    return node
    return None
