"""Linux namespaces, set up by bubblewrap."""

import json
import os
import selectors
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from staffroom_shared.sandbox import exchange, gauge, mounts, seccomp
from staffroom_shared.sandbox.guest import NOBODY
from staffroom_shared.sandbox.job import MB, Job, Limits, Outcome, Unavailable
from staffroom_shared.sandbox.watch import watching

_START_SECONDS = 20
_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--hostname", "sandbox"),
    *("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--cap-drop", "ALL"),
)


@dataclass
class Cell:
    """One running sandbox."""

    process: subprocess.Popen[bytes]
    init: int
    """The process with which all of the others in it end."""
    handle: int
    """Of that process. Unlike its number, it can never come to mean another."""

    def wait_for_guest(self) -> Path:
        """The sandbox's file system, as the host reaches it. Until the guest speaks, that may be the host's own."""
        root = Path(f"/proc/{self.init}/root")
        with selectors.DefaultSelector() as selector:
            selector.register(cast(IO[bytes], self.process.stdout), selectors.EVENT_READ)
            spoke = selector.select(_START_SECONDS)
        if spoke and gauge.can_watch(root):
            return root
        self.kill()
        complaint = self.process.communicate()[1].decode(errors="replace")
        raise Unavailable("failed", complaint or "The sandbox did not start, or its use of memory cannot be watched.")

    def send(self, data: bytes) -> None:
        view = memoryview(data)
        while view:
            view = view[cast(IO[bytes], self.process.stdin).write(view) :]

    def frames(self) -> Iterator[tuple[int, bytes]]:
        with selectors.DefaultSelector() as selector:
            selector.register(cast(IO[bytes], self.process.stdout), selectors.EVENT_READ, exchange.STDOUT)
            selector.register(cast(IO[bytes], self.process.stderr), selectors.EVENT_READ, exchange.STDERR)
            while selector.get_map():
                for key, _ in selector.select():
                    if data := os.read(key.fd, MB):
                        yield key.data, data
                    else:
                        selector.unregister(key.fd)

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            signal.pidfd_send_signal(self.handle, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        with selectors.DefaultSelector() as selector:
            selector.register(self.handle, selectors.EVENT_READ)
            selector.select()
        os.close(self.handle)


class Bubblewrap:
    def __init__(self) -> None:
        if sys.platform != "linux":
            raise Unavailable("not_linux")
        program = shutil.which("bwrap")
        if program is None:
            raise Unavailable("not_installed")
        self._program = program
        self._mounts = mounts.of_host()
        self._filter = seccomp.program()

    def run(self, job: Job, stop: threading.Event) -> Outcome:
        outcome, messages = Outcome(), exchange.request(job, limit_processes=True)
        with self.cell([mounts.PYTHON, *exchange.guest_arguments()], job.limits) as cell:
            root = cell.wait_for_guest()
            with watching(outcome, job.limits, stop, cell.kill, lambda: gauge.excess(root, job.limits)):
                reply = exchange.converse(job, outcome, messages, cell.send, cell.frames())
        return exchange.conclude(outcome, reply)

    @contextmanager
    def cell(self, command: Sequence[str], limits: Limits) -> Iterator[Cell]:
        """It also ends with the thread that starts it."""
        with ExitStack() as stack:
            try:
                cell = self._start(stack, command, limits)
            except OSError as cause:
                raise Unavailable("failed", str(cause)) from cause
            yield cell

    def _start(self, stack: ExitStack, command: Sequence[str], limits: Limits) -> Cell:
        (rules, write_rules), (read_info, info), (hold, release) = (_pipe(stack) for _ in range(3))
        with write_rules:
            write_rules.write(self._filter)
        as_root = os.geteuid() == 0
        arguments = [self._program, *mounts.scratch(limits), *self._mounts, *_ISOLATION]
        arguments += ["--seccomp", str(rules.fileno()), "--info-fd", str(info.fileno())]
        if as_root:
            arguments += ["--userns-block-fd", str(hold.fileno()), "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
        process = subprocess.Popen(
            [*arguments, *command],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=exchange.ENVIRONMENT | {"PATH": mounts.PATH},
            cwd="/",
            pass_fds=[pipe.fileno() for pipe in (rules, info, *[hold] * as_root)],
            start_new_session=True,
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        info.close()
        try:
            init = json.loads(read_info.read())["child-pid"]
            cell = Cell(process, init, os.pidfd_open(init))
        except (ValueError, ProcessLookupError) as cause:
            raise Unavailable("failed", process.communicate()[1].decode(errors="replace")) from cause
        stack.callback(cell.close)
        if as_root:
            _map_users(init)
            release.write(b"1")
        return cell


def _map_users(init: int) -> None:
    """The kernel exempts the real root from the limit on processes, under any name. So the guest becomes nobody.

    Root stays mapped for the set-up, since only it may be able to reach the interpreter.
    """
    for table in ("uid_map", "gid_map"):
        Path(f"/proc/{init}/{table}").write_text(f"0 0 1\n{NOBODY} {NOBODY} 1\n")


def _pipe(stack: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    reading, writing = os.pipe()
    return stack.enter_context(os.fdopen(reading, "rb", 0)), stack.enter_context(os.fdopen(writing, "wb", 0))
