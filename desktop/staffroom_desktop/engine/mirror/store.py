"""What the mirror remembers between starts."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from uuid import UUID, uuid5

from staffroom_desktop.engine.database import Database, transaction
from staffroom_desktop.engine.mirror.status import FolderStatus

_MIGRATIONS = [
    """
    CREATE TABLE laptop AS SELECT hex(randomblob(16)) AS id;
    CREATE TABLE folders (id TEXT PRIMARY KEY, agent TEXT NOT NULL, status TEXT NOT NULL);
    CREATE TABLE files (
        folder TEXT NOT NULL REFERENCES folders ON DELETE CASCADE,
        path TEXT NOT NULL, local TEXT NOT NULL, stamp TEXT NOT NULL, digest TEXT NOT NULL,
        PRIMARY KEY (folder, path)
    ) WITHOUT ROWID;
    CREATE TABLE held_deletions (
        folder TEXT NOT NULL REFERENCES folders ON DELETE CASCADE,
        path TEXT NOT NULL,
        PRIMARY KEY (folder, path)
    ) WITHOUT ROWID
    """
]


class Known(NamedTuple):
    """A file that was read, and need not be read again while its stamp stays the same."""

    local: str
    stamp: str
    digest: str


class Store(Database):
    def __init__(self, path: Path, agent_id: UUID) -> None:
        super().__init__(path, _MIGRATIONS)
        self._agent = str(agent_id)
        self._laptop = UUID(self.sql.execute("SELECT id FROM laptop").fetchone()[0])
        rows = self.sql.execute("SELECT status FROM folders WHERE agent = ? ORDER BY rowid", [self._agent])
        self.statuses_at_start = [FolderStatus.model_validate_json(status) for (status,) in rows]

    def id_for(self, root: Path) -> UUID:
        """The same each time, so that adding a folder again after a lost reply makes no second mirror."""
        return uuid5(self._laptop, f"{self._agent} {root}")

    @transaction
    def add(self, status: FolderStatus) -> None:
        self.sql.execute("DELETE FROM folders WHERE id = ?", [str(status.id)])
        self.sql.execute(
            "INSERT INTO folders VALUES (?, ?, ?)", [str(status.id), self._agent, status.model_dump_json()]
        )

    @transaction
    def remove(self, folder: UUID) -> None:
        self.sql.execute("DELETE FROM folders WHERE id = ?", [str(folder)])

    @transaction
    def save_status(self, status: FolderStatus) -> None:
        self.sql.execute("UPDATE folders SET status = ? WHERE id = ?", [status.model_dump_json(), str(status.id)])

    @transaction
    def load(self, folder: UUID) -> tuple[dict[str, Known], set[str]]:
        """Its known files, and the deletions that wait to be confirmed."""
        rows = self.sql.execute("SELECT path, local, stamp, digest FROM files WHERE folder = ?", [str(folder)])
        known = {path: Known(local, stamp, digest) for path, local, stamp, digest in rows}
        held = self.sql.execute("SELECT path FROM held_deletions WHERE folder = ?", [str(folder)])
        return known, {path for (path,) in held}

    @transaction
    def remember(self, folder: UUID, files: Mapping[str, Known]) -> None:
        key = str(folder)
        rows = ((key, path, *known) for path, known in files.items())
        self.sql.executemany("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?)", rows)

    @transaction
    def forget(self, folder: UUID, paths: Iterable[str]) -> None:
        key = str(folder)
        self.sql.executemany("DELETE FROM files WHERE folder = ? AND path = ?", ((key, path) for path in paths))

    @transaction
    def hold(self, folder: UUID, paths: Iterable[str]) -> None:
        key = str(folder)
        self.sql.execute("DELETE FROM held_deletions WHERE folder = ?", [key])
        self.sql.executemany("INSERT INTO held_deletions VALUES (?, ?)", ((key, path) for path in paths))
