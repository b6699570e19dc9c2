"""The guard on addresses that people supply. Names resolve through a fake, and only to this test's own server."""

import asyncio
from types import SimpleNamespace

import httpx2
import pytest

from staffroom_cloud.kit import outbound as guarding
from staffroom_cloud.kit.outbound import Outbound, is_public

PRIVATE = (
    "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 "
    ":: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1::"
)


def test_only_addresses_on_the_public_internet_count_as_public():
    assert [address for address in PRIVATE.split() if is_public(address)] == []
    assert all(map(is_public, ("93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e")))


@pytest.fixture
async def site():
    requests = []

    async def answer(reader, writer):
        if not (request := await reader.read(65536)):
            return writer.close()
        requests.append(request.decode().lower())
        moved = f"302 Found\r\nlocation: http://other.test:{port}/" if "/moved" in requests[-1] else "200 OK"
        writer.write(f"HTTP/1.1 {moved}\r\nset-cookie: a=b\r\nconnection: close\r\ncontent-length: 0\r\n\r\n".encode())
        return writer.close()

    async def resolve(host):
        if host == "unknown.test":
            raise OSError
        return ["127.0.0.1"]

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        outbound = Outbound(["Allowed.test", f"one-port.test:{port}", "another-port.test:1"], resolve)
        yield SimpleNamespace(port=port, requests=requests, get=outbound.guarded.get, resolve=resolve)
        await outbound.close()


async def test_a_name_that_resolves_to_a_private_address_is_never_connected_to(site):
    for host, reason in (("other.test", "private address"), ("127.0.0.1", "private"), ("unknown.test", "not found")):
        with pytest.raises(httpx2.ConnectError, match=reason):
            await site.get(f"http://{host}:{site.port}/")

    assert site.requests == []


async def test_an_allowed_host_is_reached_but_cannot_redirect_to_another_or_leave_a_cookie(site):
    assert (await site.get(f"http://allowed.test:{site.port}/")).status_code == 200

    with pytest.raises(httpx2.ConnectError, match="private address"):
        await site.get(f"http://allowed.test:{site.port}/moved", follow_redirects=True)

    assert len(site.requests) == 2
    assert "cookie" not in site.requests[1]


async def test_a_host_can_be_allowed_on_one_port_only(site):
    assert (await site.get(f"http://one-port.test:{site.port}/")).status_code == 200

    with pytest.raises(httpx2.ConnectError, match="private address"):
        await site.get(f"http://another-port.test:{site.port}/")


@pytest.mark.parametrize("own_url", ["http://staffroom.test:{}", None])
async def test_staffroom_itself_is_out_of_reach_at_a_public_address_too(site, monkeypatch, own_url):
    monkeypatch.setattr(guarding, "is_public", lambda _: True)
    outbound = Outbound(["allowed.test"], site.resolve, own_url and own_url.format(site.port))

    for host in ("staffroom.test", "alias.test", "127.0.0.1"):
        with pytest.raises(httpx2.ConnectError, match="Staffroom's own server"):
            await outbound.guarded.get(f"http://{host}:{site.port}/")

    assert site.requests == []
    assert (await outbound.guarded.get(f"http://allowed.test:{site.port}/")).status_code == 200
    await outbound.close()
