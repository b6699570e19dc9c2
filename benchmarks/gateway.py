"""Poll and Report, from clients light enough to leave the two cores to the server."""

import asyncio
import json
import random
import resource
import time
from contextlib import closing
from typing import Any
from uuid import uuid4

from benchmarks.gauges import Row, cpu_seconds, median_ms, megabytes, timed
from staffroom_desktop.engine.link import POLL_SECONDS
from staffroom_shared.wire.laptop import Welcome

IDLE_LAPTOPS = 5000


class Connection:
    """One HTTP connection that is kept alive."""

    @classmethod
    async def open(cls, office: Any, key: str) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", office.server.port), key)

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, key: str) -> None:
        self._reader, self._writer, self._key = reader, writer, key

    def close(self) -> None:
        self._writer.close()

    async def call(self, path: str, body: object = None) -> Any:
        content = json.dumps(body) if body else ""
        self._writer.write(
            f"{'POST' if body else 'GET'} /api/gateway{path} HTTP/1.1\r\nhost: 127.0.0.1\r\nx-api-key: {self._key}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        reply = await self._reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), reply
        return json.loads(reply)


async def measure(office: Any) -> list[Row]:
    return [*await _empty_polls(office), await _round_trip(office)]


async def _empty_polls(office: Any) -> list[Row]:
    """Twenty agents with a key each, polling as fast as they are answered. Only a first poll reaches Postgres."""
    agents = [await office.manager.hires(f"Poller {number}", host="external") for number in range(20)]

    async def poll(agent: Any, times: int) -> None:
        with closing(await Connection.open(office, agent.key)) as connection:
            for _ in range(times):
                assert (await connection.call("/poll"))["messages"] == []

    await asyncio.gather(*(poll(agent, 5) for agent in agents))
    strangers = [await office.manager.hires(f"Stranger {number}", host="external") for number in range(400)]

    async def once_each(some: list[Any]) -> None:
        for agent in some:
            await poll(agent, 1)

    cold = await timed(lambda: asyncio.gather(*(once_each(strangers[at::20]) for at in range(20))))
    cpu = cpu_seconds(office.server)
    seconds = await timed(lambda: asyncio.gather(*(poll(agent, 250) for agent in agents)))
    return [
        Row("Empty gateway poll", 5000 / seconds, "/s", 1000),
        Row("CPU per empty poll, with Postgres", (cpu_seconds(office.server) - cpu) / 5000 * 1000, "ms"),
        Row("An agent's first poll, on a new connection", len(strangers) / cold, "/s"),
    ]


async def _round_trip(office: Any) -> Row:
    agent = await office.mei.hires("Echo", host="external")
    browser = await office.mei.listens()
    times = []
    with closing(await Connection.open(office, agent.key)) as connection:

        async def answer() -> None:
            [message] = (await connection.call("/poll?wait=30"))["messages"]
            await connection.call("/report", {"message_id": message["id"], "result": "Hello."})

        for _ in range(100):
            answering = asyncio.create_task(answer())
            await asyncio.sleep(0.03)
            start = time.perf_counter()
            await office.mei.sends(agent, "hi")
            await browser.until("run.ended")
            times.append(time.perf_counter() - start)
            await answering
    return Row("Message → waiting poll → report → reply shown", median_ms(times), "ms", 30)


async def measure_idle_laptops(office: Any) -> list[Row]:
    """Each speaks as the app does, and they come at moments spread over one period of its poll."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * IDLE_LAPTOPS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    async def connected(number: int) -> tuple[str, dict[str, Any]]:
        agent = await office.manager.hires(f"Laptop {number}", host="desktop")
        me = {"installation": str(uuid4())}
        hello = {"agent_id": agent.id, "acknowledged": 0, "issued": 0, "hostname": "laptop", "version": "0"}
        with closing(await Connection.open(office, agent.key)) as connection:
            welcome = Welcome.model_validate(await connection.call("/laptop/hello", me | hello))
        return agent.key, me | {"badge_digest": welcome.badge.digest, "wait": POLL_SECONDS}

    async def idle(key: str, poll: dict[str, Any], delay: float) -> None:
        await asyncio.sleep(delay)
        with closing(await Connection.open(office, key)) as connection:
            while True:
                await connection.call("/laptop/poll", poll)

    laptops = [await connected(number) for number in range(IDLE_LAPTOPS)]
    chance = random.Random(1)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(idle(*laptop, chance.uniform(0, POLL_SECONDS))) for laptop in laptops]
        await asyncio.sleep(POLL_SECONDS + 2)
        cpu = cpu_seconds(office.server)
        await asyncio.sleep(POLL_SECONDS)
        share = (cpu_seconds(office.server) - cpu) / POLL_SECONDS
        memory = megabytes(office.server.process.pid)
        for task in tasks:
            task.cancel()
    return [
        Row(f"CPU for {IDLE_LAPTOPS:,} idle laptops, with Postgres", share * 100, "% of a core", 25),
        Row(f"Memory with {IDLE_LAPTOPS:,} idle laptops", memory, "MB"),
    ]
