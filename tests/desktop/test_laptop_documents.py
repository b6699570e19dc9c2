from tests.kit.documents import endless_workbook, picture, readers_of
from tests.kit.model import call, say
from tests.kit.waiting import eventually


async def test_a_laptop_writes_reads_and_publishes(office, assistant, laptop):
    (model,) = await office.manager.items("/models")
    await office.manager.patch(f"/models/{model['id']}", vision=True)
    laptop.file("chart.png").write_bytes(picture())
    laptop.file("q3.md", "# 第三季度\n\nSales rose.")
    office.model.will(
        call("write_word", path="q3.docx", markdown="# 第三季度\n\n![Growth](chart.png)"),
        call("read_document", path="q3.docx") & call("read_document", path="chart.png"),
        call("publish_page", path="q3.md"),
        say("Done."),
    )

    await office.mei.tells(assistant, "Write it up and publish it")
    await office.mei.approves("Publish q3.md")
    await eventually(lambda: len(office.model.tool_results) == 4)

    _, word, _, published = office.model.tool_results
    assert word == "# 第三季度\n\n[Picture]\n\nGrowth"
    assert "data:image/png;base64," in str(office.model.requests[-1])
    assert "<h1>第三季度</h1>" in (await office.http.get(published.split()[2])).text


async def test_stop_ends_the_reading(office, assistant, laptop):
    laptop.file("huge.xlsx").write_bytes(endless_workbook())
    office.model.will(call("read_document", path="huge.xlsx"))
    await office.mei.sends(assistant, "Read it")
    (reader,) = await eventually(lambda: readers_of(laptop.process.pid))
    await office.mei.post(f"{office.mei.conversation}/stop")
    await eventually(lambda: not reader.is_running(), seconds=5)
