"""A volume as one participant sees it: their overlay over the base."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Select,
    Text,
    and_,
    any_,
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

from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import BASE, FileVersion, Volume
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_shared.files.chunks import content_digest
from staffroom_shared.files.paths import parents

_Over = aliased(FileVersion)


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


@dataclass(frozen=True)
class Tree:
    db: Db
    volume_id: UUID
    layer: UUID = BASE

    def files(self) -> Select[FileVersion]:
        return select(FileVersion).where(FileVersion.volume_id == self.volume_id, visible(self.layer))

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
        return await self.db.scalar(self.files().where(FileVersion.path == path))

    async def lock(self) -> None:
        """Take this before reading what a change depends on. It lasts until the transaction ends."""
        await self.db.execute(select(Volume.id).where(Volume.id == self.volume_id).with_for_update(key_share=True))

    async def write(self, path: str, content: Content, author: Author) -> None:
        in_the_way = self.files().where(or_(among(parents(path)), below(path))).limit(1)
        if other := await self.db.scalar(in_the_way):
            raise Conflict("path_taken", f"{path} clashes with {other.path}: one name cannot be a file and a folder.")
        await self.apply({path: content}, author)

    async def apply(self, changes: Mapping[str, Content | None], author: Author) -> None:
        """Give each path a new version in this layer. None deletes."""
        await self.clear(list(changes))
        deletions = [path for path, content in changes.items() if content is None]
        hidden: Sequence[str] = ()
        if deletions and self.layer != BASE:
            in_base = Tree(self.db, self.volume_id).files().where(among(deletions))
            hidden = [file.path for file in await self.db.scalars(in_base)]
        common = {"volume_id": self.volume_id, "layer": self.layer, "author_id": author.id, "run_id": author.run_id}
        rows = [
            common
            | {
                "path": path,
                "current": content is not None or path in hidden,
                "deleted": content is None,
                "size": content.size if content else 0,
                "digest": content_digest(content.chunks) if content else "",
                "chunks": content.chunks if content else [],
            }
            for path, content in changes.items()
        ]
        await self.db.execute(insert(FileVersion), rows)

    async def clear(self, paths: Sequence[str]) -> None:
        """Retire what this layer holds at these paths. In an overlay, the base shows through again."""
        mine = and_(FileVersion.volume_id == self.volume_id, FileVersion.layer == self.layer, FileVersion.current)
        retire = update(FileVersion).where(mine, among(paths)).values(current=False)
        await self.db.execute(retire, execution_options={"synchronize_session": False})
