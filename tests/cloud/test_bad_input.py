"""Whatever is sent to any route, the answer is a success or an explanation."""

import asyncio
import base64
import json

import pytest
import websockets

from tests.cloud.walk import furnish, routes

TEXTS = ["a\0b", "half \ud83d", "", "x" * 5000, "%_\\'\"{}", 7, None]
NUMBERS = [-1, 2**31, 2**63, 10**30, "NaN", "1e-999999", "x"]
BODIES = [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b'{"\\ud800": 1}', b'{"a": "\xed\xa0\x80"}', b"[" * 100_000]
CURSORS = [
    [],
    [None],
    [10**30],
    ["a\0"],
    *([first, "8d1c1a0e-0000-4000-8000-000000000000"] for first in ("a\0", "0001-01-01T00:00:00+23:00", 10**30, {})),
    ["a\0", "a\0", "8d1c1a0e-0000-4000-8000-000000000000"],
    [True, "a\0"],
    {"a": 1},
    7,
]


def complaint(reply):
    if reply.status_code >= 500:
        return reply.status_code
    if reply.is_client_error and not all(isinstance(reply.json().get(field), str) for field in ("detail", "code")):
        return reply.text
    return None


def bad_values(slot):
    if slot.name == "wait":
        return [-1, "NaN", "x"]
    if slot.name == "cursor":
        return ["!", "é", *(base64.urlsafe_b64encode(json.dumps(keys).encode()).decode() for keys in CURSORS)]
    if slot.schema.get("format") == "date-time":
        return ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "2030-01-01", "x"]
    if slot.schema.get("type") in ("integer", "number") or slot.name.endswith("price"):
        return NUMBERS[:1] + NUMBERS[2:] if slot.name == "number" else NUMBERS
    is_free_text = slot.schema.get("type") == "string" and not {"format", "enum", "const"} & slot.schema.keys()
    return TEXTS if is_free_text else TEXTS[:2]


@pytest.mark.timeout(400)
async def test_no_value_in_any_field_is_a_fault_of_the_server(office):
    good = await furnish(office, "ours")

    complaints = [
        (str(route), slot.name, ascii(value)[:40], problem)
        for route in await routes(office, good)
        for slot in route.slots()
        for value in bad_values(slot)
        if (problem := complaint(await route.send(slot.fill(value))))
    ]

    office.model.rejected.clear()  # A laptop's malformed requests are the provider's to refuse.
    assert complaints == []


async def test_a_body_that_is_not_the_json_asked_for_is_refused(office):
    for route in await routes(office, await furnish(office, "ours")):
        if route.body and "heartbeat" not in route.path:
            for body in BODIES:
                reply = await route.send(route.good(), body)
                assert reply.is_client_error, (str(route), body[:20])
                assert not complaint(reply), (str(route), body[:20])


async def test_a_huge_body_is_refused_by_its_length_before_it_is_sent(office):
    good = await furnish(office, "ours")
    headers = office.manager.headers | {"x-api-key": good["key"], "host": "test", "content-length": str(2**30)}

    for route in await routes(office, good):
        reader, writer = await asyncio.open_connection("127.0.0.1", office.server.port)
        path = route.path.format_map(route.good())
        lines = [f"{route.method} {path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
        writer.write("\r\n".join(lines).encode())
        assert b" 413 " in await reader.readline(), str(route)
        writer.close()


async def test_a_body_without_a_length_is_cut_off_at_the_limit(office):
    async def endless():
        for _ in range(3):
            yield b" " * 2**20

    assert await office.nobody.status("POST", "/auth/login", content=endless()) == 413


async def test_a_client_that_hangs_up_mid_upload_leaves_no_file_and_no_traceback(office):
    async def broken():
        yield b"half"
        await office.mei.get("/me")
        raise ConnectionAbortedError

    with pytest.raises(ConnectionAbortedError):
        await office.manager.request("PUT", f"{office.analyst.volume}/files/half.md", content=broken())

    assert not await office.analyst.has_file("half.md")


@pytest.mark.parametrize("greeting", ["", "{}", b"\xff", '{"token": "\\ud800"}', '{"token": "srt_wrong"}'])
async def test_the_event_socket_closes_on_a_bad_greeting(office, greeting):
    async with websockets.connect(f"{office.server.url.replace('http', 'ws')}/api/events", proxy=None) as socket:
        await socket.send(greeting)
        await socket.wait_closed()

    assert socket.close_code == 4401
