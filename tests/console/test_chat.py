import re

from playwright.async_api import expect

from tests.kit.model import call, fail, say


def page_of(person):
    return person.conversation.replace("/conversations", "/chat")


async def test_an_answer_streams_in_after_its_steps_and_then_shows_its_cost(office, mei):
    await office.analyst.gets_file("q3.md", b"North: 468")
    answer = say("North 🌏 sold **468** in all.").held(after_words=3)
    office.model.will(say("Let me look.") & call("read_file", path="q3.md"), call("read_file", path="q4.md"), answer)
    await mei.asks("Analyst", "How did North do?")

    await expect(mei.lines("streaming")).to_have_text("North 🌏 sold")
    await expect(mei.lines("tool")).to_have_count(2)
    answer.release()

    assert await mei.sees_reply("468") == "North 🌏 sold 468 in all."
    await expect(mei.lines("streaming")).to_have_count(0)
    assert await mei.steps() == [("Read q3.md", "done"), ("Read q4.md", "failed")]
    await expect(mei.lines("cost")).to_have_text("3,150 tokens · $0.0075")
    await mei.page.get_by_text("Read q3.md").click()
    await mei.sees("North: 468")


async def test_a_message_steers_the_work_and_stop_ends_it(office, mei):
    first, second = call("list_files").held(), say("This never ends").held(after_words=2)
    office.model.will(first, second)
    await mei.asks("Analyst", "Summarise everything")
    await first.reached()
    await mei.says("Only the North, please")
    first.release()
    await expect(mei.lines("streaming")).to_have_text("This never")
    assert "Only the North, please" in office.model.last_prompt

    await mei.clicks("Stop")
    await expect(mei.lines("notice")).to_have_text("Stopped.")
    await expect(mei.button("Stop")).to_be_hidden()
    await expect(mei.lines("streaming")).to_have_count(0)

    second.release()
    office.model.will(fail(401))
    await mei.says("Again")
    await expect(mei.page.get_by_role("alert")).to_contain_text("An admin can replace it in Models")


async def test_what_happened_while_the_connection_was_down_shows_once_it_is_back(office, mei):
    sockets, down = [], False

    async def carry(socket):
        if down:
            return await socket.close()
        socket.connect_to_server()
        return sockets.append(socket)

    await mei.page.route_web_socket(re.compile("/api/events"), carry)
    answer = say("One two three four.").held(after_words=2)
    office.model.will(answer)
    await mei.asks("Analyst", "Count")
    await expect(mei.lines("streaming")).to_have_text("One two")

    down = True
    await sockets[-1].close()
    await mei.sees("Reconnecting")
    answer.release()
    await office.mei.waits_for((await office.mei.items("/runs"))[0]["id"])
    down = False

    assert await mei.sees_reply("four") == "One two three four."
    await expect(mei.page.get_by_text("Reconnecting")).to_be_hidden()
    await expect(mei.lines("streaming")).to_have_count(0)


async def test_a_reply_loads_no_image_and_runs_no_markup(office, mei):
    office.model.will(
        say(
            "![chart](/leak.png?secret=1) ![far](http://pictures.invalid/a.png)\n\n"
            '<img src="/leak.png"><script>throw 1</script>\n\n'
            "[press](javascript:alert(1)) [docs](https://docs.invalid/a) 这是**“重点”**内容"
        )
    )
    await mei.asks("Analyst", "<b>Show me</b> {{name}} $t(ui.save)")

    assert '<img src="/leak.png"><script>throw 1</script>' in await mei.sees_reply("Image, not loaded: chart")
    await expect(mei.lines("assistant").locator("strong")).to_have_text("“重点”")
    await expect(mei.lines("user")).to_have_text("<b>Show me</b> {{name}} $t(ui.save)")
    assert await mei.page.get_by_role("log").locator("img, script, b").count() == 0
    links = await mei.lines("assistant").locator("a").evaluate_all("links => links.map(link => link.href)")
    assert links == ["http://pictures.invalid/a.png", "https://docs.invalid/a"]
    assert not [request for request in mei.requests if "leak" in request.url]


async def test_enter_sends_only_finished_text_and_a_draft_outlives_a_reload_and_a_failure(office, mei):
    await mei.opens_chat("Analyst")
    keyboard, devtools = mei.page.keyboard, await mei.page.context.new_cdp_session(mei.page)
    await devtools.send("Input.imeSetComposition", {"text": "nihao", "selectionStart": 5, "selectionEnd": 5})
    await devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    await keyboard.insert_text("你好")
    await keyboard.press("Shift+Enter")
    await keyboard.type("second line")
    await mei.page.reload()
    await expect(mei.composer).to_have_value("你好\nsecond line")

    mei.expects_error("ERR_FAILED")
    await mei.page.route("**/messages", lambda route: route.abort(), times=1)
    await keyboard.press("Enter")
    await expect(mei.page.get_by_role("alert")).to_contain_text("Not sent. The server did not answer.")
    await expect(mei.composer).to_have_value("你好\nsecond line")

    office.model.will(say("Hello."))
    await keyboard.press("Enter")
    await mei.sees_reply("Hello.")
    assert await mei.lines("user").all_inner_texts() == ["你好\nsecond line"]
    await expect(mei.composer).to_have_value("")
    await expect(mei.composer).to_be_focused()


async def test_a_long_conversation_opens_at_its_end_and_pages_back(office, mei):
    office.model.always(lambda messages: say(f"Answer {len(messages) // 2}."))
    for number in range(1, 33):
        await office.mei.tells(office.analyst, f"Question {number}.")
    await mei.opens(page_of(office.mei))
    await expect(mei.page.get_by_text("Question 32.")).to_be_in_viewport()
    await expect(mei.lines("user")).to_have_count(30)

    await mei.clicks("Show earlier messages")
    await expect(mei.lines("user")).to_have_text([f"Question {number}." for number in range(1, 33)])
    await mei.says("Question 33.")
    await expect(mei.lines("cost")).to_have_count(33)
    await expect(mei.lines("assistant").last).to_be_in_viewport()


async def test_an_admin_reads_a_private_conversation_only_with_a_reason_that_its_owner_sees(office, mei, manager):
    office.model.will(say("It stays between us."))
    await office.mei.tells(office.analyst, "A private matter")
    await manager.opens("/runs")
    await manager.chooses("Read, with a reason", on="Analyst")
    await manager.fills({"Reason": "A customer complained."})
    await manager.clicks("Open")
    await manager.sees("It stays between us.")
    await expect(manager.composer).to_have_count(0)

    await mei.opens("/settings/privacy")
    await mei.sees("Omar opened a conversation of Mei")
    await mei.sees("A customer complained.")
