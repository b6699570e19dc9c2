import socket

import keyring
from PySide6.QtWidgets import QSystemTrayIcon

from tests.kit.laptop import Laptop
from tests.kit.model import say
from tests.kit.waiting import eventually


def own_key(office, employee):
    return keyring.get_password("Staffroom", f"{employee.id}@{office.server.url}")


async def test_a_pasted_link_connects_and_leads_to_a_first_folder(window, assistant, office):
    await window.tray_shows("not_connected")
    await window.pastes(f"  {assistant.pairing_link}\n")

    await window.sees("Mirror your first folder")
    await window.tray_shows("ready")
    own = own_key(office, assistant)
    assert own != assistant.key
    assert await assistant.gateway.status("GET", "/laptop/badge") == 401
    assert not any(own.encode() in file.read_bytes() for file in window.home.root.glob("*.*"))

    await window.restart()
    await window.sees("Ask Mei's laptop")


async def test_each_mistake_in_the_form_is_explained(window, assistant, office):
    await window.pastes("hello there!")
    await window.sees("That is not a key or a pairing link")
    await window.pastes(assistant.key)
    await window.sees("Give the server's address too")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        await window.pastes(assistant.key, f"127.0.0.1:{deaf.getsockname()[1]}")
        await window.sees("Cannot reach")
    await window.pastes("wrong-key", office.server.url)
    await window.sees("This key is wrong, used or revoked")

    window.screen.lock_keyring()
    await window.pastes(assistant.key)
    await window.sees("The keyring is locked")
    window.screen.unlock_keyring()
    await window.presses("Try again")
    await window.tray_shows("ready")


async def test_the_tray_and_the_keyring_may_come_up_after_the_app(app, screen):
    await app.quit()
    screen.stop("tray")
    screen.lock_keyring()
    await app.start()
    await app.sees("The keyring is locked")
    assert not QSystemTrayIcon.isSystemTrayAvailable()

    screen.start("tray")
    screen.unlock_keyring()
    await app.presses("Try again")
    await app.tray_shows("ready")

    await app.hides_in_the_tray()
    await screen.click_tray()
    await eventually(app.widget.isVisible)


async def test_without_a_tray_closing_the_window_quits(window, screen):
    screen.stop("tray")
    await eventually(lambda: not QSystemTrayIcon.isSystemTrayAvailable())
    window.types("Ctrl+W")
    await eventually(window.running.done)


async def test_a_revoked_key_is_replaced_without_losing_the_chat_or_the_draft(app, assistant, office):
    office.model.will(say("Hello, Mei."))
    await app.asks("Hello")
    await app.sees("Hello, Mei.")
    await app.fills("Message", "Half a thought")

    await office.mei.delete(f"/agents/{assistant.id}/key")
    await app.sees("This key is wrong, used or revoked")
    await app.tray_shows("needs_you")
    await app.presses("Enter a new key")
    await app.pastes((await office.mei.post(f"/agents/{assistant.id}/key"))["api_key"])

    await app.tray_shows("ready")
    await app.sees("Hello, Mei.")
    await app.sees("Half a thought")


async def test_reconnect_takes_the_key_back_from_another_computer(app, assistant, office, tmp_path):
    (tmp_path / "other").mkdir()
    async with Laptop(tmp_path / "other", own_key(office, assistant)) as other:
        await other.runs("enroll", "--server", office.server.url)
        await other.start()
        await app.sees("Another computer has connected with this key")

    await app.presses("Reconnect")
    await app.tray_shows("ready")
    await app.no_longer_sees("Another computer")
