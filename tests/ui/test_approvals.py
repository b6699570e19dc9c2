import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from tests.kit.cable import Cable
from tests.kit.model import call, say
from tests.kit.waiting import eventually

DELETE = "Delete old.csv"


@pytest.fixture
def old(window, office):
    """A file that the model is about to delete."""
    office.model.will(call("delete_file", path="old.csv"), say("That is settled."))
    (window.workspace / "old.csv").write_text("north,100\n")
    return window.workspace / "old.csv"


async def test_the_notification_approves_a_request_from_the_browser(app, assistant, office, screen, old):
    await app.hides_in_the_tray()
    run = await office.mei.tells(assistant, "Clear out <b>old</b> & stale files")

    assert await app.sees_notification(DELETE) == "Mei asked: “Clear out &lt;b&gt;old&lt;/b&gt; &amp; stale files”"
    await app.tray_shows("needs_you")
    assert old.exists()
    await app.answers_notification(DELETE, "Approve")

    await office.mei.waits_for(run["id"], "answered")
    assert (old.exists(), screen.trashed(), office.mei.last_reply) == (False, ["old.csv"], "That is settled.")
    await app.tray_shows("ready")
    assert not app.widget.isVisible()


async def test_the_notification_denies(app, old):
    await app.asks("Clear out")
    await app.answers_notification(DELETE, "Deny")
    await app.sees("Not allowed")
    assert old.exists()


async def test_clicking_the_notification_opens_the_list_where_a_reason_can_be_given(app, assistant, office, old):
    await app.hides_in_the_tray()
    run = await office.mei.tells(assistant, "Clear out")
    await app.answers_notification(DELETE, "")

    await app.sees("-north,100")
    await app.sees("Mei asked: “Clear out”")
    await eventually(lambda: app.all(QListWidget)[0].count() == 1)
    await app.fills("Reason", "Finance still needs it")
    await app.presses("Deny")

    await office.mei.waits_for(run["id"], "answered")
    assert "Finance still needs it" in office.model.tool_results[0]
    assert old.exists()
    await app.sees("Nothing is waiting for you")


async def test_the_notification_goes_when_it_is_answered_elsewhere_or_the_app_quits(app, office, screen, old):
    async def none_showing():
        return not await screen.notifications()

    await app.asks("Clear out")
    await app.sees_notification(DELETE)
    await app.quit()
    await eventually(none_showing)

    await app.start()
    await app.sees_notification(DELETE)
    await office.mei.approves(DELETE)
    await eventually(none_showing)


async def test_without_a_notification_daemon_the_chat_takes_the_answer_from_the_keyboard(app, screen, old):
    screen.stop("notifications")
    await app.asks("Clear out")
    await app.sees("-north,100")

    for _ in range(30):
        if QApplication.focusWidget().accessibleName() == "Approve":
            break
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)

    await app.sees("Approved by Mei")
    assert not old.exists()
    assert QApplication.focusWidget().accessibleName() == "Message"


async def test_an_answer_that_cannot_be_sent_opens_the_window_and_says_so(window, assistant, office, old):
    async with Cable(office.server.port) as cable:
        await window.pastes(assistant.key, cable.url)
        await window.asks("Clear out")
        await window.sees_notification(DELETE)
        await window.hides_in_the_tray()
        cable.loses_requests = b"/decision"

        await window.answers_notification(DELETE, "Approve")
        await window.sees("Cannot reach")
        assert old.exists()

        cable.loses_requests = None
        await window.presses("Approve")
        await eventually(lambda: not old.exists())


async def test_always_allow_stops_the_asking_for_that_folder(app, office):
    (app.workspace / "tmp").mkdir()
    for name in "ab":
        (app.workspace / "tmp" / name).write_text("x")
    office.model.will(call("delete_file", path="tmp/a"), call("delete_file", path="tmp/b"), say("Both are gone."))
    await app.asks("Clear out")

    await app.presses("Always allow…")
    await app.sees("Only tmp/a")
    await app.presses("Everything in tmp/")

    await app.sees("Both are gone.")
    assert [permission["targets"] for permission in await office.mei.items("/permissions")] == [["tmp/"]]


async def test_the_window_says_when_its_employee_is_paused(app, assistant, office):
    await office.manager.put(f"/agents/{assistant.id}/pause")
    await app.sees("Your employee is paused")
    await office.manager.delete(f"/agents/{assistant.id}/pause")
    await app.no_longer_sees("Your employee is paused")
