from PySide6.QtWidgets import QWidget

from staffroom_desktop.ui.chat.lines import Said
from tests.kit.model import say
from tests.kit.triggers import sets, soon


async def test_a_reminder_raises_a_notification_and_a_quiet_wake_up_none(app, assistant, office, screen):
    office.model.will(say("NO_REPLY"))
    await app.hides_in_the_tray()
    monitor = await sets(office.mei, assistant, "once", soon(), name="Monitor")
    assert await monitor.results(1) == ["quiet"]
    conversation = (await monitor.shown())["conversation_id"]
    await sets(office.mei, assistant, "once", soon(), reason="<b>Tea</b>", remind=True, conversation_id=conversation)

    assert await app.sees_notification("Mei's laptop") == "&lt;b&gt;Tea&lt;/b&gt;"
    assert len(await screen.notifications()) == 1
    await app.answers_notification("Mei's laptop", "")
    await app.sees("<b>Tea</b>")
    await app.sees("Woken by “Monitor”: Check the figures")
    assert "NO_REPLY" not in app.text
    assert not [widget for widget in app.all(QWidget) if isinstance(widget, Said)]
