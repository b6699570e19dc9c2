"""The folders that this laptop mirrors. They are only ever read."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from uuid import UUID

from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errors import Refused, Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.mirror.choosing import checked_root, name_of, preview
from staffroom_desktop.engine.mirror.keeper import Keeper, sync_fully
from staffroom_desktop.engine.mirror.mirror import Mirror
from staffroom_desktop.engine.mirror.remote import Remote, is_removed
from staffroom_desktop.engine.mirror.status import FolderStatus
from staffroom_desktop.engine.mirror.store import Store
from staffroom_shared.wire.sync import AgentRef, AgentRefs

__all__ = ["Folders", "preview"]

_COALESCE_SECONDS = 0.05


class Folders:
    def __init__(self, home: Home, cloud: Cloud, agent_id: UUID, on_change: Callable[[], None]) -> None:
        self._home = home
        self._cloud = cloud
        self._on_change = on_change
        self._store = Store(home.root / "folders.sqlite", agent_id)
        self._mirrors = {status.id: self._mirror(status) for status in self._store.statuses_at_start}
        self._keepers: dict[UUID, Keeper] = {}
        self._is_running = False
        self._editing = asyncio.Lock()
        self._notice: asyncio.TimerHandle | None = None

    @property
    def statuses(self) -> list[FolderStatus]:
        return [mirror.status for mirror in self._mirrors.values()]

    async def run(self) -> None:
        """Watches and syncs until cancelled."""
        self._is_running = True
        try:
            self._keepers = {folder_id: Keeper(mirror) for folder_id, mirror in self._mirrors.items()}
            await asyncio.Event().wait()
        finally:
            self._is_running = False
            await self._stop(*self._keepers)

    def retry_now(self) -> None:
        """Cuts any back-off short, and picks up what was changed in the console."""
        for keeper in self._keepers.values():
            keeper.rescan_now()

    async def readers(self) -> list[AgentRef]:
        """The employees that a folder can be shared with."""
        return (await self._cloud.call("GET", "/readers", None, AgentRefs)).items

    async def add(self, path: Path | str, share_with: list[UUID]) -> FolderStatus:
        """For a folder that is mirrored already, adds to its sharing."""
        root = await asyncio.to_thread(checked_root, self._home, path)
        async with self._editing:
            folder_id = self._store.id_for(root)
            # The server's list, since ours may still name someone whose access was ended in the console.
            if (mirror := self._mirrors.get(folder_id)) and (
                readers := await self._current_readers(mirror)
            ) is not None:
                return await self._share(mirror, list({*readers, *share_with}))
            return await self._create(folder_id, root, share_with)

    async def share(self, folder_id: UUID, share_with: list[UUID]) -> FolderStatus:
        """With these employees and no others."""
        async with self._editing:
            mirror = self._get(folder_id)
            if await self._current_readers(mirror) is None:
                raise Trouble("mirror_removed", mirror.status.detail)
            return await self._share(mirror, share_with)

    async def remove(self, folder_id: UUID) -> None:
        """Removes the cloud's copy and its history. The folder stays."""
        async with self._editing:
            mirror = self._get(folder_id)
            await mirror.remote.remove()
            await self._retire(mirror)
            await self._store.remove(folder_id)
            del self._mirrors[folder_id]
            self._changed()

    async def confirm_deletions(self, folder_id: UUID) -> None:
        mirror = self._get(folder_id)
        await mirror.confirm_deletions()
        if keeper := self._keepers.get(folder_id):
            keeper.rescan_now()
        else:
            await sync_fully(mirror)

    async def sync_once(self, folder_id: UUID) -> FolderStatus:
        """One full pass, which needs no `run`. If the server cannot be reached, the status says so."""
        mirror = self._get(folder_id)
        await sync_fully(mirror)
        return mirror.status

    def close(self) -> None:
        """Once `run` has ended."""
        if self._notice:
            self._notice.cancel()
        self._store.close()

    def _get(self, folder_id: UUID) -> Mirror:
        if mirror := self._mirrors.get(folder_id):
            return mirror
        raise Trouble("no_such_folder", "That folder is not mirrored from this laptop.")

    def _mirror(self, status: FolderStatus) -> Mirror:
        return Mirror(status, Remote(self._cloud, status.id), self._store, self._home.root, self._changed)

    async def _create(self, folder_id: UUID, root: Path, share_with: list[UUID]) -> FolderStatus:
        if old := self._mirrors.get(folder_id):
            await self._retire(old)
        created = await Remote(self._cloud, folder_id).create(name_of(root), share_with)
        status = FolderStatus(
            id=folder_id,
            name=created.name,
            path=root,
            shared_with=created.shared_with,
            state="syncing",
            file_count=0,
            files_to_send=0,
            deletions_to_confirm=0,
            left_out=[],
            synced_at=None,
        )
        await self._store.add(status)
        self._mirrors[folder_id] = self._mirror(status)
        if self._is_running:
            self._keepers[folder_id] = Keeper(self._mirrors[folder_id])
        self._changed()
        return status

    async def _current_readers(self, mirror: Mirror) -> list[UUID] | None:
        """None if the mirror was removed in the console."""
        if mirror.status.state != "removed":
            try:
                return [reader.id for reader in (await mirror.remote.describe()).shared_with]
            except Refused as refusal:
                if not is_removed(refusal):
                    raise
            await self._retire(mirror)
            await mirror.save()
        return None

    async def _share(self, mirror: Mirror, share_with: list[UUID]) -> FolderStatus:
        mirror.show(shared_with=(await mirror.remote.share(share_with)).shared_with)
        await mirror.save()
        return mirror.status

    async def _retire(self, mirror: Mirror) -> None:
        """No pass is under way afterwards, and none starts."""
        await self._stop(mirror.status.id)
        async with mirror.lock:
            mirror.show_removed()

    async def _stop(self, *folder_ids: UUID) -> None:
        tasks = [keeper.task for folder_id in folder_ids if (keeper := self._keepers.pop(folder_id, None))]
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks)

    def _changed(self) -> None:
        self._notice = self._notice or asyncio.get_running_loop().call_later(_COALESCE_SECONDS, self._tell)

    def _tell(self) -> None:
        self._notice = None
        self._on_change()
