"""How a message enters a transcript, on either host."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import cast

from staffroom_shared.wire.transcript import Attachment, Command, Said

# A Chinese input method gives a wide slash, or a pause mark for the same key.
_COMMAND = re.compile(r"\s*[/／、](?:(new|stop|status)\s*|(compact|model)(?:\s+(.*?))?\s*)", re.IGNORECASE | re.DOTALL)
_LOCAL_TIME = re.compile(r"(\d{4}-\d\d-\d\d \d\d:\d\d).*\(UTC([+-]\d{4})")


def local_time(now: datetime) -> str:
    return f"{now:%a %Y-%m-%d %H:%M %Z} (UTC{now:%z})"


def when_said(said: Said) -> datetime:
    """In the sender's zone."""
    parts = _LOCAL_TIME.search(said.local_time)
    return datetime.fromisoformat("".join(parts.groups())) if parts else datetime.now(UTC)


def message(
    text: str, sender_name: str, sent_at: str, *, by_person: bool, attachments: Sequence[Attachment] = ()
) -> Said:
    """Only a person gives commands: an agent must not be able to clear or stop another's conversation."""
    parts = _COMMAND.fullmatch(text) if by_person and not attachments and len(text) < 2000 else None
    command = cast(Command, (parts[1] or parts[2]).lower()) if parts else None
    return Said(text=text, sender_name=sender_name, local_time=sent_at, command=command, attachments=attachments)


def argument_of(said: Said) -> str:
    parts = _COMMAND.fullmatch(said.text)
    return (parts and parts[3]) or ""
