"""Runs a stdio server, and leaves nothing of it behind. It is a program of its own, started with the server's command.

The SDK ends a process group only if its leader will not exit, misses whatever left the group, and can do nothing once
Staffroom has been killed.
"""

import ctypes
import os
import select
import signal
import sys
import threading
import time
from contextlib import suppress

import psutil

GRACE_SECONDS = 1
_PR_SET_CHILD_SUBREAPER = 36


def main(command: list[str]) -> None:
    if sys.platform == "linux":
        # Orphans become our children, so a daemon stays within reach.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        server = os.posix_spawnp(command[0], command, os.environ, setsigdef=[signal.SIGPIPE])
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")
    signal.signal(signal.SIGTERM, lambda *_: _end_all())
    threading.Thread(target=_end_after_hang_up, daemon=True).start()
    while os.wait()[0] != server:
        pass
    _end_all()


def _end_after_hang_up() -> None:
    """Asking for no events leaves the input to the server, and still reports its closing."""
    watch = select.poll()
    watch.register(sys.stdin, 0 if sys.platform == "linux" else select.POLLHUP)
    watch.poll()
    time.sleep(GRACE_SECONDS)
    _end_all()


def _end_all() -> None:
    while descendants := psutil.Process().children(recursive=True):
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()
        with suppress(ChildProcessError):
            os.wait()
    if os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
