"""From a transcript to a request that any provider accepts, and that extends the request before it."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from staffroom_shared.wire.transcript import Briefed, Entry, Image, Replied, Said, ToolCall, ToolResult

Message = dict[str, Any]

NEVER_RAN = "Interrupted: the run ended before this call gave a result."
_TOOL_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")


def local_time(now: datetime) -> str:
    return f"{now:%a %Y-%m-%d %H:%M %Z} (UTC{now:%z})"


def newest_message(entries: Sequence[Entry]) -> UUID | None:
    return next((entry.run_id for entry in reversed(entries) if isinstance(entry.body, Said)), None)


def build_messages(entries: Sequence[Entry]) -> list[Message]:
    """A message that arrived while the model was writing goes after that reply and its results."""
    results = {entry.body.call_id: entry.body for entry in entries if isinstance(entry.body, ToolResult)}
    snapshot = next((e for e in reversed(entries) if isinstance(e.body, Briefed) and e.body.snapshot), None)
    messages: list[Message] = []
    unseen: dict[UUID, Said] = {}
    for entry in entries:
        match entry.body:
            case Briefed(sections=sections) if entry is snapshot:
                messages.insert(0, {"role": "system", "content": "\n\n".join(sections.values())})
            case Briefed(sections=sections) if snapshot is None or entry.seq > snapshot.seq:
                changed = "\n\n".join(sections.values())
                messages.append({"role": "user", "content": f"[Your briefing changed. It now says:]\n\n{changed}"})
            case Said() as said:
                unseen[entry.run_id] = said
            case Replied() as reply:
                seen = list(unseen)[: list(unseen).index(reply.saw) + 1] if reply.saw in unseen else []
                messages += [_user(unseen.pop(message_id)) for message_id in seen]
                messages += _assistant(reply, results)
    return messages + [_user(said) for said in unseen.values()]


def _user(said: Said) -> Message:
    return {"role": "user", "content": f"{said.text}\n\n[From {said.sender_name}, {said.local_time}]"}


def _assistant(reply: Replied, results: dict[UUID, ToolResult]) -> list[Message]:
    reasoning = {"reasoning": reply.reasoning.model_dump()} if reply.reasoning else {}
    if not reply.calls:
        return [{"role": "assistant", "content": reply.text} | reasoning] if reply.text.strip() else []
    calls = [_call(call) for call in reply.calls]
    messages: list[Message] = [{"role": "assistant", "content": reply.text or None, "tool_calls": calls} | reasoning]
    images: list[Image] = []
    for call in reply.calls:
        result = results.get(call.id)
        messages.append(
            {"role": "tool", "tool_call_id": call.provider_id, "content": result.text if result else NEVER_RAN}
        )
        images += result.images if result else ()
    return [*messages, _showing(images)] if images else messages


def _showing(images: list[Image]) -> Message:
    """Most providers take images only from a user."""
    parts = [{"type": "image_url", "image_url": {"url": f"data:{i.media_type};base64,{i.data}"}} for i in images]
    return {"role": "user", "content": [{"type": "text", "text": "[The images from those tools:]"}, *parts]}


def _call(call: ToolCall) -> Message:
    """Providers refuse to be sent back a malformed call, even one that they made."""
    name = call.name if _TOOL_NAME.fullmatch(call.name) else "unknown"
    function = {"name": name, "arguments": call.arguments if _is_json_object(call.arguments) else "{}"}
    return {"id": call.provider_id, "type": "function", "function": function}


def _is_json_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False
