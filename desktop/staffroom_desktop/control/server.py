"""The running app's side of the command line."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, closing, suppress

from staffroom_desktop.control.client import address_file
from staffroom_desktop.control.commands import COMMANDS, Session
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.service import Service

MAX_REQUEST_BYTES = 8 * 1024 * 1024


@asynccontextmanager
async def answering(service: Service) -> AsyncIterator[None]:
    """For the process that holds the `claim`."""
    token = secrets.token_urlsafe(32)

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(ConnectionError, ValueError, asyncio.CancelledError):
            if secrets.compare_digest((await reader.readline()).strip(), token.encode()):
                request = json.loads(await reader.readline())
                await _until_hang_up(reader, _answer(service, writer, request["command"], request["arguments"]))

    with closing(await asyncio.start_server(serve, "127.0.0.1", 0, limit=MAX_REQUEST_BYTES)) as server:
        address = json.dumps({"port": server.sockets[0].getsockname()[1], "token": token})
        await asyncio.to_thread(service.home.write, address_file(service.home), address.encode())
        yield


async def _until_hang_up(reader: asyncio.StreamReader, answer: Coroutine[None, None, None]) -> None:
    answering = asyncio.create_task(answer)
    listening = asyncio.create_task(reader.read(1))
    listening.add_done_callback(lambda _: answering.cancel())
    try:
        await answering
    finally:
        listening.cancel()


async def _answer(service: Service, writer: asyncio.StreamWriter, command: str, arguments: dict[str, object]) -> None:
    def send(**reply: object) -> None:
        writer.write(json.dumps(reply).encode() + b"\n")

    try:
        if command == "show":
            service.wanted.set()
        elif command == "reload":
            service.reload()
        else:
            session = Session(await service.ready(), lambda text, aside: send(text=text, aside=aside), running=True)
            await COMMANDS[command](session, **arguments)
        send(done=True)
    except Trouble as trouble:
        send(text=str(trouble), code=trouble.code)
    await writer.drain()
