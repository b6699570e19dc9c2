from uuid import uuid4

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QImage, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QTextBrowser

from staffroom_desktop.ui.chat.composer import MessageBox
from staffroom_desktop.ui.chat.markdown import Markdown
from staffroom_desktop.ui.chat.thread import Thread
from staffroom_desktop.ui.look import theme
from tests.kit.cable import Cable
from tests.kit.model import call, fail, say
from tests.kit.waiting import eventually


async def test_a_reply_streams_in_after_its_tool_steps(app, office):
    (app.workspace / "q3.md").write_text("Revenue rose 12%.")
    reply = say("It rose **twelve** percent on the quarter.").held(after_words=3)
    office.model.will(call("read_file", path="q3.md"), reply)

    await app.asks("How was Q3?")
    await app.sees("It rose twelve")
    await app.tray_shows("working")
    assert "percent" not in app.text
    await app.presses("Details")
    await app.sees("Read q3.md")
    await app.sees("Revenue rose 12%.")

    reply.release()
    await app.no_longer_sees("Stop")
    assert app.text.count("It rose twelve percent on the quarter.") == 1


async def test_stop_ends_a_reply_and_a_failure_says_what_to_do(app, office):
    reply = say("One two three").held(after_words=1)
    office.model.will(reply, fail(401))
    await app.asks("Count")
    await app.sees("One")
    await app.presses("Stop")
    await app.sees("Stopped.")
    reply.release()

    await app.asks("Again")
    await app.sees("An admin can replace it in Models")


