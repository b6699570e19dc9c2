"""Wake-ups and live events. They are hints: whatever matters is also a row."""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from uuid import UUID, uuid4

import asyncpg

from staffroom_cloud.kit.postgres import CONNECTION_ERRORS, Postgres

log = logging.getLogger(__name__)

Topic = UUID | str
Listener = Callable[[str], None]

_CHANNEL = "staffroom_events"
_MAX_NOTIFY_BYTES = 7_900


class Events:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._outgoing: asyncio.Queue[str] | None = None
        self._origin = uuid4().hex
        self._closing = False

    def publish(self, topic: Topic, message: str = "") -> None:
        self._deliver(str(topic), message)
        if self._outgoing is not None:
            self._outgoing.put_nowait(json.dumps([str(topic), message]))

    @contextmanager
    def listen(self, topic: Topic, listener: Listener) -> Iterator[None]:
        listeners = self._listeners[str(topic)]
        listeners.add(listener)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[str(topic)]

    def until_closing(self, leave: Listener) -> AbstractContextManager[None]:
        """`leave` is called when this process begins to stop, or at once if it has."""
        if self._closing:
            leave("")
        return self.listen(self._origin, leave)

    def close(self) -> None:
        self._closing = True
        self._deliver(self._origin, "")

    async def relay(self, postgres: Postgres, connected: asyncio.Event) -> None:
        """Share events with the other processes, for ever.

        NOTIFY has a connection to itself, because inside a writing transaction it would serialise commits.
        """
        while True:
            try:
                await self._relay_over(await postgres.connect(), connected)
            except CONNECTION_ERRORS as error:
                log.warning("Lost the connection that carries events (%s); reconnecting.", error)
                await asyncio.sleep(1)

    async def _relay_over(self, connection: "asyncpg.Connection[asyncpg.Record]", connected: asyncio.Event) -> None:
        outgoing = self._outgoing = asyncio.Queue[str]()
        try:
            # An idle process sends nothing, so give it something to fail on.
            connection.add_termination_listener(lambda _: outgoing.put_nowait('["", ""]'))
            await connection.add_listener(_CHANNEL, self._receive)
            connected.set()
            while True:
                waiting = [await outgoing.get(), *(outgoing.get_nowait() for _ in range(outgoing.qsize()))]
                for batch in _batches(waiting):
                    await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, f"{self._origin}[{batch}]")
        finally:
            self._outgoing = None
            connection.terminate()

    def _receive(self, _connection: object, _pid: int, _channel: str, payload: object) -> None:
        origin, batch = str(payload)[: len(self._origin)], str(payload)[len(self._origin) :]
        if origin != self._origin:
            for topic, message in json.loads(batch):
                self._deliver(topic, message)

    def _deliver(self, topic: str, message: str) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            listener(message)


def _batches(items: list[str]) -> Iterator[str]:
    batch = items[0]
    for item in items[1:]:
        if len(batch) + len(item) > _MAX_NOTIFY_BYTES:
            yield batch
            batch = item
        else:
            batch += f",{item}"
    yield batch
