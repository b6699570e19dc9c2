"""Text from outside the company can carry instructions, such as to put what the model knows in an address."""

import re
from collections.abc import Sequence
from urllib.parse import unquote
from uuid import UUID

from staffroom_shared.agent.host import Host, window_of
from staffroom_shared.agent.window import Window
from staffroom_shared.wire.transcript import Entry, Replied, Said, ToolResult


def behind(host: Host, call_id: UUID) -> Window:
    """What can have shaped a call: not what came after it was written, nor what other workers read meanwhile."""
    if host.parent is None:
        window = window_of(host)
        return Window(window.base, _before(call_id, window.entries))
    inherited = behind(host.parent, host.run_id)
    # The task is the model's own text, which gives no address once outside content may have shaped it.
    own = (entry for entry in _before(call_id, host.entries) if entry.body.kind != "said" or not inherited.is_exposed)
    return Window(inherited.base, [*inherited.entries, *own])


def _before(call_id: UUID, entries: Sequence[Entry]) -> Sequence[Entry]:
    for at in range(len(entries) - 1, -1, -1):
        if (body := entries[at].body).kind == "replied" and any(call.id == call_id for call in body.calls):
            return entries[:at]
    return entries


def was_given(address: str, entries: Sequence[Entry]) -> bool:
    """Whether a person or a page had this very address before the model wrote it. Then it can carry nothing out."""
    bare = unquote(address).removeprefix("https://").removeprefix("http://").removesuffix("/")
    # Which part of a known address is asked for would say something too.
    whole = re.compile(rf"(?<![a-zA-Z0-9.@-]){re.escape(bare)}/?(?![a-zA-Z0-9/=&%_~+-]|[.?:][a-zA-Z0-9])")
    for entry in entries:
        match entry.body.step if entry.body.kind == "delegated" else entry.body:
            case Said(occasion=occasion) if occasion.task_id and occasion.outside:
                continue  # An exposed colleague composed it, as this model might have.
            case Said(text=text) | ToolResult(text=text, outside=True, status="done") if whole.search(unquote(text)):
                return True
            case Replied(calls=calls) if any(whole.search(unquote(call.arguments)) for call in calls):
                return False
    return False
