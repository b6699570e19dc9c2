"""The engine without a window."""

import asyncio

from staffroom_desktop.control.client import Print
from staffroom_desktop.control.commands import COMMANDS, Session
from staffroom_desktop.control.server import answering
from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.service import Service


async def run(home: Home, show: Print) -> None:
    """Until it is cancelled. Raises `Trouble` if it cannot start."""
    service = Service(home)
    running = asyncio.create_task(service.run())
    try:
        async with answering(service):
            await service.ready()
            show(f"The Staffroom engine is ready (data in {home.root}; Ctrl-C stops it)", False)
            await _narrate(service, show)
    finally:
        running.cancel()
        await asyncio.wait([running])


async def run_command(home: Home, command: str, arguments: dict[str, object], show: Print) -> None:
    async with Engine.open(home) as engine:
        await COMMANDS[command](Session(engine, show, running=False), **arguments)


async def _narrate(service: Service, show: Print) -> None:
    said = None
    async for _ in service.changes:
        link = service.engine.link if service.engine else None
        words = str(service.trouble or (link and link.trouble) or "")
        if link and link.connection == "online":
            words = f"Connected to {link.badge.profile.company} as {link.badge.profile.name}."
        if words and words != said:
            show(said := words, False)
