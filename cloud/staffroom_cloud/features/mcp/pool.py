"""One session for each server in use. A session lives in a task of its own, so its failure reaches nothing else."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar
from uuid import UUID

import anyio

from staffroom_cloud.features.mcp.tables import Transport, server_topic
from staffroom_cloud.features.mcp.target import NotSent, Target, Trouble
from staffroom_cloud.kit.events import Events

if TYPE_CHECKING:
    from staffroom_cloud.features.mcp.connection import Connection

IDLE_SECONDS = 300
CONNECT_SECONDS = 20
START_SECONDS = 90
"""A command such as npx may first have to download the server."""

_T = TypeVar("_T")


class _Session:
    def __init__(self, target: Target) -> None:
        self.target = target
        self._scope = anyio.CancelScope()  # The SDK's clean-up is shielded from this, but not from Task.cancel.
        self._settled = asyncio.Event()
        self._connection: Connection | None = None
        self._failure = "The connection was closed."
        self._users = 0
        self._retired = False

    @property
    def usable(self) -> bool:
        ended = self._connection is not None and self._connection.ended.is_set()
        return not (self._retired or self._scope.cancel_called or ended)

    @property
    def was_open(self) -> bool:
        return self._connection is not None

    async def live(self, events: Events) -> None:
        try:
            with self._scope, events.listen(server_topic(self.target.server_id), lambda _: self.close()):
                await self._connect_and_wait()
        except Trouble as trouble:
            self._failure = str(trouble)
        finally:
            self._retired = True
            self._settled.set()

    async def _connect_and_wait(self) -> None:
        await asyncio.to_thread(import_module, f"{__package__}.connection")
        from staffroom_cloud.features.mcp.connection import connect

        seconds = START_SECONDS if self.target.transport == Transport.STDIO else CONNECT_SECONDS
        with anyio.move_on_after(seconds) as patience:
            async with connect(self.target) as self._connection:
                patience.deadline = math.inf
                self._settled.set()
                await self._connection.ended.wait()
        if patience.cancelled_caught:
            raise NotSent(f"It did not answer within {seconds} seconds.")

    @asynccontextmanager
    async def use(self) -> AsyncIterator["Connection"]:
        self._users += 1
        self._scope.deadline = math.inf
        try:
            await self._settled.wait()
            if self._connection is None:
                raise NotSent(self._failure)
            yield self._connection
        except Trouble:
            self._retired = True
            raise
        except asyncio.CancelledError:
            # Only the end of its process is sure to stop what a tool has started there.
            self._retired |= self.target.transport == Transport.STDIO
            raise
        finally:
            self._users -= 1
            self._close_if_unused()

    def retire(self) -> None:
        """Calls that are under way may finish."""
        self._retired = True
        self._close_if_unused()

    def _close_if_unused(self) -> None:
        if not self._users:
            self._scope.deadline = anyio.current_time() + (0 if self._retired else IDLE_SECONDS)

    def close(self) -> None:
        self._scope.cancel()


class Pool:
    def __init__(self) -> None:
        self._current: dict[tuple[UUID, UUID], _Session] = {}
        self._living: dict[asyncio.Task[None], _Session] = {}
        self._checks: dict[object, asyncio.Task[None]] = {}

    async def run(self, target: Target, events: Events, work: Callable[["Connection"], Awaitable[_T]]) -> _T:
        """If a session turns out to have died before anything was sent, a new one takes over."""
        session = self._session(target, events)
        if session.was_open:
            with suppress(NotSent):
                async with session.use() as connection:
                    return await work(connection)
            session = self._session(target, events)
        async with session.use() as connection:
            return await work(connection)

    def _session(self, target: Target, events: Events) -> _Session:
        key = (target.tenant_id, target.server_id)
        session = self._current.get(key)
        if session is None or not session.usable or session.target != target:
            if session:
                session.retire()
            session = self._current[key] = _Session(target)
            task = asyncio.create_task(session.live(events), context=Context())
            self._living[task] = session
            task.add_done_callback(self._forget)
        return session

    def _forget(self, task: asyncio.Task[None]) -> None:
        session = self._living.pop(task)
        key = (session.target.tenant_id, session.target.server_id)
        if self._current.get(key) is session:
            del self._current[key]

    def is_checking(self, key: object) -> bool:
        return key in self._checks

    def check(self, key: object, work: Callable[[], Coroutine[None, None, None]]) -> asyncio.Task[None]:
        """Goes on when whoever asked stops waiting. Only one runs for a key."""
        if key not in self._checks:
            self._checks[key] = asyncio.create_task(work(), context=Context())
            self._checks[key].add_done_callback(lambda _: self._checks.pop(key))
        return self._checks[key]

    async def close(self) -> None:
        for check in self._checks.values():
            check.cancel()
        for session in self._living.values():
            session.close()
        await asyncio.gather(*self._checks.values(), *self._living, return_exceptions=True)
