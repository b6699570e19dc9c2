"""A skill's files, as the person who must agree to them sees them."""

import re

_READ_AS_TEXT = (".md", ".txt", ".py", ".sh", ".bash", ".js", ".mjs", ".cjs", ".ts", ".ps1", ".bat", ".cmd", ".html")
# A model reads what these spell or reorder, and a person sees none of it.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e007f\U000e0100-\U000e01ef]"
)


def shown_text(path: str, data: bytes) -> str | None:
    """None for a picture, a font or the like. A stray byte does not make a script one of those."""
    if b"\0" in data and not (path.lower().endswith(_READ_AS_TEXT) or data.startswith(b"#!")):
        return None
    text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
    return _INVISIBLE.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)
