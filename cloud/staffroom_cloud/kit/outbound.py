"""The HTTP clients for addresses that people supply."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable, Collection, Iterable
from http.cookiejar import DefaultCookiePolicy

import httpcore2
import httpx2

Resolver = Callable[[str], Awaitable[list[str]]]

_LIMITS = httpx2.Limits(max_connections=None, max_keepalive_connections=50)
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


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


def ascii_host(typed: str) -> str:
    """Empty if it is none."""
    try:
        return host_of(httpx2.URL(f"https://{typed}"))
    except (httpx2.InvalidURL, ValueError):
        return ""


class Guard(httpcore2.AnyIOBackend):
    """Checks each connection where it is made, so neither a redirect nor a changing DNS answer gets around it."""

    def __init__(self, allowed_hosts: Collection[str], resolve: Resolver) -> None:
        self._allowed_hosts = {host.lower() for host in allowed_hosts}
        self._resolve = resolve

    def allows(self, host: str, port: int) -> bool:
        """Whether a platform admin named the host, with this port or with none."""
        host = host.lower().removesuffix(".")
        return not self._allowed_hosts.isdisjoint((host, f"[{host}]:{port}" if ":" in host else f"{host}:{port}"))

    async def addresses(self, host: str, port: int) -> list[str]:
        """Connect to these, and never to the name again."""
        try:
            addresses = await self._resolve(host)
        except (OSError, UnicodeError) as cause:
            raise httpcore2.ConnectError(f"{host} was not found") from cause
        if not self.allows(host, port) and not all(map(is_public, addresses)):
            raise httpcore2.ConnectError(f"{host} is a private address, which only a platform admin can allow")
        return addresses

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,  # noqa: ASYNC109 (httpcore's signature)
        local_address: str | None = None,
        socket_options: Iterable[httpcore2.SOCKET_OPTION] | None = None,
    ) -> httpcore2.AsyncNetworkStream:
        addresses = await self.addresses(host, port)
        for address in addresses[:-1]:
            try:
                return await super().connect_tcp(address, port, timeout, local_address, socket_options)
            except (httpcore2.ConnectError, httpcore2.ConnectTimeout):
                continue
        return await super().connect_tcp(addresses[-1], port, timeout, local_address, socket_options)


class Outbound:
    def __init__(self, allowed_hosts: Collection[str], resolve: Resolver = _resolve) -> None:
        tls = httpx2.create_ssl_context()
        transport = httpx2.AsyncHTTPTransport(verify=tls, limits=_LIMITS)
        self.guard = Guard(allowed_hosts, resolve)
        transport._pool._network_backend = self.guard  # httpx2 has no argument for it.
        self.guarded = httpx2.AsyncClient(transport=transport)
        self.trusted = httpx2.AsyncClient(verify=tls, limits=_LIMITS)
        """Only for addresses that a platform admin entered."""
        for client in (self.guarded, self.trusted):
            # Companies share these clients, so they must not share cookies.
            client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=()))

    def allows(self, url: httpx2.URL) -> bool:
        return self.guard.allows(host_of(url), url.port or (443 if url.scheme == "https" else 80))

    async def close(self) -> None:
        await self.guarded.aclose()
        await self.trusted.aclose()
