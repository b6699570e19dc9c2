"""The Chromium that is installed on this machine."""

import os
import shutil
import sys

from staffroom_cloud.kit.errors import Invalid

_USUAL = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


class Program:
    def __init__(self) -> None:
        self.path: str | None = None
        self.sandboxed: bool | None = False if sys.platform == "linux" and os.geteuid() == 0 else None
        """Chromium has no sandbox for root. For anyone else, only starting it tells."""

    def find(self, setting: str | None) -> str | None:
        self.path = next(filter(None, map(shutil.which, [setting] if setting else _USUAL)), None)
        return self.path

    def require(self, setting: str | None) -> None:
        if not self.path and not self.find(setting):
            raise Invalid(
                "no_browser",
                "The server has no browser. Whoever runs it can install Chromium, or set STAFFROOM_CHROMIUM to its "
                "path. read_page works without one.",
            )

    async def close(self) -> None:
        """It holds nothing."""
