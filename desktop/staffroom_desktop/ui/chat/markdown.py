"""A model's Markdown. Its own HTML stays text, an image becomes a link, and a link opens only when it is clicked."""

import html
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QCursor, QDesktopServices, QTextCursor
from PySide6.QtWidgets import QToolTip

from staffroom_desktop.ui.look.theme import MONOSPACE, colours
from staffroom_desktop.ui.parts.text import Text, tooltip
from staffroom_desktop.ui.words import tr

_SAFE_LINKS = ("http://", "https://", "mailto:")
_STYLE = """
    p, li {{ line-height: 125%; }}
    p, ul, ol, table, blockquote {{ margin-top: 0; margin-bottom: 10px; }}
    li ul, li ol {{ margin-bottom: 0; }}
    table {{ margin-top: 8px; }}
    h1, h2, h3, h4, h5, h6 {{ font-size: large; font-weight: 600; margin-top: 8px; margin-bottom: 6px; }}
    h3, h4, h5, h6 {{ font-size: medium; }}
    strong {{ font-weight: 600; }}
    a {{ color: {accent}; }}
    blockquote {{ color: {muted}; margin-left: 16px; }}
    code, pre {{ font-family: {monospace}; font-size: 13px; background-color: {sunken}; }}
    pre {{ white-space: pre-wrap; margin: 0; }}
    table {{ border-collapse: collapse; }}
    th, td {{ border-bottom: 1px solid {border}; padding: 5px 16px 5px 0; }}
    th {{ text-align: left; font-weight: 600; color: {muted}; }}
    td.code {{ background-color: {sunken}; border: none; padding: 10px; }}
"""


class _Renderer(RendererHTML):
    def image(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        words = html.escape(tr("Image: {name}", name=tokens[idx].content or tokens[idx].attrs["src"]))
        return f'<a href="{html.escape(str(tokens[idx].attrs["src"]))}">{words}</a>'

    def fence(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        """Qt gives padding only to a table's cell."""
        code = html.escape(tokens[idx].content.rstrip("\n"))
        return f'<table width="100%"><tr><td class="code"><pre>{code}</pre></td></tr></table>'

    def code_block(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        return self.fence(tokens, idx)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(_SAFE_LINKS)


_PARSER = _Parser("js-default", {"html": False, "breaks": True}, renderer_cls=_Renderer)


class Markdown(Text):
    _source = ""

    def __init__(self, source: str = "") -> None:
        super().__init__()
        self.document().setIndentWidth(22)
        self.anchorClicked.connect(self._open)
        self.highlighted.connect(self._reveal)
        self.say(source)

    def say(self, text: str) -> None:
        if text != self._source:
            self._source = text
            self._render()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._source:
            self._render()
        super().changeEvent(event)

    def _render(self) -> None:
        monospace = ", ".join(f"'{name}'" for name in MONOSPACE)
        self.document().setDefaultStyleSheet(_STYLE.format(monospace=monospace, **colours))
        self.setHtml(_PARSER.render(self._source))
        end = QTextCursor(self.document().lastBlock())
        last = end.blockFormat()
        last.setBottomMargin(0)
        end.setBlockFormat(last)

    def _open(self, url: QUrl) -> None:
        if _PARSER.validateLink(url.toString()):
            QDesktopServices.openUrl(url)

    def _reveal(self, url: QUrl) -> None:
        QToolTip.showText(QCursor.pos(), "" if url.isEmpty() else tooltip(bytes(url.toEncoded().data()).decode()))
