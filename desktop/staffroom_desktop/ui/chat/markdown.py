"""A reply from the model. A link in it opens only when the person asks."""

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QCursor, QDesktopServices, QTextCursor
from PySide6.QtWidgets import QToolTip

from staffroom_desktop.ui.look.theme import MONOSPACE, colours
from staffroom_desktop.ui.parts.text import Text, tooltip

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
        # Only now, since an app that just mirrors folders need not hold the parser's 3 MB.
        from staffroom_desktop.ui.chat.markup import PARSER

        monospace = ", ".join(f"'{name}'" for name in MONOSPACE)
        self.document().setDefaultStyleSheet(_STYLE.format(monospace=monospace, **colours))
        markup = PARSER.render(self._source)
        self.setHtml(markup)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if "<a " in markup else Qt.FocusPolicy.ClickFocus)
        end = QTextCursor(self.document().lastBlock())
        last = end.blockFormat()
        last.setBottomMargin(0)
        end.setBlockFormat(last)

    def _open(self, url: QUrl) -> None:
        QDesktopServices.openUrl(url)

    def _reveal(self, url: QUrl) -> None:
        QToolTip.showText(QCursor.pos(), "" if url.isEmpty() else tooltip(bytes(url.toEncoded().data()).decode()))
