import base64

from playwright.async_api import expect

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def page_of(employee):
    return employee.volume.replace("/volumes", "/files")


async def test_uploads_are_private_until_shared_and_come_back_as_they_went(office, manager):
    name, volume = "报告 #1 100%?.csv", office.analyst.volume
    uploads = {name: "地区,收入\n".encode("gbk"), "dot.png": PIXEL, "page.html": b"<script>throw 1</script>"}
    await manager.opens(page_of(office.analyst))
    await manager.clicks("Upload")
    await manager.field("Files").set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in uploads.items()]
    )
    await manager.clicks("Upload")
    await expect(manager.row("Only you")).to_have_count(3)
    assert await office.mei.reads(volume, name) is None

    await manager.chooses("Share with everyone", on=name)
    await manager.clicks("Share with everyone")
    await expect(manager.row("Only you")).to_have_count(2)
    assert await office.mei.reads(volume, name) == uploads[name]

    await manager.follows(name)
    await manager.sees("No preview")
    async with manager.page.expect_download() as saved:
        await manager.clicks("Download")
    assert (await (await saved.value).path()).read_bytes() == uploads[name]

    await manager.follows("Back")
    await manager.follows("dot.png")
    await expect(manager.page.get_by_alt_text("dot.png")).to_have_js_property("naturalWidth", 1)
    await manager.follows("Back")
    await manager.follows("page.html")
    await expect(manager.section("Content")).to_have_text("<script>throw 1</script>")


async def test_an_edit_keeps_the_files_form_outlives_a_reload_and_warns_of_a_newer_version(office, manager):
    path, volume = "sales/q3.csv", office.analyst.volume
    await office.analyst.gets_file(path, b"\xef\xbb\xbfregion\r\nNorth\r\n")
    await manager.opens(page_of(office.analyst))
    await manager.follows("sales")
    await manager.follows("q3.csv")
    await manager.clicks("Edit")
    await manager.page.keyboard.press("Control+End")
    await manager.page.keyboard.type("South\n")
    await manager.page.reload()
    await expect(manager.button("Save")).to_be_visible()

    await office.analyst.gets_file(path, b"region\r\nEast\r\n")
    await manager.sees("This file has changed since you began")
    await manager.clicks("Save mine")
    await expect(manager.section("Content")).to_contain_text("South")
    assert await office.mei.reads(volume, path) == b"\xef\xbb\xbfregion\r\nNorth\r\nSouth\r\n"

    await expect(manager.section("History").get_by_role("listitem")).to_have_count(3)
    await manager.section("History").get_by_role("button").nth(1).click()
    await expect(manager.section("Content")).to_contain_text("East")
    await manager.clicks("Restore")
    await manager.sees("q3.csv is restored")
    assert await office.mei.reads(volume, path) == b"region\r\nEast\r\n"


async def test_a_member_writes_a_file_deletes_it_and_takes_it_out_of_the_trash(office, mei):
    await mei.opens(page_of(office.analyst))
    await mei.clicks("New file")
    mei.expects_refusal(409)
    await mei.fills({"Name": "soul.md"})
    await mei.clicks("Create")
    await mei.sees("There is already a file with that name.")
    await mei.fills({"Name": "notes/plan.md"})
    await mei.clicks("Create")
    await mei.fills({"Content": "# The plan"})
    await mei.clicks("Save")
    await expect(mei.page.get_by_role("heading", name="The plan")).to_be_visible()
    assert not await office.analyst.has_file("notes/plan.md")

    await mei.chooses("Move to the trash", on="plan.md")
    await mei.sees("plan.md is in the trash")
    await mei.follows("Trash")
    await mei.clicks("Restore")
    await mei.sees("The trash is empty")
    assert await office.mei.reads(office.analyst.volume, "notes/plan.md") == b"# The plan"


async def test_a_long_folder_pages_and_search_looks_everywhere(office, mei):
    for number in range(55):
        await office.analyst.gets_file(f"days/{number:02}.txt", b"x")
    await mei.opens(f"{page_of(office.analyst)}?folder=days")
    await expect(mei.row(".txt")).to_have_count(50)
    await mei.clicks("Show more")
    await expect(mei.row(".txt")).to_have_count(55)
    await mei.fills({"Search": "SOUL"})
    assert [row[0] for row in await mei.rows()] == ["soul.md"]
    await mei.fills({"Search": "nowhere"})
    await mei.sees("Nothing matches “nowhere”")
