"""The installed command, which alone runs asyncio on Qt's own event loop."""

import asyncio
import signal
from asyncio.subprocess import PIPE, STDOUT
from contextlib import asynccontextmanager

import pytest

from staffroom_desktop.engine.enrolment import enrol
from staffroom_desktop.engine.home import Home
from tests.kit.model import call, say
from tests.kit.server import PROGRAMS
from tests.kit.waiting import eventually


@asynccontextmanager
async def launched(environment, *arguments):
    command = PROGRAMS / "staffroom-desktop"
    process = await asyncio.create_subprocess_exec(command, *arguments, env=environment, stdout=PIPE, stderr=STDOUT)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def ending(process):
    output, _ = await process.communicate()
    return process.returncode, output.decode()


@pytest.fixture
def environment(screen, tmp_path):
    return screen.environment | {"STAFFROOM_DESKTOP_DIR": str(tmp_path / "desktop")}


async def test_the_app_connects_works_comes_forward_and_stops_cleanly(screen, environment, assistant, office, tmp_path):
    async def hidden():
        return not await screen.windows()

    async with launched(environment) as app:
        (window,) = await eventually(screen.windows)
        async with launched(environment, "status") as status:
            assert "not connected yet" in (await ending(status))[1]
        await screen.run("xdotool", "windowfocus", "--sync", window, "type", "--delay", "1", assistant.pairing_link)
        await screen.run("xdotool", "key", "Return")
        (tmp_path / "desktop/workspace/old.csv").write_text("north,100")
        office.model.will(call("delete_file", path="old.csv"), say("It is in the trash."))
        run = await office.mei.sends(assistant, "Clear out")
        await eventually(screen.notifications)
        await screen.press("Delete old.csv", "Approve")
        await office.mei.waits_for(run, "answered")
        assert screen.trashed() == ["old.csv"]

        await screen.run("xdotool", "key", "ctrl+w")
        await eventually(hidden)
        async with launched(environment) as second:
            assert await ending(second) == (0, "")
        assert len(await eventually(screen.windows)) == 1

        app.send_signal(signal.SIGTERM)
        assert await ending(app) == (0, "")
    assert not (tmp_path / "desktop/control.json").exists()


async def test_started_at_login_before_the_keyring_it_connects_later(screen, environment, assistant, tmp_path):
    async def status():
        async with launched(environment, "status") as asking:
            return (await ending(asking))[1]

    await enrol(Home.open(tmp_path / "desktop"), assistant.pairing_link)
    screen.stop("tray", "keyring")
    async with launched(environment) as app:
        await eventually(screen.windows)
        assert "has no keyring" in await status()

        screen.start("tray", "keyring")
        async with launched(environment) as second:
            assert await ending(second) == (0, "")
        assert "Mei's laptop at Acme" in await status()

        app.send_signal(signal.SIGINT)
        assert await ending(app) == (0, "")


async def test_without_a_display_it_points_at_the_headless_engine(environment):
    del environment["DISPLAY"], environment["QT_QPA_PLATFORM"]
    async with launched(environment) as app:
        code, output = await ending(app)
    assert (code, len(output.splitlines())) == (1, 1)
    assert "staffroom-desktop run --headless" in output
