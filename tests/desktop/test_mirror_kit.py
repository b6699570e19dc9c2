"""What the mirror's tests share: Mei's laptop, with a real folder and a real client whose requests are noted."""

import asyncio
import errno
import os
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from uuid import UUID

from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.folders import Folders
from tests.kit.waiting import eventually

BRISK = {"GATHER": 0.05, "SETTLED": 0.04, "GONE": 0.3, "CHANGING": 0.6, "FIRST_RETRY": 0.1, "POLL": 0.2}


class NotedCloud(Cloud):
    def __init__(self, server, key):
        super().__init__(server, key)
        self.requests = []
        self.batches = []
        self.before = None
        """Awaited with each request's path and body, before it leaves."""

    async def send(self, method, path, body=None, **options):
        self.requests.append(f"{method} {path}")
        if self.before:
            await self.before(path, body)
        reply = await super().send(method, path, body, **options)
        if path == "/chunks":
            self.batches.append(body)
        return reply

    @property
    def uploaded(self):
        return sum(map(len, self.batches))


class Laptop:
    def __init__(self, office, employee, disk):
        self.office = office
        self.employee = employee
        self.disk = disk
        self.root = disk / "Reports"
        self.root.mkdir(parents=True, exist_ok=True)
        self.home = Home.open(disk / "app")
        self.cloud = NotedCloud(office.server.url, employee.key)
        self.changes = 0
        self._task = None
        self._open()

    def _open(self):
        self.folders = Folders(self.home, self.cloud, UUID(self.employee.id), self._changed)

    def _changed(self):
        self.changes += 1

    def starts(self):
        self._task = asyncio.create_task(self.folders.run())

    async def stops(self):
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task
            self._task = None

    async def reopens(self):
        """As a new process, which is not running yet."""
        await self.stops()
        self.folders.close()
        self._open()

    async def close(self):
        await self.stops()
        self.folders.close()
        await self.cloud.aclose()

    @property
    def status(self):
        return self.folders.statuses[0]

    @property
    def volume(self):
        return f"/volumes/{self.status.id}"

    @property
    def left_out(self):
        return {item.path: item.reason for item in self.status.left_out}

    def saves(self, files):
        write(self.root, files)

    async def mirrors(self, files=(), share_with=()):
        """Adds the folder and syncs it once."""
        self.saves(dict(files))
        await self.folders.add(self.root, [UUID(employee.id) for employee in share_with])
        return await self.syncs()

    async def watches(self, files=(), share_with=()):
        await self.mirrors(files, share_with)
        self.starts()
        await eventually(lambda before=self.status.synced_at: self.status.synced_at != before)

    async def syncs(self):
        return await self.folders.sync_once(self.status.id)

    async def reaches(self, state, **fields):
        wanted = fields | {"state": state}
        try:
            await eventually(lambda: all(getattr(self.status, name) == value for name, value in wanted.items()), 40)
        except AssertionError:
            raise AssertionError(f"Wanted {wanted}, not {self.status}") from None

    async def paths_in_cloud(self):
        return set((await self.employee.gateway.get(f"/laptop/mirrors/{self.status.id}/manifest"))["files"])

    async def in_cloud(self):
        return {path: await self.reads(path) for path in await self.paths_in_cloud()}

    async def reads(self, path):
        return await self.office.mei.reads(self.volume, path)

    async def cloud_gets(self, path, content):
        async def arrived():
            return await self.reads(path) == content

        await eventually(arrived)

    async def history(self, path):
        return (await self.office.mei.request("GET", f"{self.volume}/history", params={"path": path})).json()["items"]


@asynccontextmanager
async def meis_laptop(office, disk, monkeypatch):
    for name, seconds in BRISK.items():
        monkeypatch.setattr(pace, name, seconds)
    laptop = Laptop(office, await office.manager.hires("Mei's laptop", host="desktop", owner=office.mei), disk)
    try:
        yield laptop
    finally:
        await laptop.close()


def write(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)


def contents(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def fingerprint(root):
    """Changes if anything at all is written, created, renamed or removed."""
    return {path: (info.st_mtime_ns, info.st_ctime_ns) for path in [root, *root.rglob("*")] for info in [path.lstat()]}


def numbered(count, folder="", start=0):
    return {f"{folder}{number}.txt": f"{folder} note {number}".encode() for number in range(start, start + count)}


def deny(monkeypatch, function, errors):
    """Makes `os.open` or `os.scandir` fail on the paths that are in `errors` at the time. Root ignores permissions."""
    real = getattr(os, function)

    def refusing(path, *arguments, **options):
        if not isinstance(path, int) and (code := errors.get(Path(os.fsdecode(path)))):
            raise OSError(code, os.strerror(code), str(path))
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, function, refusing)
    return errors


DENIED = errno.EACCES
