"""The browser's only way out: a SOCKS5 proxy on loopback that connects through the address guard.

Chromium hands it names and not addresses, so the guard's lookup is the only one, whatever opens the connection.
"""

import asyncio
from contextlib import aclosing, closing, suppress

import httpcore2

from staffroom_cloud.kit.outbound import Guard

MAX_CONNECTIONS = 256
NOWHERE = "nowhere.invalid"
"""For services of Chromium's own that can be moved but not switched off."""

_CHUNK = 256 * 1024
_CONNECT_TO_A_NAME = b"\x05\x01\x00\x03"
_NO_LOGIN = b"\x05\x00"
_GRANTED = b"\x05\x00\x00\x01" + bytes(6)
_REFUSED = b"\x05\x02\x00\x01" + bytes(6)
_BROKEN = (OSError, EOFError, UnicodeError, httpcore2.NetworkError)


class Tunnel:
    def __init__(self, guard: Guard | None) -> None:
        """Without a guard it leads nowhere."""
        self._guard = guard
        self._connections: set[asyncio.Task[None]] = set()
        self.refusals: dict[str, str] = {}
        """Why, by host. Chromium is not told."""

    async def open(self) -> str:
        """Its address."""
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        return f"socks5://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def close(self) -> None:
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._guard is None or len(self._connections) >= MAX_CONNECTIONS:
            writer.close()
            return
        connection = asyncio.create_task(self._serve(self._guard, reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _serve(self, guard: Guard, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(*_BROKEN):
            host, port = await asyncio.wait_for(_destination(reader, writer), 10)
            if host == NOWHERE:
                return
            try:
                far = await guard.connect_tcp(host, port, timeout=10)
            except (httpcore2.ConnectError, httpcore2.ConnectTimeout) as error:
                if len(self.refusals) < MAX_CONNECTIONS:
                    self.refusals[host] = str(error) or "no answer"
                writer.write(_REFUSED)
                return
            async with aclosing(far):
                writer.write(_GRANTED)
                await _relay(reader, writer, far)


async def _destination(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> tuple[str, int]:
    version, methods = await reader.readexactly(2)
    if version != 5:
        raise ConnectionAbortedError
    await reader.readexactly(methods)
    writer.write(_NO_LOGIN)
    if await reader.readexactly(4) != _CONNECT_TO_A_NAME:
        raise ConnectionAbortedError
    host = await reader.readexactly((await reader.readexactly(1))[0])
    return host.decode("ascii").strip("[]"), int.from_bytes(await reader.readexactly(2))


async def _relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, far: httpcore2.AsyncNetworkStream) -> None:
    async def out() -> None:
        while data := await reader.read(_CHUNK):
            await far.write(data)

    async def back() -> None:
        while (data := await far.read(_CHUNK)) and not writer.is_closing():
            writer.write(data)
            await writer.drain()

    directions = [asyncio.create_task(out()), asyncio.create_task(back())]
    try:
        await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for direction in directions:
            direction.cancel()
        await asyncio.gather(*directions, return_exceptions=True)
