"""Who has a browser profile open. Chromium runs only while someone does."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from playwright.async_api import Error

from staffroom_cloud.features.web.browser.chromium import Chromium
from staffroom_cloud.features.web.browser.program import Program
from staffroom_cloud.features.web.browser.visit import Crashed, Hide, Visit
from staffroom_cloud.features.web.fetching import web_address
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.outbound import Guard
from staffroom_shared.wire.web import Browse, Open, View

MAX_VISITS = 12
MAX_VISITS_OF_A_COMPANY = 8
IDLE_SECONDS = 15 * 60
MOVE_SECONDS = 75


class Owner(NamedTuple):
    tenant_id: UUID
    within: tuple[UUID | None, ...]


@dataclass
class _Seat:
    visit: Visit
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    used_at: float = field(default_factory=time.monotonic)


class Pool:
    def __init__(self) -> None:
        self._seats: dict[Owner, _Seat] = {}
        self._chromium: Chromium | None = None
        self._changing = asyncio.Lock()
        self._sweeper: asyncio.Task[None] | None = None

    async def serve(self, program: Program, guard: Guard, owner: Owner, errand: Browse, hide: Hide) -> View:
        try:
            return await self._serve(program, guard, owner, errand, hide)
        except Crashed:
            if not isinstance(errand.move, Open):
                raise
        # It may have been the page before that crashed.
        return await self._serve(program, guard, owner, errand, hide)

    async def _serve(self, program: Program, guard: Guard, owner: Owner, errand: Browse, hide: Hide) -> View:
        if isinstance(errand.move, Open):
            web_address(errand.move.url)
            # Stop cancels a run at any point, and must not leave a Chromium half started.
            await asyncio.shield(self._seat(program, guard, owner))
        seat = self._seats.get(owner)
        if seat is None or not (self._chromium and self._chromium.is_alive):
            raise Invalid("no_page", "No page is open: one closes after a while unused. Use browser_open.")
        try:
            async with seat.turn, asyncio.timeout(MOVE_SECONDS):
                if errand.rehearsal:
                    return View(text=hide(await seat.visit.rehearse(errand.move)))
                return await seat.visit.make(errand.move, hide)
        except Crashed:
            async with self._changing:
                await self._vacate(owner)
            raise
        except TimeoutError:
            async with self._changing:
                await self._vacate(owner)
            raise Invalid("browser_failed", "The page stopped responding, and was closed.") from None
        finally:
            seat.used_at = time.monotonic()

    async def close(self) -> None:
        async with self._changing:
            if self._sweeper:
                self._sweeper.cancel()
            await self._stop()

    async def _seat(self, program: Program, guard: Guard, owner: Owner) -> None:
        async with self._changing:
            if self._chromium and not self._chromium.is_alive:
                await self._stop()
            if owner in self._seats:
                return
            await self._make_room(owner.tenant_id)
            self._chromium = self._chromium or await Chromium.start(program)
            if self._sweeper is None or self._sweeper.done():
                self._sweeper = asyncio.create_task(self._sweep())
            try:
                self._seats[owner] = _Seat(await self._chromium.new_visit(guard))
            except Error as cause:
                raise Invalid("browser_failed", "The browser could not open a page. Try again.") from cause

    async def _make_room(self, tenant_id: UUID) -> None:
        """The one unused for longest goes, from the company that has the most."""
        companies = [owner.tenant_id for owner in self._seats]
        if companies.count(tenant_id) < MAX_VISITS_OF_A_COMPANY:
            if len(companies) < MAX_VISITS:
                return
            tenant_id = max([tenant_id, *companies], key=companies.count)
        idle = [o for o, seat in self._seats.items() if o.tenant_id == tenant_id and not seat.turn.locked()]
        if not idle:
            raise Invalid("browser_busy", "Every browser is in use. Try again in a moment, or use read_page.")
        await self._vacate(min(idle, key=lambda owner: self._seats[owner].used_at))

    async def _sweep(self) -> None:
        while self._chromium:
            waiting_since = [seat.used_at for seat in self._seats.values() if not seat.turn.locked()]
            await asyncio.sleep(min(waiting_since, default=time.monotonic()) + IDLE_SECONDS - time.monotonic())
            async with self._changing:
                for owner, seat in list(self._seats.items()):
                    if not seat.turn.locked() and time.monotonic() - seat.used_at >= IDLE_SECONDS:
                        await self._vacate(owner)
                if not self._seats:
                    await self._stop()

    async def _vacate(self, owner: Owner) -> None:
        if seat := self._seats.pop(owner, None):
            await seat.visit.close()

    async def _stop(self) -> None:
        for owner in list(self._seats):
            await self._vacate(owner)
        chromium, self._chromium = self._chromium, None
        if chromium:
            await chromium.close()
