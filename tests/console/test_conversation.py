from playwright.async_api import expect

from tests.kit.model import call, say


async def test_files_go_both_ways(office, mei, tmp_path):
    (tmp_path / "报价单 2.csv").write_text("item,price\ntea,4")
    office.model.will(call("send_file", path="attachments/报价单 2.csv"), say("Here it is again."))
    await mei.opens_chat("Analyst")

    await mei.page.locator("main input[type=file]").set_input_files(tmp_path / "报价单 2.csv")
    await mei.says("Send this back")
    await mei.sees_reply("Here it is again.")

    await expect(mei.button("Download 报价单 2.csv")).to_have_count(2)
    async with mei.page.expect_download() as download:
        await mei.button("Download 报价单 2.csv").last.click()
    assert (await (await download.value).path()).read_text() == "item,price\ntea,4"


async def test_a_command_is_completed_and_the_context_view_shows_what_it_did(office, mei):
    await office.analyst.gets_file("soul.md", b"x" * 30_000)
    office.model.will(say("Noted."), say("Mei likes tea."))
    await mei.asks("Analyst", "I like tea")
    await mei.sees_reply("Noted.")

    await mei.composer.press_sequentially("/co")
    await mei.sees("Summarise the conversation so far")
    await mei.composer.press("Enter")
    await mei.composer.press("Enter")
    await expect(mei.lines("notice")).to_contain_text("Earlier messages were summarised")
    await mei.chooses("What the model gets", on="this conversation")

    await mei.sees("The last 10,000 characters of soul.md are left out.")
    await mei.sees("Earlier messages that are left out: 1.")
    await mei.dialog.get_by_text("Summary", exact=True).click()
    await expect(mei.dialog.locator("pre")).to_contain_text("Mei likes tea.")


async def test_a_message_and_then_its_conversation_are_deleted(office, mei):
    office.model.will(say("First reply."), say("Second reply."))
    await mei.asks("Analyst", "A mistake")
    await mei.sees_reply("First reply.")
    await mei.says("What I meant")
    await mei.sees_reply("Second reply.")

    await mei.button("Delete message").first.click()
    await mei.clicks("Delete")
    await expect(mei.lines("user")).to_have_text(["What I meant"])
    await expect(mei.lines("assistant")).to_have_text(["Second reply."])

    await mei.chooses("Delete conversation", on="this conversation")
    mei.expects_refusal(404)
    await mei.clicks("Delete")
    await mei.sees("Your conversations will be listed here.")
