import base64
import io

from PIL import Image

from tests.kit.documents import endless_workbook, picture, readers_of, saved, workbook
from tests.kit.model import call, say
from tests.kit.waiting import eventually


def images_sent(office):
    contents = [message["content"] for message in office.model.requests[-1]["messages"]]
    parts = [part for content in contents if isinstance(content, list) for part in content]
    return [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]


async def test_an_employee_writes_reports_and_reads_them_back(office):
    await office.analyst.gets_file("out/chart.png", picture())
    markdown = "# Q3\n\nSales rose.\n\n![Growth](chart.png) ![Gone](../../gone.png)"
    rows = [["Region", "Sales"], ["华东", 2], ["=1+1", 3], ["Total", {"formula": "=SUM(B2:B3)"}]]
    office.model.will(
        call("write_word", path="out/q3.docx", markdown=markdown)
        & call("write_pdf", path="out/q3.pdf", markdown=markdown)
        & call("write_excel", path="out/q3.xlsx", sheets=[{"rows": rows}])
        & call("write_pdf", path="out/q3.txt", markdown=markdown),
        call("read_document", path="out/q3.docx")
        & call("read_document", path="out/q3.pdf")
        & call("read_document", path="out/q3.xlsx"),
        say("Done."),
    )

    await office.mei.tells(office.analyst, "Write up the quarter")

    wrote, _, calculated, misnamed, word, pdf, excel = office.model.tool_results
    assert wrote.startswith("Wrote out/q3.docx.\n../../gone.png is not shown")
    assert calculated.endswith("Sheet1!B4: 5.")
    assert misnamed == "The path must end with .pdf."
    assert "[Picture]\n\nGrowth" in word
    assert "Sales rose." in pdf
    assert "| 2 | 华东 | 2 |\n| 3 | =1+1 | 3 |\n| 4 | Total | 5 |" in excel
    assert (await office.mei.reads(office.analyst.volume, "out/q3.pdf")).startswith(b"%PDF")


async def test_a_report_that_a_person_edited_is_replaced_only_after_it_was_read_again(office):
    write = call("write_excel", path="q3.xlsx", sheets=[{"rows": [["Draft"]]}])
    office.model.will(write, say("Done."))
    await office.mei.tells(office.analyst, "Draft it")
    await office.analyst.gets_file("q3.xlsx", saved(workbook(["Edited"])), by=office.mei)
    office.model.will(write, call("read_document", path="q3.xlsx"), write, say("Done."))

    await office.mei.tells(office.analyst, "Once more")

    _, blind, read, informed = office.model.tool_results
    assert "was not saved" in blind
    assert "Edited" in read
    assert informed == "Wrote q3.xlsx."


async def test_a_long_table_comes_in_parts_that_each_have_its_header(office):
    await office.analyst.gets_file("big.csv", b"id,name\n" + b"".join(b"%d,a customer\n" % n for n in range(1500)))
    office.model.will(call("read_document", path="big.csv"), say("Part one."))
    await office.mei.tells(office.analyst, "Read it")
    offset = int(office.model.tool_results[0].rpartition("offset=")[2].rstrip(".]"))
    office.model.will(call("read_document", path="big.csv", offset=offset), say("Part two."))

    await office.mei.tells(office.analyst, "Go on")

    parts = office.model.tool_results
    assert all(part.startswith("| id | name |\n") for part in parts)
    assert sum(part.count("a customer") for part in parts) == 1500


async def test_an_image_is_left_out_for_a_text_only_model_and_is_back_for_one_that_sees(office):
    (seeing,) = await office.manager.items("/models")
    await office.manager.patch(f"/models/{seeing['id']}", vision=True)
    address = {"provider": "custom", "base_url": office.model.base_url, "api_key": "none"}
    text_only = await office.manager.post("/models", model="text-only", **address)
    await office.analyst.gets_file("chart.png", picture((60, 40)))
    office.model.will(call("read_document", path="chart.png"))
    office.model.always(lambda _: say("I see."))

    await office.mei.tells(office.analyst, "Look at the chart")
    (shown,) = images_sent(office)
    assert Image.open(io.BytesIO(base64.b64decode(shown.partition(",")[2]))).size == (60, 40)

    await office.manager.patch(f"/agents/{office.analyst.id}", model_id=text_only["id"])
    assert (await office.mei.tells(office.analyst, "thanks"))["status"] == "answered"
    assert (office.model.requests[-1]["model"], images_sent(office)) == ("text-only", [])
    assert "An image is left out" in office.model.last_prompt

    await office.manager.patch(f"/agents/{office.analyst.id}", model_id=seeing["id"])
    await office.mei.tells(office.analyst, "Look again")
    assert images_sent(office) == [shown]


async def test_stop_ends_a_reader_at_work(office):
    await office.analyst.gets_file("huge.xlsx", endless_workbook())
    office.model.will(call("read_document", path="huge.xlsx"))
    run = await office.mei.sends(office.analyst, "Read it")
    (reader,) = await eventually(lambda: readers_of(office.server.process.pid))

    await office.mei.post(f"{office.mei.conversation}/stop")

    await eventually(lambda: not reader.is_running(), seconds=5)
    assert (await office.mei.waits_for(run))["status"] == "stopped"
