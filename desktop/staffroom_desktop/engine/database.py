"""A SQLite file that is used from one thread of its own, so that the disk never blocks the window."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from staffroom_desktop.engine.errors import Trouble

_Self = TypeVar("_Self", bound="Database")
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Database:
    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        """The format's version is the number of migrations applied. A released one is never edited."""
        path.touch(0o600)
        self.sql = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
        self.thread = ThreadPoolExecutor(1, thread_name_prefix=path.stem)
        self.sql.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        with self.sql:
            self.sql.execute("BEGIN IMMEDIATE")
            (version,) = self.sql.execute("PRAGMA user_version").fetchone()
            if version > len(migrations):
                raise Trouble("newer_data", f"{path} was written by a newer Staffroom. Upgrade the app.")
            for statement in ";".join(migrations[version:]).split(";"):
                self.sql.execute(statement)
            self.sql.execute(f"PRAGMA user_version = {len(migrations)}")

    def close(self) -> None:
        self.thread.shutdown()
        self.sql.close()


def transaction(
    method: Callable[Concatenate[_Self, _Arguments], _Result],
) -> Callable[Concatenate[_Self, _Arguments], Awaitable[_Result]]:
    """Runs a `Database` method on its thread, in one transaction that is durable when the call returns."""

    @wraps(method)
    async def run(database: _Self, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        def work() -> _Result:
            with database.sql:
                database.sql.execute("BEGIN IMMEDIATE")
                return method(database, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(database.thread, work)

    return run
