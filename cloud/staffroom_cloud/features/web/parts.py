"""A long text is shown a part at a time."""


def split(text: str, size: int) -> list[str]:
    """At the ends of lines, where there are any. There is always one part."""
    parts, start = [], 0
    while len(text) - start > size:
        end = text.rfind("\n", start + size // 2, start + size) + 1 or start + size
        parts.append(text[start:end])
        start = end
    return [*parts, text[start:]]
