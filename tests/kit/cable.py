"""A connection to our own server that a test can spoil."""

import asyncio
from contextlib import closing, suppress


class Cable:
    def __init__(self, port):
        self.loses_requests = None
        self.loses_answers = None
        """A request that holds these bytes, or its answer, is cut off."""
        self.losses = 0
        self._port = port
        self._tasks = set()
        self._asleep = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks)

    def sleep(self):
        """The connections so far stay open to the server, and carry nothing more."""
        self._asleep |= self._tasks

    async def _connect(self, client_reader, client_writer):
        me = asyncio.current_task()
        self._tasks.add(me)
        doomed = False

        async def carry(reader, writer, *, up):
            nonlocal doomed
            with suppress(ConnectionError):
                while (data := await reader.read(65536)) and me not in self._asleep:
                    if (up and self.loses_requests and self.loses_requests in data) or (doomed and not up):
                        self.losses += 1
                        break
                    doomed |= bool(up and self.loses_answers and self.loses_answers in data)
                    writer.write(data)
            if me in self._asleep:
                await asyncio.Future()
            raise ConnectionError

        with closing(client_writer), suppress(OSError, ExceptionGroup, asyncio.CancelledError):
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._port)
            with closing(server_writer):
                async with asyncio.TaskGroup() as both:
                    both.create_task(carry(client_reader, server_writer, up=True))
                    both.create_task(carry(server_reader, client_writer, up=False))
