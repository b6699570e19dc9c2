"""One conversation's tabs, and what can be done in them."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress

from playwright.async_api import BrowserContext, Dialog, Error, Locator, Page, Request

from staffroom_cloud.features.web import parts
from staffroom_cloud.features.web.browser.outline import Node, Outline
from staffroom_cloud.features.web.browser.tunnel import Tunnel
from staffroom_cloud.features.web.fetching import web_address
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.wire.web import Click, Direction, Glance, Move, Open, Scroll, Type, View

MAX_TABS = 5
PART_CHARS = 12_000

_QUIET_SECONDS = 0.1
_SETTLE_SECONDS = 3
_SHOWN_SCHEMES = ("http:", "https:", "about:blank", "blob:http", "chrome-error:")
_SUBMITS = "e => { const c = e.closest('button, input'); return !!c?.form && ['submit', 'image'].includes(c.type) }"
_SCROLL = """(way) => {
    const boxes = [document.scrollingElement, ...document.elementsFromPoint(innerWidth / 2, innerHeight / 2)];
    for (const box of boxes) box?.scrollTo({ top: way > 0 ? box.scrollHeight : 0, behavior: "instant" });
}"""

Hide = Callable[[str], str]

_CRASH = re.compile("(Page|Target) crashed")


class Crashed(Invalid):
    """A page that has crashed can never be used again."""

    def __init__(self) -> None:
        super().__init__("browser_failed", "The page crashed, and was closed. Use browser_open.")


class Visit:
    def __init__(self, context: BrowserContext, tunnel: Tunnel) -> None:
        self._context, self._tunnel = context, tunnel
        self._outline = Outline()
        self._parts, self._part, self._url = [""], 0, ""
        self._remarks: list[str] = []
        self._loading: set[Request] = set()
        self._stirred = asyncio.Event()
        self._was_typed_in = False
        self._submitting = False
        context.set_default_timeout(5_000)
        context.set_default_navigation_timeout(30_000)
        context.on("page", self._on_tab)
        context.on("dialog", self._on_dialog)
        context.on("request", self._on_request)
        context.on("requestfinished", self._on_answer)
        context.on("requestfailed", self._on_answer)

    async def close(self) -> None:
        with suppress(Error):
            await self._context.close()
        await self._tunnel.close()

    async def make(self, move: Move, hide: Hide) -> View:
        self._remarks.clear()
        self._loading.clear()
        self._tunnel.refusals.clear()
        self._submitting = isinstance(move, Click | Type) and move.submit
        try:
            if move == Glance(kind="screenshot"):
                jpeg = await self._page.screenshot(type="jpeg", quality=70, timeout=15_000)
                return View(text=hide(f"A screenshot of {self._page.url[:2000]}"), jpeg=jpeg)
            await self._act(move)
            return View(text=await self._outcome(hide))
        except Error as error:
            if _CRASH.search(error.message.partition("\n")[0]):
                raise Crashed from None
            raise Invalid("browser_failed", hide(self._explain(error))) from None
        finally:
            self._submitting = False

    async def rehearse(self, move: Move) -> str:
        """For whoever approves it. A field may be in another site's frame, which is where its text would go."""
        steps: dict[str, str] = {}
        if isinstance(move, Type):
            steps = {ref: f"Fill in {self._name(ref)} with:\n{text}" for ref, text in move.fields.items()}
        elif isinstance(move, Click):
            verb = "Click" if move.option is None else f"Choose “{move.option}” in"
            steps = {move.ref: f"{verb} {self._name(move.ref)}"}
        lines, place = [], ""
        for ref, step in steps.items():
            if (here := await self._address_of(ref)) != place:
                lines.append(f"On {(place := here)}")
            lines.append(step)
        return "\n".join(lines + ["Press Enter"] * (isinstance(move, Type) and move.submit))

    @property
    def _page(self) -> Page:
        if not self._context.pages:
            raise Invalid("no_page", "The page closed itself. Use browser_open.")
        return self._context.pages[-1]

    async def _act(self, move: Move) -> None:
        match move:
            case Open():
                await self._open(str(web_address(move.url)))
            case Click():
                await self._click(move)
            case Type():
                await self._type(move)
            case Scroll():
                await self._scroll(move.direction)
            case Glance(kind="back"):
                await self._back()

    async def _open(self, url: str) -> None:
        page = self._page if self._context.pages else await self._context.new_page()
        self._part = 0
        answer = await page.goto(url, wait_until="domcontentloaded")
        if answer and not answer.ok:
            self._remarks.append(f"The site answered with status {answer.status}.")

    async def _click(self, click: Click) -> None:
        target, url = self._locate(click.ref), self._outline.controls[click.ref].get("url", "#")
        if re.match(r"(?!https?:|javascript:)[a-z][a-z0-9+.-]*:", url.strip(), re.IGNORECASE):
            raise Invalid("bad_address", f"The browser follows only http and https links, and this is {url[:200]}")
        # Once a site holds typed text, or a login, any of its buttons may send or change something.
        is_link = not url.startswith(("#", "javascript:")) and url != ""
        if not click.submit and ((self._was_typed_in and not is_link) or await target.evaluate(_SUBMITS)):
            raise Invalid("would_submit", "Nothing was done, because this may send something. Repeat it with `submit`.")
        if click.option is None:
            await target.click(no_wait_after=True)
        else:
            await target.select_option(click.option)

    async def _type(self, typing: Type) -> None:
        targets = {ref: self._locate(ref) for ref in typing.fields}
        self._was_typed_in = True
        for ref, text in typing.fields.items():
            if self._outline.controls[ref]["role"] in ("checkbox", "radio", "switch"):
                await targets[ref].set_checked(text.lower() in ("on", "true", "yes", "checked"))
            elif await targets[ref].evaluate("e => e.tagName === 'SELECT'"):
                await targets[ref].select_option(text)
            else:
                await targets[ref].fill(text)
        if typing.submit:
            await [*targets.values()][-1].press("Enter", no_wait_after=True)

    async def _scroll(self, direction: Direction) -> None:
        """To the next part of the outline. Past the last it goes to the page's end, where more may load."""
        way = 1 if direction == "down" else -1
        moves_on = 0 <= self._part + way < len(self._parts)
        self._part += way * moves_on
        first = re.search(r"\[((?:f\d+)?e\d+) ", self._parts[self._part])
        if not moves_on:
            await self._page.evaluate(_SCROLL, way)
        elif first and first[1] in self._outline.controls:
            with suppress(Error):
                await self._locate(first[1]).evaluate("e => e.scrollIntoView({ behavior: 'instant' })", timeout=1000)

    async def _back(self) -> None:
        """From a tab's first page, to the tab that opened it."""
        page, before = self._page, self._page.url
        await page.go_back(wait_until="commit")
        if page.url in (before, "about:blank") and len(self._context.pages) > 1:
            await page.close()

    def _name(self, ref: str) -> str:
        self._locate(ref)
        return self._outline.name_of(ref)

    def _locate(self, ref: str) -> Locator:
        if ref not in self._outline.controls:
            raise Invalid("no_ref", f"The page has no {ref}. Use a ref from its latest outline.")
        return self._page.locator(f"aria-ref={ref}")

    async def _address_of(self, ref: str) -> str:
        try:
            frame = await (await self._locate(ref).element_handle(timeout=1000)).owner_frame()
        except Error:
            raise Invalid("no_ref", f"The page has changed, and {ref} is gone. Use browser_look.") from None
        return frame.url if frame and frame.url.startswith("http") else self._page.url

    async def _outcome(self, hide: Hide) -> str:
        """A page may move on while it is read. That must not look as if the move had failed."""
        for _ in range(2):
            await self._settle()
            with suppress(Error):
                return await self._describe(hide)
        return "That was done, but the page could not be read afterwards. Use browser_look."

    async def _settle(self) -> None:
        """Until nothing has been loading for a moment. Some pages never stop, and a slow one is worth a longer wait."""
        clock = asyncio.get_running_loop().time
        started = clock()
        while clock() - started < (30 if any(map(_is_for_a_tab, self._loading)) else _SETTLE_SECONDS):
            self._stirred.clear()
            try:
                await asyncio.wait_for(self._stirred.wait(), _QUIET_SECONDS)
            except TimeoutError:
                if not self._loading:
                    return

    async def _describe(self, hide: Hide) -> str:
        page = self._page
        if not page.url.startswith(_SHOWN_SCHEMES):
            await page.close()
            raise Invalid("bad_address", "The page led to an address that is not http or https, and was closed.")
        nodes = await _tree_of(page)
        title, base_url = await page.evaluate("[String(document.title), String(document.baseURI)]")
        self._outline = await asyncio.to_thread(Outline.of, nodes, base_url)
        self._parts = parts.split(await asyncio.to_thread(hide, self._outline.text), PART_CHARS)
        self._part = min(self._part, len(self._parts) - 1) if page.url == self._url else 0
        self._url = page.url
        head = "\n".join([hide(title)[:300], hide(page.url)[:2000], *(f"({hide(line)})" for line in self._notes())])
        return f"{head}\n\n{self._parts[self._part] or 'The page shows nothing.'}".strip()

    def _notes(self) -> list[str]:
        notes = self._remarks[:3] + [f"Not loaded: {why}." for why in [*self._tunnel.refusals.values()][:3]]
        if self._outline.dialog and self._outline.dialog[:200] not in self._parts[self._part]:
            notes.append(f"A dialog is open: {self._outline.dialog[:2000]}")
        if len(self._parts) > 1:
            notes.append(f"Part {self._part + 1} of {len(self._parts)}. browser_scroll shows the others.")
        return notes

    def _explain(self, error: Error) -> str:
        if "ERR_SOCKS" in error.message and self._tunnel.refusals:
            return f"The page could not be reached: {[*self._tunnel.refusals.values()][-1]}."
        if "Download is starting" in error.message:
            return "That is a file and not a page. Use read_page."
        if "intercepts pointer events" in error.message:
            return "Something covers that element, such as a dialog. Use browser_look."
        return f"The browser failed: {error.message.splitlines()[0][:500]} browser_look shows the page as it is now."

    async def _on_tab(self, page: Page) -> None:
        page.on(
            "download", lambda file: self._remarks.append(f"That is a file, which read_page reads: {file.url[:900]}")
        )
        for oldest in self._context.pages[:-MAX_TABS]:
            with suppress(Error):
                await oldest.close()

    async def _on_dialog(self, dialog: Dialog) -> None:
        agrees = self._submitting or dialog.type in ("alert", "beforeunload")
        answer = "OK" if agrees else "Cancel; with `submit` it would be OK"
        self._remarks.append(f"The page said “{dialog.message[:300]}”. The answer was {answer}.")
        with suppress(Error):
            await (dialog.accept() if agrees else dialog.dismiss())

    def _on_request(self, request: Request) -> None:
        if request.resource_type in ("document", "script", "stylesheet", "xhr", "fetch") and len(self._loading) < 1000:
            self._loading.add(request)
            self._stirred.set()

    def _on_answer(self, request: Request) -> None:
        if request in self._loading:
            self._loading.discard(request)
            self._stirred.set()


def _is_for_a_tab(request: Request) -> bool:
    with suppress(Error):
        return request.is_navigation_request() and request.frame.parent_frame is None
    return True  # A new tab's first request has no frame yet.


async def _tree_of(page: Page) -> list[Node]:
    """It would wait out its whole time for a frame that is lazy or blocked, and then go without it."""
    for timeout in () if all(frame.url for frame in page.frames) else (700, 2000, 5000):
        with suppress(Error):
            return list(await page.aria_snapshot_json(mode="ai", timeout=timeout))
    return list(await page.aria_snapshot_json(mode="ai", timeout=20_000))