async def test_enter_only_confirms_a_candidate_while_a_reply_streams(app, office):
    reply = say("好的 ， 马上 。").held(after_words=1)
    office.model.will(reply, say("收到"))
    await app.asks("你好")
    await app.sees("好的")

    box = await app.fills("Message", "请看")
    QApplication.sendEvent(box, QInputMethodEvent("baogao", []))
    QTest.keyClick(box, Qt.Key.Key_Return)
    reply.release()
    await app.no_longer_sees("Stop")
    QTest.keyClick(box, Qt.Key.Key_Return)
    chosen = QInputMethodEvent()
    chosen.setCommitString("报告")
    QApplication.sendEvent(box, chosen)
    QTest.keyClick(box, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    QTest.keyClicks(box, "Q3")
    assert box.toPlainText() == "请看报告\nQ3"

    QTest.keyClick(box, Qt.Key.Key_Return)
    await app.sees("收到")
    assert len(office.model.requests) == 2
    assert "请看报告\nQ3" in office.model.last_prompt


async def test_each_chat_keeps_its_draft_and_a_refused_message_is_given_back(app, office):
    office.model.will(say("Noted."))
    await app.asks("First topic")
    await app.sees("Noted.")
    box = await app.fills("Message", "About the first")

    app.types("Ctrl+N")
    await app.sees("Ask Mei's laptop")
    assert box.toPlainText() == ""
    too_long = "All work and no play.\n" * 10_000
    await app.asks(too_long)
    await app.sees("A message can have 200,000 characters")
    assert box.toPlainText() == too_long

    await app.opens_chat("First topic")
    await app.sees("Noted.")
    assert box.toPlainText() == "About the first"


async def test_a_chat_from_the_browser_can_only_be_read(app, assistant, office):
    office.model.will(say("From the laptop."))
    await office.mei.tells(assistant, "From the browser")

    await app.opens_chat("From the browser")
    await app.sees("From the laptop.")
    await app.sees("This chat began in the browser")
    assert "Send" not in app.text


async def test_a_message_typed_offline_is_answered_later(window, assistant, office):
    async with Cable(office.server.port) as cable:
        await window.pastes(assistant.key, cable.url)
        await window.tray_shows("ready")
        cable.loses_requests = b"/poll"
        await office.manager.patch(f"/agents/{assistant.id}", name="News that ends the open poll")
        await window.tray_shows("offline")
        await window.sees("You are offline")

        office.model.will(say("Back again."))
        await window.asks("Anyone there?")
        await window.sees("It is answered once you are online")
        cable.loses_requests = None
        await window.sees("Back again.")
        await window.no_longer_sees("You are offline")


async def test_a_long_chat_opens_at_its_end_and_reads_back(app, office):
    office.model.always(lambda messages: say(f"Answer to <{len(messages) // 2 - 1}>"))
    chat = uuid4()
    for number in range(20):
        await app.engine.say(chat, f"Question <{number}>")
        await eventually(lambda: _answered(app, chat))

    await app.opens_chat("Question")
    await app.sees("Answer to <19>")
    assert "Answer to <0>" not in app.text
    bar = app.all(Thread)[0].verticalScrollBar()
    await eventually(lambda: bar.value() == bar.maximum() > 0)

    app.types("PgUp")
    await app.engine.say(chat, "Question <20>")
    await app.sees("Answer to <20>")
    assert bar.value() < bar.maximum()
    await app.sees("Answer to <0>")


async def _answered(app, chat):
    return not (await app.engine.transcript(chat)).unfinished


async def test_markup_in_names_and_messages_stays_text(window, office):
    name, markup = "<b>A&B</b>", '<img src="x.png"><h1>big</h1>'
    await window.connects(await office.manager.hires(name, host="desktop", owner=office.mei))
    office.model.will(say(markup) & call("read_file", path="<i>a.txt"), say("Done."))
    await window.asks(markup)
    await window.sees("Done.")

    assert [text.toPlainText().strip() for text in window.all(QTextBrowser)].count(markup) == 2
    assert {name, "Read <i>a.txt"} <= {label.text() for label in window.all(QLabel)}
    assert {label.textFormat() for label in window.all(QLabel)} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize(
    "source",
    [
        "![chart]({url})",
        "![chart]({path})",
        "![chart][1]\n\n[1]: {url}",
        '<img src="{url}">',
        '<table background="{path}"><tr><td>x</td></tr></table>',
        '![x](https://example.invalid/"><img/src="{path}">)',
        "[open]({url}) <{url}>",
    ],
)
def test_a_reply_neither_shows_nor_links_to_a_local_file(screen, tmp_path, source):
    theme.wear("light")
    path = tmp_path / "secret.png"
    secret = QImage(40, 40, QImage.Format.Format_RGB32)
    secret.fill(Qt.GlobalColor.magenta)
    secret.save(str(path))

    reply = Markdown(source.format(url=path.as_uri(), path=path))

    drawn = reply.grab().toImage()
    assert all(
        drawn.pixel(x, y) != secret.pixel(0, 0) for x in range(0, drawn.width(), 4) for y in range(drawn.height())
    )
    assert "<img" not in reply.toHtml()
    assert 'href="file' not in reply.toHtml()
    assert reply.toPlainText().strip()


async def test_a_dropped_file_goes_to_the_employee_and_comes_back_without_leaving_the_laptop(app, office, tmp_path):
    (tmp_path / "q3.csv").write_text("North,468")
    office.model.will(call("send_file", path="attachments/q3.csv"), say("Here it is again."))
    await app.presses("Chat")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "q3.csv")])
    (await app.finds("Message", MessageBox)).insertFromMimeData(dropped)

    await app.asks("Send this back")
    await app.sees("Here it is again.")
    await app.presses("Save q3.csv")
    dialog = await eventually(lambda: next(iter(app.all(QFileDialog)), None))
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(tmp_path / "copy.csv"))
    QTest.keyClick(name, Qt.Key.Key_Return)

    await eventually(lambda: (tmp_path / "copy.csv").exists() and (tmp_path / "copy.csv").read_text() == "North,468")
    assert await office.sql("SELECT 1 FROM attachments WHERE tenant_id = $1", office.id) == []


async def test_a_command_answers_and_a_message_and_a_chat_can_be_deleted(app, office):
    office.model.will(say("First reply."))
    await app.asks("A mistake")
    await app.sees("First reply.")
    await app.no_longer_sees("Stop")
    await app.asks("/status")
    await app.sees("Model: scripted.")

    await app.presses("Delete message")
    await app.presses("Delete")
    await app.no_longer_sees("First reply.")
    await app.presses("Delete chat")
    await app.presses("Delete")

    await app.sees("No chats yet")
