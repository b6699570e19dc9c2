import asyncio
from collections.abc import AsyncIterator


class Changes:
    """`async for _ in changes` runs at once, and again after each announcement. Those that come meanwhile merge."""

    def __init__(self, part_of: "Changes | None" = None) -> None:
        self.part_of = part_of
        """It announces whatever this does."""
        self._next = asyncio.Event()

    def announce(self) -> None:
        fired, self._next = self._next, asyncio.Event()
        fired.set()
        if self.part_of:
            self.part_of.announce()

    async def __aiter__(self) -> AsyncIterator[None]:
        while True:
            upcoming = self._next
            yield
            await upcoming.wait()
