"""HTML as a tree. Import it only when it is needed, and off the event loop."""

from typing import Any

import lxml.etree
import lxml.html

Element = Any
"""lxml's, whose XPath results have no useful type."""


def parse(html: str) -> Element:
    # As bytes, because lxml refuses text that declares an encoding.
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    try:
        return lxml.html.document_fromstring(html.encode(errors="replace"), parser)
    except lxml.etree.ParserError:
        return lxml.html.document_fromstring("<p></p>")


def words_of(element: Element) -> str:
    return " ".join(element.text_content().split())
