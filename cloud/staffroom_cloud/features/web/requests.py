"""The HTTP tool: a request that the model wrote, with secrets put in on the way out and taken out on the way back."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import quote, urljoin

import httpx2

from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.secrets import service as secrets
from staffroom_cloud.features.secrets.service import PLACEHOLDER, Keyring
from staffroom_cloud.features.web import reading
from staffroom_cloud.features.web.fetching import Fetched, fetch, request_for, web_address
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.wire.web import SendRequest

MAX_ANSWER_CHARS = 2_000_000

_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]{1,200}", re.ASCII)
# They would send a secret to another site behind the same address, or split one request into two.
_RESERVED = re.compile(r"host|content-length|transfer-encoding|connection|upgrade|te|proxy-.*|(x-)?forwarded(-.*)?")
_WORTH_SHOWING = re.compile(
    r"content-(type|length|range)|location|link|etag|last-modified|retry-after|allow|www-.*|x-.*"
)


async def send(asker: Asker, call: SendRequest) -> str:
    _check(call)
    url = web_address(call.url)
    async with asker.begin() as db:
        keyring = await secrets.keyring_for_url(db, url, asker.run.agent_id)
    request = _filled(call, keyring)
    if call.rehearsal:
        return _shown(call, url)
    bare = not call.headers and not call.body and not PLACEHOLDER.search(call.url)
    try:
        fetched = await fetch(asker.kit.outbound.guarded, request, roams=bare)
    except Invalid as error:
        raise Invalid(error.code, keyring.hide(str(error))) from None
    text = await asyncio.to_thread(keyring.hide, f"{_head(fetched)}\n\n{await _body(fetched)}")
    return text.strip() if len(text) <= MAX_ANSWER_CHARS else f"{text[:MAX_ANSWER_CHARS]}\n[The rest was left out.]"


def _check(call: SendRequest) -> None:
    for name, value in call.headers.items():
        if not _NAME.fullmatch(name) or not value.isprintable():
            raise Invalid("invalid", "Nothing was sent. A header needs a plain name, and a value on one line.")
        if _RESERVED.fullmatch(name.lower()):
            raise Invalid("invalid", f"Nothing was sent. Leave out the {name} header.")
    if PLACEHOLDER.search(call.url.partition("?")[0]) or PLACEHOLDER.search(call.body):
        raise Invalid("invalid", "Nothing was sent. A secret can go only in a header or in the query.")


def _filled(call: SendRequest, keyring: Keyring) -> httpx2.Request:
    url = web_address(PLACEHOLDER.sub(lambda blank: quote(keyring.fill(blank[0]), safe=""), call.url))
    headers = {name: keyring.fill(value).strip() for name, value in call.headers.items()}
    return request_for(call.method, url, headers, call.body.encode(errors="replace"))


def _shown(call: SendRequest, url: httpx2.URL) -> str:
    """With the host as it is on the wire, where a look-alike letter cannot hide."""
    headers = (f"{name}: {value}" for name, value in call.headers.items())
    return "\n".join([f"{call.method} {url.copy_with(fragment=None)}", *headers, "", call.body]).removesuffix("\n\n")


def _head(fetched: Fetched) -> str:
    """Without cookies, which can be worth as much as the secret that earned them."""
    headers = {name: value for name, value in fetched.headers.items() if _WORTH_SHOWING.fullmatch(name)}
    with suppress(KeyError, ValueError):
        headers["location"] = urljoin(str(fetched.url), headers["location"])
    return "\n".join([fetched.status_line, *(f"{name}: {value}" for name, value in headers.items())])


async def _body(fetched: Fetched) -> str:
    """The request has been made, so a body that cannot be read is no failure."""
    try:
        return await reading.text_of(fetched) if fetched.data else ""
    except Invalid as error:
        return f"[{error}]"
