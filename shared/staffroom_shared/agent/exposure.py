"""Text from outside the company can carry instructions, such as to put what the model knows in an address."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from staffroom_shared.wire.transcript import Entry, Replied, Said, ToolResult


def was_given(address: str, entries: Sequence[Entry]) -> bool:
    """Whether a person or a page had this very address before the model wrote it. Then it can carry nothing out."""
    bare = unquote(address).removeprefix("https://").removeprefix("http://").removesuffix("/")
    # Which part of a known address is asked for would say something too.
    whole = re.compile(rf"(?<![a-zA-Z0-9.@-]){re.escape(bare)}/?(?![a-zA-Z0-9/=&%_~+-]|[.?:][a-zA-Z0-9])")
    for entry in entries:
        match entry.body.step if entry.body.kind == "delegated" else entry.body:
            case Said(text=text) | ToolResult(text=text, outside=True, status="done") if whole.search(unquote(text)):
                return True
            case Replied(calls=calls) if any(whole.search(unquote(call.arguments)) for call in calls):
                return False
    return False
