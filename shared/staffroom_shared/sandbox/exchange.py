"""The host's side of the talk with `guest`, for Docker and bubblewrap alike."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import islice

from staffroom_shared.sandbox import guest
from staffroom_shared.sandbox.job import MB, Job, Outcome, Unavailable

STDOUT, STDERR = 1, 2
LIBRARIES = "/opt/libraries"
SHARED_MEMORY_BYTES = 64 * MB
ENVIRONMENT = {
    "HOME": "/tmp",
    "USER": "nobody",
    "LANG": "C.UTF-8",
    "PYTHONPATH": f"{guest.WORKSPACE}:{LIBRARIES}",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONUNBUFFERED": "1",
    # These would otherwise start a thread for each core of the host.
    "OMP_NUM_THREADS": "2",
    "OPENBLAS_NUM_THREADS": "2",
}

_MAX_RECORDS = 100_000
_NAMES_BYTES = 8 * MB
_ES_MODULE = re.compile(r"^(?:import\s|export\s|(?:(?:const|let|var) [^=\n]+= )?await )", re.MULTILINE)


@cache
def guest_arguments() -> list[str]:
    """For a Python interpreter."""
    return ["-I", "-S", "-X", "utf8", "-c", files(__package__).joinpath("guest.py").read_text("utf-8")]


def request(job: Job, *, limit_processes: bool) -> Iterator[bytes]:
    names = ["memory_bytes", "disk_bytes", "saved_bytes", "saved_file_bytes", *["processes"] * limit_processes]
    parts = [(guest.SETTING, name, str(getattr(job.limits, name)).encode()) for name in names]
    parts += [
        (guest.READ_ONLY_FILE if path in job.read_only else guest.FILE, path, job.files[path]) for path in job.files
    ]
    parts.append((guest.RUN, _command(job), job.code.encode(errors="replace")))
    pending = bytearray()
    for kind, name, data in parts:
        pending += guest.header(kind, name, len(data)) + data
        if len(pending) > MB or kind == guest.RUN:
            yield bytes(pending)
            pending.clear()


def _command(job: Job) -> str:
    if job.language != "node":
        return f"exec {'python3' if job.language == 'python' else 'bash'} {guest.SCRIPT}"
    # From stdin, node looks for "./x" in the workspace rather than beside the script.
    return f"exec node --input-type={'module' if _ES_MODULE.search(job.code) else 'commonjs'} <{guest.SCRIPT}"


def converse(
    job: Job,
    outcome: Outcome,
    messages: Iterable[bytes],
    send: Callable[[bytes], object],
    frames: Iterable[tuple[int, bytes]],
) -> bytes:
    """What the guest said. It ends when the container does."""
    # A container that has died says why on stderr.
    with suppress(OSError):
        for message in messages:
            send(message)
    reply = bytearray()
    for stream, data in frames:
        if stream == STDERR:
            outcome.output.add(data)
        elif len(reply) > job.limits.saved_bytes + _NAMES_BYTES:
            outcome.halt = "disk"
            break
        else:
            reply += data
    return bytes(reply)


def conclude(outcome: Outcome, reply: bytes) -> Outcome:
    if outcome.halt:
        return outcome
    if not reply:
        raise Unavailable("failed", str(outcome.output))
    lists = {guest.REMOVED: outcome.removed, guest.SKIPPED: outcome.skipped, guest.UNPLACED: outcome.unplaced}
    for kind, name, data in islice(guest.records(io.BytesIO(reply)), _MAX_RECORDS):
        if kind == guest.FILE:
            outcome.written[name] = data
        elif kind in lists:
            lists[kind].append(name)
        elif kind == guest.EXIT and re.fullmatch(r"-?[0-9]{1,3}", name):
            outcome.exit_code = int(name)
            return outcome
        elif kind != guest.READY or name:
            break
    return Outcome(outcome.output, halt="crash")
