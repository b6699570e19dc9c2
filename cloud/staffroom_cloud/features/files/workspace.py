"""What a cloud run's file tools see: its audience's view of the workspace, with mirrors and knowledge mounted."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from cachetools import LRUCache
from sqlalchemy import ARRAY, Select, Text, func, literal, or_, select, true

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.files.mounts import mount_of, mounts_of
from staffroom_cloud.features.files.service import VOLUMES_CHANGED
from staffroom_cloud.features.relationships.tables import colleagues_of
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import BASE, MOUNTED, FileVersion
from staffroom_cloud.features.volumes.tree import Author, Tree, among
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_shared.files import relationships
from staffroom_shared.files.chunks import content_digest
from staffroom_shared.files.paths import parents
from staffroom_shared.files.workspace import (
    MAX_READ_BYTES,
    Child,
    FileInfo,
    FileProblem,
    Listed,
    NoSuchFile,
    NoSuchFolder,
    TooLargeToRead,
    outermost,
    plan_move,
    walk,
)

_RECENT: LRUCache[tuple[UUID, str], bytes] = LRUCache(MAX_READ_BYTES, getsizeof=len)
_STORED = (FileVersion.path, FileVersion.chunks, FileVersion.digest, FileVersion.layer)


@dataclass(frozen=True)
class VolumeWorkspace:
    db: Db
    volume_id: UUID
    audience_id: UUID
    author: Author
    """The agent and its run."""

    @property
    def tree(self) -> Tree:
        return Tree(self.db, self.volume_id, self.audience_id)

    async def mounts(self) -> dict[str, Tree]:
        """Read on each use, so that a revoked grant counts at once."""
        return await mounts_of(self.db, self.author.id, self.audience_id)

    async def children(self, folder: str) -> list[Child]:
        mounts = await self.mounts() if folder in ("", *MOUNTED) else {}
        inside = (mount.removeprefix(folder).lstrip("/") for mount in mounts if mount.startswith(folder))
        mounted = [Child(name, None) for name in dict.fromkeys(rest.partition("/")[0] for rest in inside if rest)]
        if folder in MOUNTED and folder not in mounts:
            return mounted
        tree, inner = await self._resolve(folder)
        rows = await self.db.execute(tree.children(inner))
        children = [Child(name, None if is_folder else int(size)) for name, is_folder, size, *_ in rows]
        if inner and not children:
            raise NoSuchFolder(folder)
        return (children if folder else relationships.among(children, await self._colleagues())) + mounted

    async def stat(self, path: str) -> FileInfo | None:
        if path == relationships.PATH:
            return (await self.read(path))[1]
        file = await self._get(path)
        return self._info(file) if file else None

    async def read(self, path: str) -> tuple[bytes, FileInfo]:
        if path == relationships.PATH:
            return relationships.read(await self._colleagues())
        file = await self._get(path)
        if file is None:
            raise NoSuchFile(path)
        if file.size > MAX_READ_BYTES:
            raise TooLargeToRead(path)
        shared = await Tree(self.db, self.volume_id).get(path) if file.layer != BASE else None
        info = replace(self._info(file), outdated=shared is not None and shared.revision > file.revision)
        return (await content.read(self.db, [file.chunks]))[0], info

    async def read_existing(self, paths: Sequence[str]) -> dict[str, bytes]:
        return await self._contents(await self.tree.existing(paths), MAX_READ_BYTES)

    async def listing(self, places: Sequence[str], limit: int) -> list[Listed]:
        found: list[Listed] = []
        for prefix, tree, inner in await self._spread(outermost(places)):
            rows = await self.db.execute(_within(tree, inner, each=limit).limit(limit - len(found)))
            found += [Listed(prefix + path, size, bool(prefix)) for path, size in rows]
            if len(found) == limit:
                break
        return found

    async def present(self, places: Sequence[str]) -> list[str]:
        found: set[str] = set()
        for prefix, tree, inner in await self._spread(places):
            for group in ([""] if "" in inner else [], list(filter(None, inner))):
                rows = await self.db.execute(_within(tree, group, each=1)) if group else ()
                paths = [prefix + path for path, _ in rows]
                found.update(paths, *map(parents, paths))
        return [place for place in places if place in found]

    async def read_many(self, paths: Sequence[str], max_bytes: int) -> dict[str, tuple[bytes, FileInfo]]:
        found = {}
        for prefix, tree, inner in await self._spread(paths):
            wanted = tree.files().where(among(inner), FileVersion.size <= max_bytes).with_only_columns(*_STORED)
            rows = (await self.db.execute(wanted)).all()
            contents = await content.read(self.db, [chunks for _, chunks, _, _ in rows])
            for (path, _, digest, layer), data in zip(rows, contents, strict=True):
                found[prefix + path] = data, FileInfo(len(data), digest, shared=not prefix and layer == BASE)
        return found

    async def briefing(self) -> dict[str, bytes]:
        """Every run begins with these, and they seldom change."""
        files = [file for file in await self.tree.briefing() if file.size <= MAX_READ_BYTES]
        known = {file.path: _RECENT.get((self.db.tenant_id, file.digest)) for file in files}
        fresh = await self._contents([file for file in files if known[file.path] is None], MAX_READ_BYTES)
        _RECENT.update({(self.db.tenant_id, file.digest): fresh[file.path] for file in files if file.path in fresh})
        return {path: fresh[path] if data is None else data for path, data in known.items()}

    def check_writable(self, path: str) -> None:
        relationships.check_writable(path)
        if (top := path.partition("/")[0]) in MOUNTED:
            raise FileProblem(f"{top}/ holds what people have shared, and is read-only. Write elsewhere instead.")

    async def write(self, path: str, data: bytes) -> FileInfo:
        self.check_writable(path)
        stored = await content.store(self.db, self.audience_id, data)
        try:
            await self.tree.write(path, stored, self.author)
        except Conflict as clash:
            raise FileProblem(str(clash)) from clash
        self.db.announce(self.audience_id, VOLUMES_CHANGED)
        return FileInfo(stored.size, content_digest(stored.chunks), shared=self.audience_id == BASE)

    async def trash(self, path: str) -> None:
        self.check_writable(path)
        if await self.tree.get(path) is None:
            raise NoSuchFile(path)
        await self.tree.apply({path: None}, self.author)
        self.db.announce(self.audience_id, VOLUMES_CHANGED)

    async def move(self, path: str, new_path: str) -> int:
        moves = await plan_move(self, path, new_path)
        files = await self.tree.existing(list(moves))
        arrivals = {moves[file.path]: content.Content(file.chunks, file.size) for file in files}
        await self.tree.apply({**dict.fromkeys(moves), **arrivals}, self.author)
        self.db.announce(self.audience_id, VOLUMES_CHANGED)
        return len(moves)

    def walk(self, folder: str) -> AsyncGenerator[tuple[str, bytes | None]]:
        return walk(self, folder)

    async def _colleagues(self) -> Sequence[str]:
        return await self.db.scalar(select(colleagues_of(Agent.id)).where(Agent.id == self.author.id)) or ()

    async def _spread(self, places: Sequence[str]) -> list[tuple[str, Tree, list[str]]]:
        """For each tree that has any of these places: where it is mounted, and their paths inside it."""
        own = [place for place in places if place.partition("/")[0] not in MOUNTED]
        spread = [("", self.tree, own)]
        if "" in own or len(own) < len(places):
            for mount, tree in (await self.mounts()).items():
                inside = [place[len(mount) + 1 :] for place in places if place.startswith(f"{mount}/")]
                whole = not {"", mount.partition("/")[0], mount}.isdisjoint(places)
                spread.append((f"{mount}/", tree, [*inside, *[""] * whole]))
        return [part for part in spread if part[2]]

    async def _resolve(self, path: str) -> tuple[Tree, str]:
        if path.partition("/")[0] not in MOUNTED:
            return self.tree, path
        mounts = await self.mounts()
        if mount := mount_of(path, mounts):
            return mounts[mount], path[len(mount) + 1 :]
        raise FileProblem(f"No such folder is shared with you here. You have: {', '.join(mounts) or 'none'}.")

    async def _get(self, path: str) -> FileVersion | None:
        tree, inner = await self._resolve(path)
        return await tree.get(inner)

    async def _contents(self, files: Sequence[FileVersion], limit: int) -> dict[str, bytes]:
        small = {file.path: file.chunks for file in files if file.size <= limit}
        return dict(zip(small, await content.read(self.db, list(small.values())), strict=True))

    def _info(self, file: FileVersion) -> FileInfo:
        return FileInfo(file.size, file.digest, shared=file.volume_id == self.volume_id and file.layer == BASE)


def _within(tree: Tree, places: list[str], each: int) -> Select[str, int]:
    files = tree.files().with_only_columns(FileVersion.path, FileVersion.size).order_by(FileVersion.path).limit(each)
    if places == [""]:
        return files
    # One range of the index for each place, however many there are.
    given = func.unnest(literal(places, ARRAY(Text))).table_valued("place").render_derived()
    place = given.c.place
    at_or_below = or_(FileVersion.path == place, FileVersion.path > place.concat("/"))
    inside = files.where(FileVersion.path >= place, FileVersion.path < place.concat("0"), at_or_below).lateral()
    return select(inside.c.path, inside.c.size).select_from(given.join(inside, true()))
