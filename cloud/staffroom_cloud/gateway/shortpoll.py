"""A poll that does not wait. Once an inbox was empty, it costs no query until an event says that may have changed."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass

from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.identity.credentials import fingerprint
from staffroom_cloud.gateway.longpoll import Look, first_look
from staffroom_cloud.kit.db import Kit
from staffroom_shared.wire.gateway import PollReply

LULL_SECONDS = 20
"""Bounds what a lost event costs, and how far a device's last-seen time or a colleague's name can lag."""


@dataclass
class _Lull:
    reply: PollReply | None = None
    is_over: bool = False

    def end(self, _message: str) -> None:
        self.is_over = True


_lulls: dict[bytes, _Lull] = {}


async def short_poll(kit: Kit, key: str | None, look: Look[PollReply]) -> PollReply:
    holder = fingerprint(key or "")
    known = _lulls.get(holder)
    if known and known.reply and not known.is_over:
        return known.reply
    lull = _Lull()
    with ExitStack() as stack:
        caller, reply, _ = await first_look(kit, key, 0, look, stack, lull.end)
        # A lease lapses without an event, and a laptop's presence lasts only seconds.
        if not caller.has_work and caller.agent.host == HostKind.EXTERNAL:
            lull.reply, _lulls[holder] = reply, lull
            stack.callback(_lulls.pop, holder, None)
            asyncio.get_running_loop().call_later(LULL_SECONDS, stack.pop_all().close)
    return reply
