"""Keeps an engine running for whichever employee this laptop is enrolled as."""

import asyncio
import logging
from contextlib import suppress

from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home

log = logging.getLogger(__name__)

RESTART_SECONDS = 10


class Service:
    """It has an `engine`, or the `trouble` that keeps it from having one, or for a moment neither."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.engine: Engine | None = None
        self.trouble: Trouble | None = None
        self.changes = Changes()
        """Of those two, and of the engine's status."""
        self.wanted = asyncio.Event()
        """Set when the person launches the app a second time."""
        self._running: asyncio.Timeout | None = None

    def reload(self) -> None:
        """Start afresh, as after enrolling or unlocking the keyring."""
        self._become(None, None)
        if self._running and not self._running.expired():
            self._running.reschedule(0)

    async def ready(self) -> Engine:
        async for _ in self.changes:
            if self.trouble:
                raise self.trouble
            if self.engine:
                break
        assert self.engine
        return self.engine

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._running:
                    await self._run_engine()

    async def _run_engine(self) -> None:
        try:
            async with Engine.open(self.home) as engine:
                engine.status_changes.part_of = self.changes
                self._become(engine, None)
                await engine.run()
        except Trouble as trouble:
            self._become(None, trouble)
            # At login the keyring may come up after the app. A locked one would ask for its password on each try.
            await (asyncio.sleep(RESTART_SECONDS) if trouble.code == "no_keyring" else asyncio.Future())
        except Exception:
            log.exception("The engine stopped.")
            advice = f"Staffroom hit a fault of its own, and will try again. The details are in {self.home.log}"
            self._become(None, Trouble("crashed", advice))
            await asyncio.sleep(RESTART_SECONDS)

    def _become(self, engine: Engine | None, trouble: Trouble | None) -> None:
        self.engine, self.trouble = engine, trouble
        self.changes.announce()
