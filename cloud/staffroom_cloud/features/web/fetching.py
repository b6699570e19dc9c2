"""One request to the outside, within limits on size, redirects and time."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import dataclass

import httpx2

from staffroom_cloud.kit.errors import Invalid

MAX_BYTES = 30 * 2**20
"""After decompression."""
MAX_REDIRECTS = 10
MAX_SECONDS = 60

# WeChat and many others turn away whatever does not begin like a browser.
USER_AGENT = (
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36 Staffroom"
)
_USUAL_HEADERS = {"User-Agent": USER_AGENT, "Accept": "*/*", "Accept-Encoding": "gzip, deflate"}
_HOST = re.compile(rb"[\w.:-]+")
_TIMEOUT = httpx2.Timeout(MAX_SECONDS, connect=10)


@dataclass(frozen=True)
class Fetched:
    url: httpx2.URL
    status: int
    headers: httpx2.Headers
    data: bytes

    @property
    def media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()

    @property
    def status_line(self) -> str:
        return f"{self.status} {httpx2.codes.get_reason_phrase(self.status)}".strip()


def web_address(typed: str) -> httpx2.URL:
    """As people write it, which is often without a scheme."""
    has_scheme = re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:(?!\d+([/?#]|$))", typed)
    try:
        url = httpx2.URL(typed if has_scheme else f"https://{typed.removeprefix('//')}")
        usable = (
            url.scheme in ("http", "https") and bool(_HOST.fullmatch(url.raw_host)) and 0 < (url.port or 80) < 2**16
        )
    except (httpx2.InvalidURL, ValueError):
        usable = False
    if not usable:
        raise Invalid("bad_address", "Give an http or https address, such as https://example.com/page.")
    if url.userinfo:
        raise Invalid("bad_address", "Give the address without a login in it.")
    return url


def request_for(
    method: str, url: httpx2.URL, headers: Mapping[str, str] | None = None, body: bytes = b""
) -> httpx2.Request:
    merged = httpx2.Headers(_USUAL_HEADERS, encoding="utf-8")
    merged.update(httpx2.Headers(headers, encoding="utf-8"))
    return httpx2.Request(method, url, headers=merged, content=body or None, extensions={"timeout": _TIMEOUT.as_dict()})


async def fetch(client: httpx2.AsyncClient, request: httpx2.Request, *, roams: bool) -> Fetched:
    """A redirect is followed only by a request that reads, and to another origin only if it `roams`."""
    host = request.url.host
    unknown = "" if request.method in ("GET", "HEAD") else " Whether the request took effect is unknown."
    try:
        async with asyncio.timeout(MAX_SECONDS):
            return await _follow(client, request, roams)
    except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
        raise Invalid("web_unreachable", f"{host} could not be reached: {str(error) or 'no answer'}.") from None
    except (TimeoutError, httpx2.TimeoutException):
        raise Invalid("web_unreachable", f"{host} took over {MAX_SECONDS} seconds.{unknown}") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        # The libraries' own words can quote a header, and so a secret.
        raise Invalid("web_unreachable", f"{host} gave a broken answer ({type(error).__name__}).{unknown}") from None


async def _follow(client: httpx2.AsyncClient, request: httpx2.Request, roams: bool) -> Fetched:
    for _ in range(MAX_REDIRECTS + 1):
        async with aclosing(await client.send(request, stream=True)) as response:
            onward = response.next_request if request.method in ("GET", "HEAD") else None
            if onward is None or not (roams or onward.url.origin == request.url.origin):
                return Fetched(request.url, response.status_code, response.headers, await _body(response))
        web_address(str(onward.url))
        request = onward
    raise Invalid("web_unreachable", f"{request.url.host} redirects without end.")


async def _body(response: httpx2.Response) -> bytes:
    too_large = Invalid("web_too_large", f"The answer is over {MAX_BYTES // 2**20} MB, which is too large to read.")
    if response.request.method != "HEAD" and int(response.headers.get("content-length", 0)) > MAX_BYTES:
        raise too_large
    data = bytearray()
    async for chunk in response.aiter_bytes():
        data += chunk
        if len(data) > MAX_BYTES:
            raise too_large
    return bytes(data)
