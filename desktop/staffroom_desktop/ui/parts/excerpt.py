"""A diff, or what a tool returned."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QResizeEvent, QSyntaxHighlighter, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit

from staffroom_desktop.ui.look.theme import colours

TALLEST_LINES = 14


class Excerpt(QPlainTextEdit):
    """Long lines wrap, so that nothing that is being approved hides past the edge."""

    def __init__(self, name: str, text: str, *, diff: bool = False) -> None:
        super().__init__()
        self._colouring = _DiffColouring(self.document()) if diff else None
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(8)
        self.setPlainText(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        document = self.document()
        blocks = map(document.findBlockByNumber, range(min(document.blockCount(), TALLEST_LINES)))
        height = sum(self.blockBoundingRect(block).height() for block in blocks)
        self.setFixedHeight(min(int(height) + 12, TALLEST_LINES * self.fontMetrics().lineSpacing() + 20))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._colouring:
            self._colouring.rehighlight()
        super().changeEvent(event)


class _DiffColouring(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        heading = self.currentBlock().blockNumber() < 2 and text.startswith(("--- ", "+++ "))
        tone = "muted" if heading else {"+": "success", "-": "danger", "@": "muted"}.get(text[:1])
        if tone:
            style = QTextCharFormat()
            style.setForeground(QColor(colours[tone]))
            self.setFormat(0, self.currentBlock().length(), style)
