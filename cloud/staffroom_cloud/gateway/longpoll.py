"""Holds a poll open until there is news, without a database connection and without checking on a timer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from datetime import timedelta
from typing import TypeVar
from uuid import uuid4

from fastapi import Request

from staffroom_cloud.features.agents.tables import HostKind, inbox_topic
from staffroom_cloud.features.identity.tables import rules_topic
from staffroom_cloud.gateway import presence
from staffroom_cloud.gateway.access import Caller, authenticate, load_caller, recognise
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.events import Listener
from staffroom_cloud.kit.http import hang_up

_Reply = TypeVar("_Reply")

Look = Callable[[Caller], Awaitable[tuple[_Reply, bool]]]
"""Gives the reply as things stand, and whether it is worth ending the wait for."""


class _Waiter:
    def __init__(self) -> None:
        self.id = uuid4().hex
        self.woken = asyncio.Event()
        self.superseded = False
        self.leaving = False

    def wake(self, _message: str) -> None:
        self.woken.set()

    def hear_of_poll(self, poll_id: str) -> None:
        """An older poll may be a connection that died in a laptop's sleep, so only the newest takes work."""
        self.superseded |= poll_id != self.id

    def leave(self, _why: object) -> None:
        self.leaving = True
        self.woken.set()

    async def has_news_before(self, deadline: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while await self.woken.wait() and not self.leaving:
                    self.woken.clear()
                    if not self.superseded:
                        return True
        return False


async def first_look(
    kit: Kit, key: str | None, wait: float, look: Look[_Reply], stack: ExitStack, on_news: Listener
) -> tuple[Caller, _Reply, bool]:
    """Until `stack` closes, `on_news` hears of whatever may change the reply."""
    async with kit.begin() as db:
        holder = await recognise(db, key)
        # Listen before looking, so that nothing falls between the two.
        for topic in (inbox_topic(holder.id), rules_topic(db.tenant_id), holder.credential_id):
            stack.enter_context(kit.events.listen(topic, on_news))
        caller = await load_caller(db, holder)
        # First, so that the device's row is locked before its runs, as it is in a laptop's report.
        presence.seen(caller, staying=stay(kit, wait) if wait or caller.agent.host == HostKind.DESKTOP else None)
        await db.flush()
        return caller, *await look(caller)


async def long_poll(kit: Kit, request: Request, key: str | None, wait: float, look: Look[_Reply]) -> _Reply:
    deadline = asyncio.get_running_loop().time() + wait
    waiter = _Waiter()
    with ExitStack() as stack:
        caller, reply, worth_sending = await first_look(kit, key, wait, look, stack, waiter.wake)
        if not wait:
            return reply
        tenant_id, agent_id = caller.db.tenant_id, caller.agent.id
        del caller  # Thousands of polls wait at once, and need not hold their rows meanwhile.
        kit.events.publish(f"poll:{agent_id}", waiter.id)
        if worth_sending:
            return reply
        stack.enter_context(kit.events.listen(f"poll:{agent_id}", waiter.hear_of_poll))
        stack.enter_context(kit.events.until_closing(waiter.leave))
        gone = asyncio.create_task(hang_up(request))
        gone.add_done_callback(waiter.leave)
        stack.callback(gone.cancel)
        while not worth_sending and await waiter.has_news_before(deadline):
            async with kit.begin() as again:
                reply, worth_sending = await look(await authenticate(key, again))
        if gone.done() and not waiter.superseded:
            async with kit.begin(tenant_id) as again:
                await presence.left(again, agent_id)
        return reply


def stay(kit: Kit, wait: float) -> timedelta:
    return timedelta(seconds=wait + kit.settings.presence_grace_seconds)
