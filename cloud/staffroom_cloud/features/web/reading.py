"""Whatever is at an address, as text."""

import asyncio
import re
import warnings
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from cachetools import TTLCache

from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.secrets import service as secrets
from staffroom_cloud.features.web import parts
from staffroom_cloud.features.web.fetching import Fetched, fetch, request_for, web_address
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.reading import read_text
from staffroom_shared.wire.web import ReadPage

MAX_HTML_BYTES = 10 * 2**20
PART_CHARS = 18_000
"""Short enough to stay in the conversation, where its links count as given and not composed."""

_KEPT_CHARS = 40_000_000
_TEXT_TYPE = re.compile(r"text/.*|application/(.*\+)?(json|x-ndjson|xml|javascript|yaml|x-www-form-urlencoded)")
_DOCUMENT = (b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HTML = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_NO_TEXT = "The page has no text. It may need JavaScript, which browser_open runs."


class Reader:
    def __init__(self) -> None:
        # Its own, so that heavy pages never hold up the threads that look up names.
        self.threads = ThreadPoolExecutor(2, thread_name_prefix="page")
        self.kept: TTLCache[tuple[UUID, str, bool], list[str]] = TTLCache(_KEPT_CHARS, 600, getsizeof=_characters)
        """Long texts, so that their later parts continue the first."""

    async def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)


def _characters(pieces: list[str]) -> int:
    return min(sum(map(len, pieces)), _KEPT_CHARS)


async def read(asker: Asker, page: ReadPage) -> str:
    reader, key = asker.kit.residents.the(Reader), (asker.run.tenant_id, page.url, page.whole)
    pieces = reader.kept.get(key) if page.part > 1 else None
    if pieces is None:
        pieces = parts.split(await _fresh(asker, reader, page), PART_CHARS)
        if len(pieces) > 1:
            reader.kept[key] = pieces
    if page.part > len(pieces):
        raise Invalid("invalid", f"The last part is {len(pieces)}.")
    more = f"\n[Part {page.part} of {len(pieces)}. Pass `part` for another.]" if len(pieces) > 1 else ""
    return pieces[page.part - 1] + more


async def _fresh(asker: Asker, reader: Reader, page: ReadPage) -> str:
    url = web_address(page.url)
    async with asker.begin() as db:
        keyring = await secrets.keyring_for(db, None, asker.run.agent_id)
    try:
        fetched = await fetch(asker.kit.outbound.guarded, request_for("GET", url), roams=True)
        text = await _readable(reader, fetched, page.whole)
    except Invalid as error:
        raise Invalid(error.code, keyring.hide(str(error))) from None
    moved = f"[Redirected to {fetched.url}]\n\n" if fetched.url != url else ""
    return await asyncio.to_thread(keyring.hide, moved + text)


async def _readable(reader: Reader, fetched: Fetched, whole: bool) -> str:
    if fetched.status >= 300:
        advice = " It may let a browser in: try browser_open." if fetched.status in (403, 412, 503) else ""
        raise Invalid("web_refused", f"{fetched.url.host} answered {fetched.status_line}.{advice}")
    is_html = fetched.media_type in ("text/html", "application/xhtml+xml") or _HTML.match(fetched.data)
    if not is_html or fetched.data.startswith(_DOCUMENT):
        return await text_of(fetched) if fetched.data else "The page is empty."
    if len(fetched.data) > MAX_HTML_BYTES:
        raise Invalid("web_too_large", f"The page is over {MAX_HTML_BYTES // 2**20} MB, which is too large to read.")
    return await asyncio.get_running_loop().run_in_executor(reader.threads, _from_html, fetched, whole) or _NO_TEXT


async def text_of(fetched: Fetched) -> str:
    """Text as it is, and a document's text. Servers often mislabel documents."""
    if _TEXT_TYPE.fullmatch(fetched.media_type) and not fetched.data.startswith(_DOCUMENT):
        return await asyncio.to_thread(_decoded, fetched)
    name = fetched.url.path.rpartition("/")[2][-100:] or "The answer"
    try:
        return await read_text(fetched.data, name)
    except DocumentProblem as problem:
        raise Invalid("web_unreadable", str(problem)) from problem


def _decoded(fetched: Fetched) -> str:
    from w3lib.encoding import html_to_unicode

    return html_to_unicode(fetched.headers.get("content-type"), fetched.data)[1]


def _from_html(fetched: Fetched, whole: bool) -> str:
    # About trafilatura's own downloader, which is not used.
    warnings.filterwarnings("ignore", "SOCKS support in urllib3")
    from staffroom_cloud.features.web.articles import to_markdown

    return to_markdown(_decoded(fetched), str(fetched.url), whole=whole)
