"""One process at a time uses the app's data. Any other talks to that one."""

import json
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home

Print = Callable[[str, bool], None]
"""Takes a line, and whether it is an aside that belongs on standard error."""


def address_file(home: Home) -> Path:
    """The running app's port and token, which only this user can read."""
    return home.root / "control.json"


@dataclass(frozen=True)
class RunningApp:
    connection: socket.socket
    token: str

    def run(self, command: str, arguments: dict[str, object], show: Print) -> None:
        request = json.dumps({"command": command, "arguments": arguments})
        with suppress(ConnectionError), self.connection.makefile("rb") as replies:
            self.connection.sendall(f"{self.token}\n{request}\n".encode())
            for line in replies:
                match json.loads(line):
                    case {"text": text, "aside": aside}:
                        show(text, aside)
                    case {"text": text, "code": code}:
                        raise Trouble(code, text)
                    case {"done": True}:
                        return
        raise Trouble("app_stopped", "The app stopped before it had answered.")


@contextmanager
def claim(home: Home) -> Iterator[RunningApp | None]:
    """The app that is running, or None once this process has the data to itself."""
    lock = FileLock(home.root / "app.lock", blocking=False)
    while True:
        with suppress(Timeout):
            lock.acquire()
            break
        if app := _connect(home):
            with app.connection:
                yield app
            return
        # It is starting or stopping, or is a command that will soon be done.
        time.sleep(0.05)
    try:
        address_file(home).unlink(missing_ok=True)
        yield None
    finally:
        address_file(home).unlink(missing_ok=True)
        lock.release()


def _connect(home: Home) -> RunningApp | None:
    try:
        address = json.loads(address_file(home).read_bytes())
        return RunningApp(socket.create_connection(("127.0.0.1", address["port"])), address["token"])
    except (FileNotFoundError, ConnectionError):
        return None
