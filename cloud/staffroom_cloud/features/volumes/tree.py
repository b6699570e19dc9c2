"""A volume as one participant sees it: their overlay over the base."""

from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Select,
    Text,
    Uuid,
    and_,
    any_,
    bindparam,
    exists,
    func,
    insert,
    literal,
    or_,
    select,
    true,
    update,
)
from sqlalchemy.orm import aliased

from staffroom_cloud.features.volumes import storage
from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import BASE, FileVersion, Volume
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_shared.files.chunks import content_digest
from staffroom_shared.files.paths import is_briefing_file, is_instruction_file, parents
from staffroom_shared.memory.notes import is_note

_Over = aliased(FileVersion)

Watcher = Callable[["Tree"], AbstractAsyncContextManager[None]]
_WATCHERS: dict[Watcher, Collection[str]] = {}


def watch(paths: Collection[str], watcher: Watcher) -> None:
    """For a feature that builds on volumes, to wrap each change at these paths inside that change's transaction."""
    _WATCHERS[watcher] = paths


@dataclass(frozen=True)
class Author:
    id: UUID
    run_id: UUID | None = None


def visible(layer: UUID | ColumnElement[UUID]) -> ColumnElement[bool]:
    covered = exists().where(
        _Over.volume_id == FileVersion.volume_id, _Over.path == FileVersion.path, _Over.layer == layer, _Over.current
    )
    on_top = or_(FileVersion.layer == layer, and_(FileVersion.layer == BASE, ~covered))
    return and_(FileVersion.current, ~FileVersion.deleted, on_top)


def below(folder: str) -> ColumnElement[bool]:
    # "0" follows "/". Unlike LIKE, a range can use the index under row-level security.
    return and_(FileVersion.path > f"{folder}/", FileVersion.path < f"{folder}0") if folder else true()


def among(paths: Sequence[str]) -> ColumnElement[bool]:
    return FileVersion.path == any_(literal(list(paths), ARRAY(Text)))


def _files(volume_id: UUID | ColumnElement[UUID], layer: UUID | ColumnElement[UUID]) -> Select[FileVersion]:
    return select(FileVersion).where(FileVersion.volume_id == volume_id, visible(layer))


# What every tool call needs is built once: building a statement takes longer than running it.
_VOLUME, _LAYER = bindparam("volume", type_=Uuid()), bindparam("in_layer", type_=Uuid())
_AMONG = FileVersion.path == any_(bindparam("paths", type_=ARRAY(Text)))
_EXISTING = _files(_VOLUME, _LAYER).where(_AMONG)
_BRIEFING = _files(_VOLUME, _LAYER).where(FileVersion.briefing)
_INSIDE = and_(FileVersion.path > bindparam("after"), FileVersion.path < bindparam("before"))
_IN_THE_WAY = _files(_VOLUME, _LAYER).where(or_(_AMONG, _INSIDE)).limit(1)
_LOCK = select(Volume.id).where(Volume.id == _VOLUME).with_for_update(key_share=True)
_INSERT = insert(FileVersion.metadata.tables[FileVersion.__tablename__]).inline()
_RETIRE_EVERYWHERE = (
    update(FileVersion)
    .where(FileVersion.volume_id == _VOLUME, FileVersion.current, _AMONG)
    .values(current=False)
    .execution_options(synchronize_session=False)
)
_RETIRE = _RETIRE_EVERYWHERE.where(FileVersion.layer == _LAYER)


@dataclass(frozen=True)
class Tree:
    db: Db
    volume_id: UUID
    layer: UUID = BASE

    def files(self) -> Select[FileVersion]:
        return _files(self.volume_id, self.layer)

    def versions(self) -> Select[FileVersion]:
        return select(FileVersion).where(
            FileVersion.volume_id == self.volume_id, FileVersion.layer.in_((BASE, self.layer))
        )

    def children(self, folder: str) -> Select[str, bool, int, datetime, bool, int]:
        """Name, whether it is a folder, bytes, last change, whether all of it is shared, and newest revision."""
        rest = func.substr(FileVersion.path, len(folder) + 2 if folder else 1, type_=Text)
        entries = (
            self.files()
            .where(below(folder))
            .add_columns(
                func.split_part(rest, "/", 1, type_=Text).label("name"), (func.strpos(rest, "/") > 0).label("is_folder")
            )
            .subquery()
        ).c
        return select(
            entries.name,
            entries.is_folder,
            func.sum(entries.size).label("size"),
            func.max(entries.created_at).label("changed_at"),
            func.bool_and(entries.layer == BASE).label("shared"),
            func.max(entries.revision).label("revision"),
        ).group_by(entries.name, entries.is_folder)

    async def get(self, path: str) -> FileVersion | None:
        return next(iter(await self.existing([path])), None)

    async def existing(self, paths: Sequence[str]) -> Sequence[FileVersion]:
        return (await self.db.scalars(_EXISTING, self._at(paths))).all()

    async def briefing(self) -> Sequence[FileVersion]:
        return (await self.db.scalars(_BRIEFING, self._at(()))).all()

    async def lock(self) -> None:
        """Take this before reading what a change depends on. It lasts until the transaction ends."""
        await self.db.execute(_LOCK, {"volume": self.volume_id})

    async def write(self, path: str, content: Content, author: Author) -> None:
        around = self._at(parents(path)) | {"after": f"{path}/", "before": f"{path}0"}
        if other := await self.db.scalar(_IN_THE_WAY, around):
            raise Conflict("path_taken", f"{path} clashes with {other.path}: one name cannot be a file and a folder.")
        await self.apply({path: content}, author)

    async def apply(self, changes: Mapping[str, Content | None], author: Author) -> None:
        """Give each path a new version in this layer. None deletes."""
        await storage.admit_files(self.db, self.volume_id, self.layer, changes)
        async with self._watched(changes):
            await self._apply(changes, author)

    async def _apply(self, changes: Mapping[str, Content | None], author: Author) -> None:
        await self.db.execute(_RETIRE, self._at(list(changes)))
        if self.layer == BASE and (instructions := list(filter(is_instruction_file, changes))):
            # What a manager last said binds in everyone's conversations. A personal copy stays in its history.
            await self.db.execute(_RETIRE_EVERYWHERE, self._at(instructions))
        deletions = [path for path, content in changes.items() if content is None]
        hidden: Sequence[str] = ()
        if deletions and self.layer != BASE:
            hidden = [file.path for file in await Tree(self.db, self.volume_id).existing(deletions)]
        common = {"volume_id": self.volume_id, "layer": self.layer, "author_id": author.id, "run_id": author.run_id}
        rows = [
            common
            | {
                "path": path,
                "current": content is not None or path in hidden,
                "deleted": content is None,
                "briefing": is_briefing_file(path),
                "note": is_note(path),
                "size": content.size if content else 0,
                "digest": content_digest(content.chunks) if content else "",
                "chunks": content.chunks if content else [],
            }
            for path, content in changes.items()
        ]
        await self.db.execute(_INSERT, rows)

    async def clear(self, paths: Sequence[str]) -> None:
        """Retire what this layer holds at these paths. In an overlay, the base shows through again."""
        async with self._watched(paths):
            await self.db.execute(_RETIRE, self._at(paths))

    @asynccontextmanager
    async def _watched(self, paths: Collection[str]) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for watcher, watched in _WATCHERS.items():
                if any(path in paths for path in watched):
                    await stack.enter_async_context(watcher(self))
            yield

    def _at(self, paths: Sequence[str]) -> dict[str, object]:
        return {"volume": self.volume_id, "in_layer": self.layer, "paths": list(paths)}
