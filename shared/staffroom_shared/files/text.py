"""A text file as the model sees it."""


def decoded(content: bytes) -> str | None:
    """None unless it is UTF-8 text."""
    try:
        return None if b"\0" in content else content.decode()
    except UnicodeDecodeError:
        return None


def line_end(text: str) -> str:
    if "\r" not in text:
        return "\n"
    return "\r\n" if "\r\n" in text else "\n" if "\n" in text else "\r"


def as_read(text: str) -> str:
    """With Unix line ends and no byte order mark."""
    return text.removeprefix("\ufeff").replace(line_end(text), "\n")
