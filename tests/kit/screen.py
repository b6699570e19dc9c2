"""A desktop of the tests' own: display, session bus, notification daemon, tray and keyring.

Import the `screen` fixture. While a test has it, this process and its children see only that desktop.
Do not name `qapp` or `qtbot` as a test's argument: pytest would start Qt before there is a display.
"""

import asyncio
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import keyring.core
import pytest
import secretstorage
from keyring.backends import SecretService
from PySide6.QtWidgets import QApplication
from send2trash import plat_other

WIDTH, HEIGHT = 1400, 900
TRAY_SIDE = 32
PROGRAMS = ("Xvfb", "dbus-daemon", "dbus-send", "dunst", "dunstctl", "trayer", "gnome-keyring-daemon", "xdotool")

# It names no service folders, so the bus starts nothing by itself.
_BUS = """<busconfig>
  <type>session</type>
  <listen>unix:path={root}/bus</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""
_DUNST = """[global]
dmenu = {root}/menu
markup = full
font = Sans 10
width = 360
max_icon_size = 40
[recorded]
summary = "*"
script = {root}/record
"""
_MENU = """#!/bin/sh
cd "{root}"
wanted=$(cat wanted)
{{ printf '%s\\n' "$wanted"; cat; }} > offering
tail -n +2 offering | grep -F -m1 -e "$wanted"
mv offering offered
"""
_RECORD = '#!/bin/sh\nprintf %s "$DUNST_BODY" > "{root}/body-$DUNST_ID"\n'
_OFFER = re.compile(r"#(?P<button>.*?) \((?P<title>.*)\) \[(?P<id>\d+),.*\]")
_FOREIGN = re.compile(
    r"WAYLAND_|QT_|XDG_|GNOME_|KDE_|DESKTOP_|SESSION_MANAGER|XAUTHORITY|PYTHON_KEYRING|STAFFROOM_API_KEY|LC_|LANG"
)
_NO_CHOICE = "(no choice)"
_SESSION = pytest.StashKey()


class Screen:
    def __init__(self):
        self.root = Path(tempfile.mkdtemp(prefix="screen-"))
        self.home = self.root / "home"
        self.trash = self.home / ".local/share/Trash/files"
        self.variables = {
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home / ".local/share"),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            # Playwright's browsers and the font cache stay where they are.
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.root}/bus",
            "QT_QPA_PLATFORM": "xcb",
            "NO_AT_BRIDGE": "1",
            "LANG": "C.UTF-8",
        }
        self._processes = {}

    @property
    def environment(self):
        inherited = {name: value for name, value in os.environ.items() if not _FOREIGN.match(name)}
        return inherited | self.variables | {"XDG_RUNTIME_DIR": str(self.root)}

    def open(self):
        missing = [program for program in PROGRAMS if not shutil.which(program)]
        assert not missing, f"The desktop tests need these programs: {', '.join(missing)}"
        self.home.mkdir()
        for name, text in {"bus.conf": _BUS, "dunstrc": _DUNST, "menu": _MENU, "record": _RECORD}.items():
            (self.root / name).write_text(text.format(root=self.root))
            (self.root / name).chmod(0o700)
        size = f"{WIDTH}x{HEIGHT}x24"
        display = self._spawn(
            "display",
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            size,
            "-nolisten",
            "tcp",
            "-noreset",
            "-dpi",
            "96",
            stdout=subprocess.PIPE,
        )
        self.variables["DISPLAY"] = f":{int(display.stdout.readline())}"
        bus = self._spawn(
            "bus", "dbus-daemon", f"--config-file={self.root}/bus.conf", "--print-address", stdout=subprocess.PIPE
        )
        assert bus.stdout.readline(), (self.root / "log").read_text()

    def close(self):
        self.stop(*reversed(self._processes))
        shutil.rmtree(self.root)

    def start(self, *services):
        """Any of "tray", "notifications" and "keyring". One that is running is left as it is."""
        for service in services:
            if service not in self._processes:
                getattr(self, f"_start_{service}")()

    def stop(self, *services):
        for service in services:
            if process := self._processes.pop(service, None):
                with process:
                    process.terminate()

    def lock_keyring(self):
        connection = secretstorage.dbus_init()
        secretstorage.get_default_collection(connection).lock()
        connection.close()
        self._processes["locked keyring"] = self._processes.pop("keyring")

    def unlock_keyring(self):
        self.start("keyring")

    def trashed(self):
        return sorted(path.name for path in self.trash.glob("*"))

    async def notifications(self):
        """The body of each one on the screen, as the daemon got it, by title."""
        offers = await self._offers(_NO_CHOICE)
        bodies = {offer["title"]: self.root / f"body-{offer['id']}" for offer in offers}
        return {title: body.read_text() for title, body in bodies.items() if body.exists() and body.stat().st_size}

    async def press(self, title, button=""):
        """Through the daemon's own menu. No button is a click on the notification itself."""
        offers = await self._offers(f"#{button} ({title}) [")
        number = {(offer["title"], offer["button"]): offer["id"] for offer in offers}[title, button]
        await self._offers(_NO_CHOICE)
        # As its mouse button does after an action. Its menu leaves the notification up.
        daemon = ("--dest=org.freedesktop.Notifications", "/org/freedesktop/Notifications")
        close = ("org.freedesktop.Notifications.CloseNotification", f"uint32:{number}")
        await self.run("dbus-send", "--session", "--print-reply", *daemon, *close)

    async def click_tray(self, button=1):
        await self.run(
            "xdotool", "mousemove", str(WIDTH - TRAY_SIDE // 2), str(HEIGHT - TRAY_SIDE // 2), "click", str(button)
        )

    async def windows(self):
        """The ids of the app's main windows that are showing."""
        return (await self.run("xdotool", "search", "--onlyvisible", "--name", "^Staffroom$")).split()

    def photograph(self, path):
        QApplication.primaryScreen().grabWindow(0).save(str(path))

    async def run(self, *command):
        return await asyncio.to_thread(self._run, *command)

    async def _offers(self, wanted):
        """Opens the daemon's menu, and picks the line that holds `wanted`, if there is one."""
        offered = self.root / "offered"
        offered.write_text("")
        (self.root / "wanted").write_text(wanted)
        while not (menu := offered.read_text()).startswith(f"{wanted}\n"):
            if int(await self.run("dunstctl", "count", "displayed")) == 0:
                return []
            # The daemon ignores this until it has acted on its last menu.
            await self.run("dunstctl", "context")
            await asyncio.sleep(0.03)
        return [match.groupdict() for match in _OFFER.finditer(menu)]

    def _start_tray(self):
        side = str(TRAY_SIDE)
        self._spawn(
            "tray",
            "trayer",
            "--edge",
            "bottom",
            "--align",
            "right",
            "--widthtype",
            "pixel",
            "--width",
            side,
            "--height",
            side,
        )
        self._wait_for(lambda: self._run("xdotool", "search", "--onlyvisible", "--class", "trayer"))

    def _start_notifications(self):
        for body in self.root.glob("body-*"):
            body.unlink()
        self._spawn("notifications", "dunst", "-config", f"{self.root}/dunstrc")
        self._wait_for_name("org.freedesktop.Notifications")

    def _start_keyring(self):
        self.stop("locked keyring")
        command = ("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
        daemon = self._spawn("keyring", *command, stdin=subprocess.PIPE)
        daemon.stdin.write(b"password")
        daemon.stdin.close()
        self._wait_for_name("org.freedesktop.secrets")

    def _spawn(self, name, *command, **pipes):
        with (self.root / "log").open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log} | pipes
            self._processes[name] = subprocess.Popen(command, env=self.environment, **streams)
        return self._processes[name]

    def _run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout

    def _wait_for_name(self, name):
        ask = ("dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/")
        self._wait_for(lambda: "true" in self._run(*ask, "org.freedesktop.DBus.NameHasOwner", f"string:{name}"))

    def _wait_for(self, check):
        deadline = time.monotonic() + 20
        while not check():
            assert time.monotonic() < deadline, (self.root / "log").read_text()
            time.sleep(0.02)


@pytest.fixture
def screen(request, pytestconfig, monkeypatch):
    """A process can have only one Qt application, on one display, so both last for all tests."""
    first = _SESSION not in pytestconfig.stash
    if first:
        pytestconfig.stash[_SESSION] = Screen()
        pytestconfig.add_cleanup(pytestconfig.stash[_SESSION].close)
        pytestconfig.stash[_SESSION].open()
    desktop = pytestconfig.stash[_SESSION]
    for name in [name for name in os.environ if _FOREIGN.match(name) and name != "XDG_RUNTIME_DIR"]:
        monkeypatch.delenv(name)
    for name, value in desktop.variables.items():
        monkeypatch.setenv(name, value)
    # These two libraries look at the environment only once.
    data = os.fsencode(desktop.variables["XDG_DATA_HOME"])
    monkeypatch.setattr(plat_other, "XDG_DATA_HOME", data)
    monkeypatch.setattr(plat_other, "HOMETRASH_B", data + b"/Trash")
    monkeypatch.setattr(keyring.core, "_keyring_backend", SecretService.Keyring())
    shutil.rmtree(desktop.trash.parent, ignore_errors=True)
    desktop.start("tray", "notifications", "keyring")
    if first:
        app = request.getfixturevalue("qapp")
        app.setQuitOnLastWindowClosed(False)
        pytestconfig.add_cleanup(app.shutdown)
    return desktop
