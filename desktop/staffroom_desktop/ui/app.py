"""Starts Qt, with asyncio on its event loop."""

import asyncio
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import qasync  # type: ignore[import-untyped]
from PySide6.QtWidgets import QApplication

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.ui.shell import Shell

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_NO_DISPLAY = "There is no display for the window. To run without one: staffroom-desktop run --headless"


def run(home: Home) -> None:
    """Until the person quits, the system asks the app to, or a signal arrives."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise Trouble("no_display", _NO_DISPLAY)
    app = QApplication(["Staffroom"])
    app.setQuitOnLastWindowClosed(False)
    with qasync.QEventLoop(app) as loop, ThreadPoolExecutor() as threads:
        asyncio.set_event_loop(loop)
        # Its own starts ten threads at once.
        loop.set_default_executor(threads)
        shell = Shell(home)
        if sys.platform != "win32":
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, shell.quit)
        running = loop.create_task(shell.run())
        running.add_done_callback(lambda _: loop.stop())
        loop.run_forever()
        # At logout it is Qt that ends the loop, and the engine has yet to close.
        shell.quit()
        loop.run_until_complete(running)
