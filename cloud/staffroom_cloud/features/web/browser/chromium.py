"""One running Chromium, in which only a visit's own tunnel leads anywhere."""

import logging
import os
import re
from contextlib import AsyncExitStack, suppress

from playwright.async_api import Browser, BrowserType, Error, ProxySettings, async_playwright

from staffroom_cloud.features.web.browser.program import Program
from staffroom_cloud.features.web.browser.tunnel import NOWHERE, Tunnel
from staffroom_cloud.features.web.browser.visit import Visit
from staffroom_cloud.features.web.fetching import USER_AGENT
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.outbound import Guard

log = logging.getLogger(__name__)

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-quic",
    "--no-pings",
    # Otherwise it describes each form that it sees to Google.
    f"--autofill-server-url=https://{NOWHERE}/",
    # Should anything miss the proxy, it finds no address.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # Chrome and the headless shell each have a name for this.
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--js-flags=--max-old-space-size=512",
]
_HARMLESS_VARIABLES = ("PATH", "HOME", "LANG", "TZ", "TMPDIR", "TEMP", "SYSTEMROOT", "LD_LIBRARY_PATH")


class Chromium:
    def __init__(self, browser: Browser, stack: AsyncExitStack) -> None:
        self._browser, self._stack = browser, stack

    @classmethod
    async def start(cls, program: Program) -> "Chromium":
        async with AsyncExitStack() as stack:
            dead_end = Tunnel(None)
            proxy = await dead_end.open()
            stack.push_async_callback(dead_end.close)
            playwright = await stack.enter_async_context(async_playwright())
            return cls(await _launch(playwright.chromium, program, proxy), stack.pop_all())

    @property
    def is_alive(self) -> bool:
        return self._browser.is_connected()

    async def new_visit(self, guard: Guard) -> Visit:
        async with AsyncExitStack() as stack:
            tunnel = Tunnel(guard)
            proxy = _everything_through(await tunnel.open())
            stack.push_async_callback(tunnel.close)
            context = await self._browser.new_context(proxy=proxy, accept_downloads=False, user_agent=USER_AGENT)
            stack.pop_all()
        return Visit(context, tunnel)

    async def close(self) -> None:
        with suppress(Error):
            await self._browser.close()
        await self._stack.aclose()


def _everything_through(proxy: str) -> ProxySettings:
    """Left to itself, Chromium goes straight to loopback and link-local addresses."""
    return {"server": proxy, "bypass": "<-loopback>"}


async def _launch(kind: BrowserType, program: Program, proxy: str) -> Browser:
    sandboxed = program.sandboxed is not False
    try:
        browser = await kind.launch(
            executable_path=program.path,
            args=_FLAGS,
            proxy=_everything_through(proxy),
            chromium_sandbox=sandboxed,
            env={name: os.environ[name] for name in _HARMLESS_VARIABLES if name in os.environ},
            handle_sigint=False,
            timeout=30_000,
        )
    except Error as error:
        if sandboxed and re.search("sandboxing failed|no usable sandbox", error.message, re.IGNORECASE):
            log.warning("This machine does not let Chromium use its sandbox, so it runs without.")
            program.sandboxed = False
            return await _launch(kind, program, proxy)
        log.warning("Chromium did not start: %s", error.message)
        raise Invalid("no_browser", "The server's browser did not start. Its log says why.") from error
    program.sandboxed = sandboxed
    return browser
