"""A turn that reads a document or writes a report, and a visit to a published page."""

from typing import Any

import docx
import pptx

from benchmarks.gauges import Row, median_ms, megabytes, timed
from benchmarks.turn import Chat
from tests.kit.documents import pdf, picture, saved, workbook
from tests.kit.model import Turn, call, say

REPEATS = 5
SENTENCE = "Revenue in the eastern region rose again, led by new customers and by larger orders from old ones."


def _pdf(pages: int) -> bytes:
    def draw(canvas: Any) -> None:
        for line in range(50):
            canvas.drawString(50, 780 - 14 * line, SENTENCE)

    return pdf(*[draw] * pages)


def _word(paragraphs: int) -> bytes:
    document = docx.Document()
    for _ in range(paragraphs):
        document.add_paragraph(SENTENCE * 3)
    return saved(document)


def _deck(slides: int) -> bytes:
    deck = pptx.Presentation()
    for _ in range(slides):
        deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text = SENTENCE
    return saved(deck)


def _rows(count: int) -> list[list[Any]]:
    return [[f"Customer {row}", *(row * column + 0.5 for column in range(9))] for row in range(count)]


class Desk:
    def __init__(self, office: Any, chat: Chat) -> None:
        self.office, self.chat = office, chat

    async def turn(self, step: Turn, expected: str) -> float:
        self.office.model.will(step, say("Done."))
        await self.office.mei.opens_chat(self.office.analyst)
        seconds = await timed(self.chat.turn)
        assert expected in self.office.model.tool_results[-1], self.office.model.tool_results[-1][:300]
        return seconds

    async def read(self, what: str, suffix: str, data: bytes, expected: str) -> Row:
        """Under a new name each time, so that none is answered from memory."""
        times = []
        for number in range(REPEATS):
            path = f"{what} {number}.{suffix}"
            await self.office.analyst.gets_file(path, data)
            times.append(await self.turn(call("read_document", path=path), expected))
        return Row(f"Turn that reads {what}", median_ms(times), "ms")

    async def repeat(self, label: str, step: Turn, expected: str) -> Row:
        return Row(label, median_ms([await self.turn(step, expected) for _ in range(REPEATS)]), "ms")


async def measure(office: Any) -> list[Row]:
    await office.manager.patch(
        f"/agents/{office.analyst.id}", max_llm_calls_per_day=1_000_000, autonomy={"publish": "L1"}
    )
    desk = Desk(office, Chat(office.mei, await office.mei.listens(), office.analyst))
    await desk.turn(call("list_files"), "")
    before = megabytes(office.server.process.pid)
    rows = [*await _reading(desk), *await _writing(desk), await _visits(desk)]
    return [*rows, Row("Server's growth over all of these", megabytes(office.server.process.pid) - before, "MB")]


async def _reading(desk: Desk) -> list[Row]:
    next_part = call("read_document", path="a PDF of 300 pages 0.pdf", offset=19_000)
    return [
        await desk.read("a PDF of 2 pages", "pdf", _pdf(2), SENTENCE),
        await desk.read("a PDF of 300 pages", "pdf", _pdf(300), SENTENCE),
        await desk.repeat("Turn that reads its next part", next_part, SENTENCE),
        await desk.read("Word with 20 paragraphs", "docx", _word(20), SENTENCE),
        await desk.read("Word with 3,000 paragraphs", "docx", _word(3000), SENTENCE),
        await desk.read("a deck of 30 slides", "pptx", _deck(30), SENTENCE),
        await desk.read("Excel with 500 cells", "xlsx", saved(workbook(*_rows(50))), "Customer 49"),
        await desk.read("Excel with 200,000 cells", "xlsx", saved(workbook(*_rows(20_000))), "Customer 49"),
        await desk.read("a photo of 12 megapixels", "jpg", picture((4000, 3000), "JPEG"), "4000"),
    ]


async def _writing(desk: Desk) -> list[Row]:
    table = "| Name | Sales |\n|---|---|\n" + "| East | 1,200 |\n" * 10
    report = f"## Sales\n\n{SENTENCE * 8}\n\n{table}\n" * 10
    steps = {
        "Word, 10 sections": call("write_word", path="a.docx", markdown=report),
        "a PDF, 10 sections": call("write_pdf", path="a.pdf", markdown=report),
        "a PDF with Chinese": call(
            "write_pdf", path="b.pdf", markdown=f"# 第三季度\n\n华东地区的收入增长。\n\n{report}"
        ),
        "Excel, 5,000 cells": call("write_excel", path="a.xlsx", sheets=[{"rows": _rows(500)}]),
    }
    return [await desk.repeat(f"Turn that writes {what}", step, "Wrote") for what, step in steps.items()]


async def _visits(desk: Desk) -> Row:
    office = desk.office
    await office.analyst.gets_file("page.html", f"<p>{SENTENCE * 500}".encode())
    await desk.turn(call("publish_page", path="page.html"), "Published")
    link = (await office.mei.items("/pages"))[0]["link"]
    return Row(
        "Opening a published page", median_ms([await timed(lambda: office.http.get(link)) for _ in range(100)]), "ms"
    )
