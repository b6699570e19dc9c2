"""One folder and its mirror. A pass brings them level, in the part of the folder that it is told to look at."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import aclosing, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.mirror.deletions import Deletions
from staffroom_desktop.engine.mirror.omissions import Omissions
from staffroom_desktop.engine.mirror.plan import Plan, plan, to_read
from staffroom_desktop.engine.mirror.reading import changing
from staffroom_desktop.engine.mirror.remote import Remote, is_removed
from staffroom_desktop.engine.mirror.scan import Found, Listing, Scan, Scope, stopping
from staffroom_desktop.engine.mirror.status import FolderStatus, listed
from staffroom_desktop.engine.mirror.store import Known, Store
from staffroom_desktop.engine.mirror.upload import Group, Uploader
from staffroom_shared.wire.sync import MAX_CHANGES

WHOLE = frozenset({""})
SMALL_FILE_BYTES = 32 * 1024 * 1024

_REMOVED = "Its mirror was removed in the console. Add the folder again to make a new one."
_CONFIRM = (
    "Files have left this folder. If a drive is not connected, connect it. The cloud keeps them until you confirm."
)


class _Missing(Exception):
    pass


class Mirror:
    def __init__(
        self, status: FolderStatus, remote: Remote, store: Store, own_data: Path, changed: Callable[[], None]
    ) -> None:
        self.status = status
        self.remote = remote
        self.lock = asyncio.Lock()
        self.omissions = Omissions()
        self.deletions = Deletions(set())
        self.is_level = False
        """Whether the last pass got to its end, so that `_manifest` is still what the server has."""
        self._store = store
        self._own_data = own_data
        self._changed = changed
        self._uploader = Uploader(status.path, remote)
        self._saved = status
        self._is_loaded = False
        self._manifest: dict[str, str] = {}
        self._known: dict[str, Known] = {}
        self._held = set[str]()
        """The deletions that the person has been asked about."""
        self._confirmed = set[str]()
        self._arrived: dict[str, str] = {}
        """The digests of files new to the mirror, which may be lost ones under another name."""
        self._busy_with: Plan | None = None
        self._overtaking = asyncio.Lock()
        self._is_in_doubt = False
        """A change that overtook a pass may or may not have reached the server."""

    def show(self, **changes: object) -> None:
        if (status := self.status.model_copy(update=changes)) != self.status:
            self.status = status
            self._changed()

    def show_removed(self) -> None:
        self.show(
            state="removed", detail=_REMOVED, shared_with=[], file_count=0, files_to_send=0, deletions_to_confirm=0
        )

    async def save(self) -> None:
        if (status := self.status) != self._saved:
            await self._store.save_status(status)
            self._saved = status

    async def confirm_deletions(self) -> None:
        """Covers those that the person has been told of, and no later ones."""
        await self._load()
        self._confirmed = self._held

    async def sync(self, paths: Collection[str], writing: Collection[str] = (), *, ask_server: bool = False) -> None:
        """One pass. What stands in its way goes into the status."""
        async with self.lock:
            if self.status.state == "removed":
                return
            try:
                with stopping() as stop:
                    await self._pass(paths, writing, ask_server, stop)
            except _Missing as missing:
                self.show(state="missing", detail=str(missing), files_to_send=0)
            except Trouble as trouble:
                if is_removed(trouble):
                    self.show_removed()
                else:
                    self.show(state="offline", detail=str(trouble))
            await self.save()

    async def overtake(self, paths: Collection[str], writing: Collection[str]) -> set[str]:
        """Sends small files beside a pass that is busy uploading. Gives the paths that are worth another try.

        The next pass still has to look at all of them: it is the one that deletes, and that reports any failure.
        """
        async with self._overtaking:
            if (busy := self._busy_with) is None:
                return set(paths)
            try:
                with stopping() as stop:
                    return await self._overtake(busy, Scope(paths), writing, stop)
            except (Trouble, OSError):
                self._is_in_doubt = True
                return set()

    async def _overtake(self, busy: Plan, scope: Scope, writing: Collection[str], stop: Event) -> set[str]:
        listing = await asyncio.to_thread(self._scan(scope, stop).run)
        changed = await asyncio.to_thread(to_read, listing, self._manifest, self._known)
        free = changed.keys() - busy.to_read.keys() - busy.gone - set(writing)
        small = {path: changed[path] for path in free if changed[path].size <= SMALL_FILE_BYTES}
        again = set[str]()
        async with aclosing(self._uploader.send(small, self._manifest, stop)) as groups:
            async for group in groups:
                await self._record(group)
                again.update(path for path, item in group.left_out.items() if item.reason == "changing")
        return again

    async def _load(self) -> None:
        if not self._is_loaded:
            self._known, self._held = await self._store.load(self.status.id)
            self._manifest = {path: known.digest for path, known in self._known.items()}
            self.deletions = Deletions(set(self._held))
            self._is_loaded = True

    async def _pass(self, paths: Collection[str], writing: Collection[str], ask_server: bool, stop: Event) -> None:
        await self._load()
        was_level = self.is_level and not self._is_in_doubt
        self.is_level = self._is_in_doubt = False
        pending = self.omissions.because("changing") | self.deletions.undecided | self._confirmed
        scope = Scope(pending.union(paths) if was_level else WHOLE)
        started = time.monotonic()
        listing = await self._look(scope, stop, ask_server=ask_server or not was_level)
        todo = await asyncio.to_thread(plan, listing, scope, self._manifest, self._known)
        self.omissions.replace(scope, listing.left_out)
        for path in todo.to_read.keys() & writing:
            del todo.to_read[path]
            self.omissions.add({path: changing(path)})
        # What overtakes this pass is matched with the deletions that the next one finds.
        arrivals = self._arrived.keys() | todo.to_read.keys()
        if todo.to_read:
            async with self._overtakable(todo):
                await self._send(todo.to_read, stop)
        self._notice_deletions(todo, scope, started)
        moved = [self._arrived.pop(path) for path in arrivals & self._arrived.keys()]
        self.deletions.match_moves(moved, self._manifest)
        deleted = await self._delete(started)
        self.is_level = True
        self._conclude(worked=bool(todo.to_read or deleted or ask_server or not was_level))

    def _scan(self, scope: Scope, stop: Event) -> Scan:
        def is_mirrored(local: str) -> bool:
            return any(f"{known.local}/".startswith(f"{local}/") for known in list(self._known.values()))

        return Scan(self.status.path, self._own_data, scope, stop, is_mirrored)

    async def _look(self, scope: Scope, stop: Event, *, ask_server: bool) -> Listing:
        scanning = asyncio.get_running_loop().run_in_executor(None, self._scan(scope, stop).run)
        try:
            if self.status.state == "missing":
                await scanning
            if ask_server:
                described = await self.remote.describe()
                self.show(name=described.name, shared_with=described.shared_with)
                self._manifest = await self.remote.manifest(self._manifest)
            return await scanning
        except OSError as error:
            raise _Missing(f"The folder cannot be read. {error.strerror or error}. Nothing is deleted.") from error
        finally:
            scanning.cancel()

    @asynccontextmanager
    async def _overtakable(self, todo: Plan) -> AsyncIterator[None]:
        self._busy_with = todo
        try:
            yield
        finally:
            self._busy_with = None
        async with self._overtaking:
            pass

    async def _send(self, files: dict[str, Found], stop: Event) -> None:
        remaining = len(files)
        # Trying a problem file again must not make the status flicker.
        if files.keys() - {item.path for item in self.status.left_out}:
            self.show(state="syncing", detail="", files_to_send=remaining)
        async with aclosing(self._uploader.send(files, self._manifest, stop)) as groups:
            async for group in groups:
                await self._record(group)
                self.omissions.add(group.left_out)
                if remaining := remaining - len(group.files) - len(group.left_out):
                    self.show(state="syncing", files_to_send=remaining, file_count=len(self._manifest))

    async def _record(self, group: Group) -> None:
        known = {path: Known(file.found.local, file.found.stamp, file.digest) for path, file in group.files.items()}
        self._arrived.update((path, file.digest) for path, file in known.items() if path not in self._manifest)
        self._manifest.update((path, file.digest) for path, file in known.items())
        if known:
            await self._store.remember(self.status.id, known)
            self._known |= known

    def _notice_deletions(self, todo: Plan, scope: Scope, now: float) -> None:
        secret = self.omissions.because("credential") & self._manifest.keys()
        elsewhere = {path for path in self.deletions.held if path not in scope and path in self._manifest}
        self.deletions.notice(todo.gone | secret | elsewhere, todo.withdrawn | secret, now)
        if self._confirmed:
            self.deletions.confirm(self._confirmed)
            self._confirmed = set()

    async def _delete(self, now: float) -> int:
        paths = self.deletions.decide(self._manifest, now)
        if (held := set(self.deletions.held)) != self._held:
            await self._store.hold(self.status.id, held)
            self._held = held
        for start in range(0, len(paths), MAX_CHANGES):
            some = paths[start : start + MAX_CHANGES]
            await self.remote.publish(dict.fromkeys(some))
            self.deletions.done(some)
            for path in some:
                del self._manifest[path]
                self._known.pop(path, None)
            await self._store.forget(self.status.id, some)
        return len(paths)

    def _conclude(self, *, worked: bool) -> None:
        left_out, saving = self.omissions.report()
        if self._held:
            state = "confirm_deletions"
        elif saving or self.deletions.undecided:
            state = "syncing"
        else:
            state = "problems" if any(item.is_problem for item in left_out) else "synced"
        self.show(
            state=state,
            detail=_CONFIRM if self._held else "",
            file_count=len(self._manifest),
            files_to_send=saving,
            deletions_to_confirm=len(self._held),
            left_out=listed(left_out),
            left_out_count=len(left_out),
            synced_at=datetime.now(UTC) if worked and state in ("synced", "problems") else self.status.synced_at,
        )
