"""From HTML to Markdown. It is slow to import and to run, so both happen off the event loop."""

import re
from contextlib import suppress
from copy import deepcopy
from datetime import datetime
from typing import Any
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

import lxml.etree
import lxml.html
import trafilatura
from markdownify import MarkdownConverter

from staffroom_cloud.features.web.markup import Element, parse, words_of
from staffroom_cloud.kit.errors import Invalid

MAX_ELEMENTS = 200_000

_SHORT_ARTICLE_CHARS = 500
_MOSTLY_LINKS = 0.6
# Not the head itself: without a body tag, lxml can leave the whole page in it.
_UNSEEN = ("script", "style", "template", "svg", "noscript", "iframe", "title")


class _Converter(MarkdownConverter):
    def convert_img(self, el: Element, text: str, **_: Any) -> str:
        return str(el.get("alt", ""))


def to_markdown(html: str, url: str, *, whole: bool) -> str:
    page = parse(html)
    title = _first_words(page, "//title")
    _make_links_absolute(page, url)
    lxml.etree.strip_elements(page, *_UNSEEN, with_tail=False)
    if page.xpath("count(//*)") > MAX_ELEMENTS:
        raise Invalid("web_too_large", f"The page has over {MAX_ELEMENTS} elements, which is too many to read.")
    if page.xpath("//*[@id='js_content']"):
        return _wechat_article(page, html)
    if page.xpath("//*[@id='js_verify']") and "环境异常" in html:
        raise Invalid("web_refused", "WeChat wants a person to pass a check before it shows this article.")
    try:
        text = ("" if whole else _article(page, url)) or _everything(page)
    except (RecursionError, ValueError):
        text = "[The page is too tangled to keep its layout, and its end may be missing.]\n" + " ".join(page.itertext())
    return f"# {title}\n\n{text}" if title and text and not text.startswith(f"# {title}\n") else text


def _make_links_absolute(page: Element, url: str) -> None:
    with suppress(ValueError):
        url = urljoin(url, page.xpath("string(//base/@href)"))
    for link in page.xpath("//a[@href]"):
        href = link.attrib.pop("href").strip()
        with suppress(ValueError):
            if not href.startswith(("#", "javascript:", "data:")):
                link.set("href", urljoin(url, href).replace(" ", "%20"))


def _article(page: Element, url: str) -> str:
    """Empty for a front page or a list, where what would be dropped as menus is the content."""
    if sum(map(len, map(words_of, page.iter("a")))) > len(words_of(page)) * _MOSTLY_LINKS:
        return ""
    text = trafilatura.extract(deepcopy(page), url, fast=True, output_format="markdown", include_links=True) or ""
    return text if len(text) >= _SHORT_ARTICLE_CHARS else ""


def _everything(element: Element) -> str:
    html = lxml.html.tostring(element, encoding="unicode", with_tail=False)
    text = _Converter(heading_style="ATX", escape_underscores=False, table_infer_header=True).convert(html)
    return re.sub(r"\n\s*\n", "\n\n", text).strip()


def _wechat_article(page: Element, html: str) -> str:
    """Its text is hidden until a script shows it, and its date is only in a script."""
    byline = [_first_words(page, "//*[@id='js_name']")]
    if stamp := re.search(r"""\bvar ct = ["'](\d{10})["']""", html):
        byline.append(str(datetime.fromtimestamp(int(stamp[1]), ZoneInfo("Asia/Shanghai")).date()))
    title = _first_words(page, "//*[@id='activity-name']")
    text = _everything(page.xpath("//*[@id='js_content']")[0])
    return "\n\n".join(filter(None, (title and f"# {title}", " · ".join(filter(None, byline)), text)))


def _first_words(page: Element, path: str) -> str:
    return next(map(words_of, page.xpath(path)), "")
