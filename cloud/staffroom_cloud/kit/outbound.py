"""The HTTP clients for addresses that people supply."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from http.cookiejar import DefaultCookiePolicy

import httpcore2
import httpx2

Resolver = Callable[[str], Awaitable[list[str]]]

_LIMITS = httpx2.Limits(max_connections=None, max_keepalive_connections=50)
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_OWN = "{} is Staffroom's own server, which only a platform admin can allow"


async def _resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[4][0]) for address in found]


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return False
        translated = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


def host_of(url: httpx2.URL) -> str:
    """In the one spelling by which hosts are compared."""
    return url.raw_host.decode().lower().removesuffix(".")


def port_of(url: httpx2.URL) -> int:
    return url.port or (443 if url.scheme == "https" else 80)


def ascii_host(typed: str) -> str:
    """Empty if it is none."""
    try:
        return host_of(httpx2.URL(f"https://{typed}"))
    except (httpx2.InvalidURL, ValueError):
        return ""


class Guard(httpcore2.AnyIOBackend):
    """Checks each connection where it is made, so neither a redirect nor a changing DNS answer gets around it."""

    def __init__(self, allowed_hosts: Collection[str], resolve: Resolver, own_url: str | None) -> None:
        self._allowed_hosts = {host.lower() for host in allowed_hosts}
        self._own_url = httpx2.URL(own_url) if own_url else None
        self._resolve = resolve

    def allows(self, host: str, port: int) -> bool:
        """Whether a platform admin named the host, with this port or with none."""
        host = host.lower().removesuffix(".")
        return not self._allowed_hosts.isdisjoint((host, f"[{host}]:{port}" if ":" in host else f"{host}:{port}"))

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,  # noqa: ASYNC109 (httpcore's signature)
        local_address: str | None = None,
        socket_options: Iterable[httpcore2.SOCKET_OPTION] | None = None,
    ) -> httpcore2.AsyncNetworkStream:
        connect = partial(super().connect_tcp, port=port, timeout=timeout, socket_options=socket_options)
        allowed, addresses = self.allows(host, port), await self._addresses(host)
        if not allowed and not all(map(is_public, addresses)):
            raise httpcore2.ConnectError(f"{host} is a private address, which only a platform admin can allow")
        if not allowed and await self._is_own(host, port, addresses):
            raise httpcore2.ConnectError(_OWN.format(host))
        stream = await _first_to_answer(connect, addresses)
        # Only a connection to one of this machine's own addresses comes from the address that it goes to.
        if not allowed and stream.get_extra_info("client_addr")[0] == stream.get_extra_info("server_addr")[0]:
            await stream.aclose()
            raise httpcore2.ConnectError(_OWN.format(host))
        return stream

    async def _addresses(self, host: str) -> list[str]:
        try:
            return await self._resolve(host)
        except (OSError, ValueError) as cause:
            raise httpcore2.ConnectError(f"{host} was not found") from cause

    async def _is_own(self, host: str, port: int, addresses: list[str]) -> bool:
        """Whether it leads to Staffroom's public address, under that name or another."""
        if self._own_url is None:
            return False
        own = host_of(self._own_url)
        if host.lower().removesuffix(".") == own:
            return True
        with suppress(httpcore2.ConnectError):
            return port == port_of(self._own_url) and not set(addresses).isdisjoint(await self._addresses(own))
        return False


async def _first_to_answer(
    connect: Callable[[str], Awaitable[httpcore2.AsyncNetworkStream]], addresses: list[str]
) -> httpcore2.AsyncNetworkStream:
    for address in addresses[:-1]:
        with suppress(httpcore2.ConnectError, httpcore2.ConnectTimeout):
            return await connect(address)
    return await connect(addresses[-1])


class Outbound:
    def __init__(
        self, allowed_hosts: Collection[str], resolve: Resolver = _resolve, own_url: str | None = None
    ) -> None:
        tls = httpx2.create_ssl_context()
        transport = httpx2.AsyncHTTPTransport(verify=tls, limits=_LIMITS)
        self.guard = Guard(allowed_hosts, resolve, own_url)
        transport._pool._network_backend = self.guard  # httpx2 has no argument for it.
        self.guarded = httpx2.AsyncClient(transport=transport)
        self.trusted = httpx2.AsyncClient(verify=tls, limits=_LIMITS)
        """Only for addresses that a platform admin entered."""
        for client in (self.guarded, self.trusted):
            # Companies share these clients, so they must not share cookies.
            client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=()))

    def allows(self, url: httpx2.URL) -> bool:
        return self.guard.allows(host_of(url), port_of(url))

    async def close(self) -> None:
        await self.guarded.aclose()
        await self.trusted.aclose()
