"""One server process, from its start to a clean stop."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager

import uvicorn

from staffroom_cloud.app import create_app
from staffroom_cloud.features.accounts import people
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import CannotStart
from staffroom_cloud.kit.installation import open_kit
from staffroom_cloud.kit.postgres import Postgres
from staffroom_cloud.kit.settings import Settings
from staffroom_cloud.worker import working

OnReady = Callable[[str | None], None]
"""Gets the set-up token, if the server still needs one."""

STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
# Closing the terminal stops the database too, except under nohup.
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
    STOP_SIGNALS.append(signal.SIGHUP)


def listen_on(host: str, port: int) -> socket.socket:
    if sys.platform != "win32":
        _allow_many_connections()
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as cause:
        if cause.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use by another program. Choose another with --port.") from cause
        raise CannotStart(f"Cannot listen on {host} port {port}: {cause.strerror}.") from cause


def _allow_many_connections() -> None:
    """Each laptop holds one, and the usual soft limit is 1,024 open files."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240 if hard == resource.RLIM_INFINITY else hard), hard))


class _HttpServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn would raise the signal again after it stops, before the database has."""
        yield


async def run(
    settings: Settings, postgres: Postgres, listener: socket.socket | None, *, jobs: bool, on_ready: OnReady
) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with AsyncExitStack() as stack:
        kit = await stack.enter_async_context(open_kit(settings, postgres))
        if jobs:
            await stack.enter_async_context(working(kit))
        if listener:
            server = _http_server(kit)
            serving = asyncio.create_task(server.serve([listener]))
            serving.add_done_callback(lambda _: stop.set())
            stack.push_async_callback(_stop_serving, kit, server, serving)
        async with kit.begin() as db:
            on_ready(people.setup_token(kit) if await people.needs_setup(db) else None)
        # What is loaded by now lives for good, and would make each full collection a long pause.
        gc.freeze()
        gc.enable()
        await stop.wait()


def _http_server(kit: Kit) -> _HttpServer:
    app = create_app()
    app.state.kit = kit
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws_per_message_deflate=False,
        ws_max_size=64 * 1024,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    return _HttpServer(config)


async def _stop_serving(kit: Kit, server: _HttpServer, serving: asyncio.Task[None]) -> None:
    server.should_exit = True
    kit.events.close()
    await serving
