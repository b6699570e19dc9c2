"""One folder and its mirror. A pass brings them level, in the part of the folder that it is told to look at."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.deletions import Deletions
from staffroom_desktop.engine.mirror.plan import Plan, plan
from staffroom_desktop.engine.mirror.reading import changing
from staffroom_desktop.engine.mirror.remote import Remote, is_removed
from staffroom_desktop.engine.mirror.scan import Found, Listing, Scan, Scope
from staffroom_desktop.engine.mirror.status import FolderStatus, LeftOut, listed
from staffroom_desktop.engine.mirror.store import Known, Store
from staffroom_desktop.engine.mirror.upload import Group, Uploader
from staffroom_shared.files.paths import parents
from staffroom_shared.wire.sync import MAX_CHANGES

WHOLE = frozenset({""})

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
        self._store = store
        self._own_data = own_data
        self._changed = changed
        self._uploader = Uploader(status.path, remote)
        self._saved = status
        self._is_loaded = False
        self._is_level = False
        """Whether the last pass ended, so that `_manifest` is still what the server has."""
        self._confirmed: set[str] | None = None
        self._manifest: dict[str, str] = {}
        self._known: dict[str, Known] = {}
        self._deletions = Deletions(set())
        self._held = set[str]()
        """As stored, and as the person was told."""
        self._left_out: dict[str, LeftOut] = {}
        self._unsettled: dict[str, float] = {}

    @property
    def unsettled(self) -> Collection[str]:
        return self._unsettled.keys()

    @property
    def leaving(self) -> set[str]:
        return self._deletions.undecided

    @property
    def unreadable(self) -> set[str]:
        return {path for path, item in self._left_out.items() if item.reason == "unreadable"}

    @property
    def is_level(self) -> bool:
        return self._is_level

    def is_beneath_left_out(self, path: str) -> bool:
        return any((item := self._left_out.get(parent)) and not item.is_problem for parent in parents(path))

    def show(self, **changes: object) -> None:
        if (status := self.status.model_copy(update=changes)) != self.status:
            self.status = status
            self._changed()

    async def save(self) -> None:
        if (status := self.status) != self._saved:
            await self._store.save_status(status)
            self._saved = status

    async def confirm_deletions(self) -> None:
        """Covers those that the person has been told of, and no later ones."""
        await self._load()
        self._confirmed = self._held

    async def sync(self, paths: Collection[str], being_written: Collection[str] = ()) -> None:
        """One pass. What stands in its way goes into the status."""
        async with self.lock:
            if self.status.state == "removed":
                return
            stop = Event()
            try:
                await self._pass(paths, being_written, stop)
            except _Missing as missing:
                self.show(state="missing", detail=str(missing), files_to_send=0)
            except Trouble as trouble:
                if is_removed(trouble):
                    self.show_removed()
                else:
                    self.show(state="offline", detail=str(trouble))
            finally:
                stop.set()
            await self.save()

    def show_removed(self) -> None:
        self.show(
            state="removed", detail=_REMOVED, shared_with=[], file_count=0, files_to_send=0, deletions_to_confirm=0
        )

    async def _load(self) -> None:
        if not self._is_loaded:
            self._known, self._held = await self._store.load(self.status.id)
            self._deletions = Deletions(set(self._held))
            self._is_loaded = True

    async def _pass(self, paths: Collection[str], being_written: Collection[str], stop: Event) -> None:
        await self._load()
        was_level, self._is_level = self._is_level, False
        scope = Scope({*paths, *self.unsettled, *self.leaving} if was_level and not self._confirmed else WHOLE)
        started = time.monotonic()
        listing = await self._look(scope, stop, ask_server=not was_level or "" in paths)
        todo = await asyncio.to_thread(plan, listing, scope, self._manifest, self._known)
        self._left_out = {key: item for key, item in self._left_out.items() if key not in scope} | listing.left_out
        for path in todo.to_read.keys() & being_written:
            del todo.to_read[path]
            self._left_out[path] = changing(path)
        arrived = await self._send(todo.to_read, stop)
        deleted = await self._delete(todo, scope, arrived, started)
        self._is_level = True
        self._conclude(worked=bool(todo.to_read or deleted or scope.is_whole))

    async def _look(self, scope: Scope, stop: Event, *, ask_server: bool) -> Listing:
        scan = Scan(self.status.path, self._own_data, scope, stop, self._is_mirrored)
        scanning = asyncio.get_running_loop().run_in_executor(None, scan.run)
        try:
            if self.status.state == "missing":
                await scanning
            if ask_server:
                described = await self.remote.describe()
                self.show(name=described.name, shared_with=described.shared_with)
                self._manifest = await self.remote.manifest()
            return await scanning
        except OSError as error:
            raise _Missing(f"The folder cannot be read. {error.strerror or error}. Nothing is deleted.") from error
        finally:
            if not scanning.cancel() and not scanning.cancelled():
                scanning.exception()

    def _is_mirrored(self, local: str) -> bool:
        return any(f"{known.local}/".startswith(f"{local}/") for known in self._known.values())

    async def _send(self, files: dict[str, Found], stop: Event) -> list[str]:
        """The digests of the files that are new to the mirror."""
        arrived: list[str] = []
        if not files:
            return arrived
        remaining = len(files)
        if files.keys() - self._left_out.keys() - self._unsettled.keys() - self._retried:
            self.show(state="syncing", detail="", files_to_send=remaining)
        async with aclosing(self._uploader.send(files, self._manifest, stop)) as groups:
            async for group in groups:
                arrived += [file.digest for path, file in group.files.items() if path not in self._manifest]
                await self._record(group)
                remaining -= len(group.files) + len(group.left_out)
                if remaining:
                    self.show(state="syncing", files_to_send=remaining, file_count=len(self._manifest))
        return arrived

    @property
    def _retried(self) -> set[str]:
        return {item.path for item in self.status.left_out}

    async def _record(self, group: Group) -> None:
        known = {path: Known(file.found.local, file.found.stamp, file.digest) for path, file in group.files.items()}
        self._manifest.update((path, file.digest) for path, file in known.items())
        self._left_out |= group.left_out
        if known:
            await self._store.remember(self.status.id, known)
            self._known |= known

    async def _delete(self, todo: Plan, scope: Scope, arrived: list[str], now: float) -> int:
        secret = {path for path in todo.to_read if path in self._manifest and self._holds_credential(path)}
        elsewhere = {path for path in self._deletions.paths if path not in scope and path in self._manifest}
        self._deletions.notice(todo.gone | secret | elsewhere, todo.withdrawn | secret, now)
        if self._confirmed is not None:
            self._deletions.confirm(self._confirmed)
            self._confirmed = None
        self._deletions.match_moves(arrived, self._manifest)
        paths = self._deletions.decide(self._manifest, now)
        if self._deletions.held != self._held:
            await self._store.hold(self.status.id, self._deletions.held)
            self._held = set(self._deletions.held)
        for start in range(0, len(paths), MAX_CHANGES):
            some = paths[start : start + MAX_CHANGES]
            await self.remote.publish(dict.fromkeys(some))
            self._deletions.done(some)
            for path in some:
                del self._manifest[path]
                self._known.pop(path, None)
            await self._store.forget(self.status.id, some)
        return len(paths)

    def _holds_credential(self, path: str) -> bool:
        return path in self._left_out and self._left_out[path].reason == "credential"

    def _conclude(self, *, worked: bool) -> None:
        now = time.monotonic()
        unsettled = (path for path, item in self._left_out.items() if item.reason == "changing")
        self._unsettled = {path: self._unsettled.get(path, now) for path in unsettled}
        expected = {path for path, since in self._unsettled.items() if now - since < pace.CHANGING}
        left_out = listed(item for path, item in self._left_out.items() if path not in expected)
        if self._held:
            state = "confirm_deletions"
        elif expected or self.leaving:
            state = "syncing"
        else:
            state = "problems" if left_out and left_out[0].is_problem else "synced"
        self.show(
            state=state,
            detail=_CONFIRM if self._held else "",
            file_count=len(self._manifest),
            files_to_send=len(expected),
            deletions_to_confirm=len(self._held),
            left_out=left_out,
            left_out_count=len(self._left_out) - len(expected),
            synced_at=datetime.now(UTC) if worked and state in ("synced", "problems") else self.status.synced_at,
        )
