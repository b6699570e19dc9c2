"""The real `staffroom-desktop` command on a data folder, a trash and no keyring of its own."""

import asyncio
import json
import os
import subprocess
import tempfile
from pathlib import Path

from staffroom_desktop.control.client import claim
from staffroom_desktop.engine.home import Home
from tests.kit.server import PROGRAMS, environment
from tests.kit.waiting import eventually


class Laptop:
    def __init__(self, folder, key, **variables):
        self._variables = variables
        self.folder = Path(folder)
        self.home = Home.open(self.folder / "data")
        self.key = key
        self.process = None
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process and self.process.poll() is None:
            await self.stop()
        output = self.output
        self._log.close()
        assert "Traceback" not in output, output

    @property
    def output(self):
        return os.pread(self._log.fileno(), 1 << 24, 0).decode()

    @property
    def trash(self):
        return sorted(path.name for path in self.folder.glob("share/Trash/files/*"))

    def file(self, path, text=None):
        """In the employee's workspace."""
        place = self.home.workspace / path
        if text is not None:
            place.parent.mkdir(parents=True, exist_ok=True)
            place.write_text(text)
        return place

    def _environment(self):
        return (
            environment(
                STAFFROOM_DESKTOP_DIR=str(self.home.root),
                STAFFROOM_API_KEY=self.key,
                HOME=str(self.folder),
                XDG_DATA_HOME=str(self.folder / "share"),
                PYTHON_KEYRING_BACKEND="keyring.backends.fail.Keyring",
            )
            | self._variables
        )

    async def types(self, *arguments, stdin=""):
        """The finished process."""
        command = [PROGRAMS / "staffroom-desktop", *arguments]
        options = {"env": self._environment(), "cwd": self.folder, "capture_output": True, "text": True, "timeout": 90}
        done = await asyncio.to_thread(subprocess.run, command, input=stdin, start_new_session=True, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    async def runs(self, *arguments):
        """What it printed."""
        done = await self.types(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def launch(self, *arguments):
        command = [PROGRAMS / "staffroom-desktop", *arguments]
        self.process = subprocess.Popen(command, env=self._environment(), stdout=self._log, stderr=self._log)

    async def start(self, until="Connected to"):
        seen = len(self.output)
        self.launch("run", "--headless")
        await eventually(lambda: until in self.output[seen:] or self.process.poll() is not None, seconds=60)
        assert self.process.poll() is None, self.output

    async def stop(self):
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def command(self, name, **arguments):
        """As the command line sends it, without starting a process."""

        def send():
            lines = []
            with claim(self.home) as app:
                app.run(name, arguments, lambda text, aside: aside or lines.append(text))
            return "\n".join(lines)

        return await asyncio.to_thread(send)

    async def status(self):
        return json.loads(await self.command("status", as_json=True))

    async def reaches(self, **wanted):
        async def matches():
            status = await self.status()
            return status if wanted.items() <= status.items() else None

        return await eventually(matches, seconds=40)

    async def pending(self):
        async def first():
            return (await self.status())["approvals"][:1]

        return (await eventually(first))[0]
