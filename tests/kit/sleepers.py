import random
from contextlib import suppress

import psutil


class Sleeper:
    """Bash that leaves a grandchild asleep in a session of its own, which can be told from every other process."""

    def __init__(self):
        self._seconds = f"90.{random.SystemRandom().randrange(10**12)}"
        self.detach = f"(setsid sleep {self._seconds} &)"
        self.code = f"{self.detach}; echo begun; sleep 90"

    def count(self):
        found = 0
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                found += process.cmdline() == ["sleep", self._seconds]
        return found
