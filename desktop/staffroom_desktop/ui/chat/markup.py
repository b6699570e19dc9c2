"""Turns a model's Markdown into HTML for Qt. Its own HTML stays text, and an image becomes a link."""

import html
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from staffroom_desktop.ui.words import tr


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
        return url.lower().startswith(("http://", "https://", "mailto:"))


PARSER = _Parser("js-default", {"html": False, "breaks": True}, renderer_cls=_Renderer)
