"""What an MCP call adds to a turn, and what a catalogue of 500 tools costs."""

from functools import partial
from typing import Any

from mcp import Client

from benchmarks.gauges import Row, cpu_seconds, median_ms, megabytes, statements, timed
from benchmarks.turn import Chat
from tests.kit.mcp_moves import add, promote
from tests.kit.mcp_server import COMMAND, ECHO, HttpPeer, listed
from tests.kit.model import Turn, call, say
from tests.kit.waiting import eventually

TURNS = 20
CALLS = 5
CATALOGUE = 500


async def measure(office: Any) -> list[Row]:
    await promote(office)
    await office.manager.patch(f"/agents/{office.analyst.id}", max_llm_calls_per_day=1_000_000)
    office.model.always(lambda _: say("Done."))
    chat = Chat(office.mei, await office.mei.listens(), office.analyst)
    await chat.turns(10)
    return [*await _calls(office, chat), *await _catalogue(office, chat)]


async def _peer(office: Any, *tools: dict[str, Any]) -> HttpPeer:
    peer = await HttpPeer(*tools).start()
    office.stack.push_async_callback(peer.close)
    return peer


async def _turns(office: Any, chat: Chat, *script: Turn) -> tuple[float, float]:
    """The median time and the CPU time of a turn, in milliseconds."""
    times, cpu = [], cpu_seconds(office.server)
    for _ in range(TURNS):
        office.model.will(*script)
        await chat.person.opens_chat(chat.employee)
        times.append(await timed(chat.turn))
    return median_ms(times), (cpu_seconds(office.server) - cpu) / TURNS * 1000


def _echoes(slug: str) -> list[Turn]:
    return [call(f"mcp_{slug}_echo", text=f"Number {number}") for number in range(CALLS)]


async def _rounds(office: Any, chat: Chat, label: str, calls: list[Turn], answer: str = "echo got") -> list[Row]:
    """A round is the call and the model request after it."""
    plain, with_calls = await _turns(office, chat), await _turns(office, chat, *calls)
    assert office.model.tool_results[-1].startswith(answer), office.model.tool_results
    time, cpu = ((more - less) / CALLS for more, less in zip(with_calls, plain, strict=True))
    return [Row(label, time, "ms"), Row("  its CPU, with Postgres", cpu, "ms")]


async def _calls(office: Any, chat: Chat) -> list[Row]:
    peer, before = await _peer(office), megabytes(office.server.process.pid)
    first = await timed(partial(add, office, peer.url, name="Web"))
    loaded = megabytes(office.server.process.pid) - before
    local = await add(office, COMMAND, name="Local", transport="stdio")
    await eventually(local.tools)
    await local.sets(risk="read")
    reads = [call("read_file", path=f"{number}.md") for number in range(CALLS)]
    for number in range(CALLS):
        await office.analyst.gets_file(f"{number}.md", b"Notes")
    async with Client(peer.url) as bare:
        alone = [await timed(partial(bare.call_tool, "echo", {"text": "hi"})) for _ in range(50)]
    async with statements(office.server) as plain:
        await chat.turn()
    async with statements(office.server) as with_calls:
        office.model.will(*_echoes("web"))
        await chat.turn()
    return [
        Row("Adding the first MCP server, which loads the SDK", first * 1000, "ms"),
        Row("  memory that this adds", loaded, "MB"),
        Row("The same call through the SDK alone, over HTTP", median_ms(alone), "ms"),
        *await _rounds(office, chat, "A read_file round, to compare", reads, "Notes"),
        *await _rounds(office, chat, "MCP round, over HTTP", _echoes("web")),
        *await _rounds(office, chat, "MCP round, over stdio", _echoes("local")),
        Row("SQL statements per MCP round", (len(with_calls) - len(plain)) / CALLS, ""),
    ]


def _tool(number: int) -> dict[str, Any]:
    fields = {f"field_{n}": {"type": "string", "description": f"Part {n} of record type {number}."} for n in range(6)}
    description = f"Updates a record of type {number} in the customer database, and returns it. " * 3
    return listed(f"update_record_{number}", description, {"type": "object", "properties": fields})


async def _catalogue(office: Any, chat: Chat) -> list[Row]:
    peer = await _peer(office, ECHO, *map(_tool, range(CATALOGUE - 1)))
    servers = []

    async def add_it() -> None:
        servers.append(await add(office, peer.url, name="Large", risk=None))
        await eventually(partial(office.manager.items, f"{servers[0].path}/tools", limit=1))

    adding = await timed(add_it)
    await servers[0].sets(risk="read")
    refreshing = [await timed(servers[0].refresh) for _ in range(5)]
    page = [await timed(partial(office.manager.get, f"{servers[0].path}/tools", limit=50)) for _ in range(20)]
    finding, _ = await _turns(office, chat, call("find_tools", query="record type 250"))
    assert "mcp_large_update_record_" in office.model.tool_results[-1], office.model.tool_results
    plain, _ = await _turns(office, chat)
    return [
        Row(f"Adding a server of {CATALOGUE} tools", adding * 1000, "ms"),
        Row("  refreshing it", median_ms(refreshing), "ms"),
        Row("  a page of its tools in the console", median_ms(page), "ms", 100),
        Row("  a plain turn beside it", plain, "ms", 39),
        Row("  a find_tools round", finding - plain, "ms"),
        *await _rounds(office, chat, f"MCP round, among {CATALOGUE} tools", _echoes("large")),
    ]
