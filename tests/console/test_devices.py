from playwright.async_api import expect

from staffroom_shared.wire.pairing import parse_pairing_link
from tests.kit.laptop import Laptop
from tests.kit.model import call, say
from tests.kit.office import Client


async def test_a_message_waits_for_the_laptop_which_answers_once_it_is_connected(office, mei, manager, tmp_path):
    server, key = parse_pairing_link(await mei.issues_laptop_key())
    office.model.will(call("delete_file", path="old.txt"), say("Cleared out."))
    await mei.asks("Mei's laptop", "Clear out the old file")
    await mei.sees("Waiting for the laptop")

    reports = tmp_path / "Reports"
    reports.mkdir()
    (reports / "q3.md").write_text("North sold 468.")
    async with Laptop(tmp_path, key) as laptop:
        laptop.file("old.txt", "stale")
        await laptop.runs("enroll", "--server", server)
        await laptop.start()
        await mei.sees("Online")
        await mei.approves("Delete old.txt")
        await mei.sees_reply("Cleared out.")
        assert laptop.trash == ["old.txt"]

        await mei.follows("Files")
        await laptop.runs("watch", str(reports))
        await mei.row("Reports").get_by_role("link").click()
        await mei.clicks("Share")
        await mei.page.get_by_role("checkbox", name="Analyst").check()
        await mei.clicks("Save")
        await mei.follows("q3.md")
        await expect(mei.section("Content")).to_have_text("North sold 468.")
        await expect(mei.button("Edit")).to_have_count(0)
        await mei.follows("Files")
        await expect(mei.row("Reports")).to_contain_text("Mirrored from Mei's laptop · Shared with Analyst")
        await mei.follows("Devices")
    await expect(mei.row("Mei's laptop")).to_contain_text("Offline")

    await manager.opens("/audit")
    await manager.clicks("Started mirroring a folder")
    await manager.clicks("Read, with a reason")
    await manager.fills({"Reason": "Legal hold."})
    await manager.clicks("Open")
    await manager.sees("q3.md")
    await expect(manager.button("Share")).to_have_count(0)


async def test_a_key_is_replaced_and_revoked(office, manager):
    async def works(key):
        return await Client(office, "/api/gateway", {"x-api-key": key}).status("POST", "/heartbeat") == 200

    _, first = parse_pairing_link(await manager.issues_laptop_key("Mei"))
    await manager.chooses("Replace the key", on="Mei's laptop")
    await manager.clicks("Replace the key")
    second = await manager.field("Key").input_value()
    await manager.clicks("Done")
    assert (await works(first), await works(second)) == (False, True)

    await manager.chooses("Revoke the key", on="Mei's laptop")
    await manager.clicks("Revoke the key")
    await expect(manager.row("Mei's laptop")).to_contain_text("Key revoked")
    assert not await works(second)


async def test_a_pairing_link_in_a_browser_explains_itself_and_sends_its_key_nowhere(office, mei):
    laptop = await office.mei.hires("Laptop", host="desktop")
    await mei.opens(laptop.pairing_link)
    await mei.sees("This link is for the desktop app")
    await expect(mei.field("Pairing link")).to_have_value(laptop.pairing_link)
    assert not [request.url for request in mei.requests if "/api/" in request.url]
