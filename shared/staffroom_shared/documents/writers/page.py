"""The page that a published link shows: HTML as it is, or Markdown in our own frame."""

import re
from html import escape, unescape
from pathlib import Path
from string import Template

from staffroom_shared.documents.output import Output
from staffroom_shared.documents.writers.look import THEME

_CANNOT_LOAD = re.compile(r'<img src="(?!data:)[^"]*" alt="([^"]*)"[^>]*>')
_CELL = re.compile(r"<t[dh][ >].*")
_TITLE = re.compile(r"<(title|h1|h2)\b[^>]{0,500}>(.{1,500}?)</\1>", re.IGNORECASE | re.DOTALL)


def write(source: str, name: str) -> Output:
    if name.lower().endswith((".html", ".htm")):
        return Output(_title(source, name), (source.encode(),))
    body = _render(source)
    title = _title(body, name)
    page = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8")).substitute(
        title=escape(title),
        body=body,
        fonts=", ".join(f'"{font}"' for font in THEME["font"]),
        **{mode: " ".join(f"--{use}: {ink};" for use, ink in THEME[mode].items()) for mode in ("light", "dark")},
    )
    return Output(title, (page.encode(),))


def _render(markdown: str) -> str:
    from staffroom_shared.documents.writers.outline import mended, parser, unmarked

    html = unmarked(parser().render(mended(markdown)))
    html = _CANNOT_LOAD.sub(r"<em>\1</em>", html)
    html = _CELL.sub(lambda cell: cell[0].replace("&lt;br&gt;", "<br>"), html)
    return html.replace("<table>", '<div class="table"><table>').replace("</table>", "</table></div>")


def _title(html: str, name: str) -> str:
    found = _TITLE.search(html)
    words = unescape(re.sub(r"<[^>]*>", "", found[2])).replace("\0", "").split() if found else []
    return (" ".join(words) or Path(name).stem)[:200]
