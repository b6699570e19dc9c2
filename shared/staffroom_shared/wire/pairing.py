"""The one string that connects a laptop: the server's address with the key in its fragment."""

from urllib.parse import parse_qs

_PATH = "/connect"


def pairing_link(server: str, key: str) -> str:
    return f"{server.rstrip('/')}{_PATH}#key={key}"


def parse_pairing_link(pasted: str) -> tuple[str, str] | None:
    """The server's address and the key, or None if this is not such a link."""
    address, _, fragment = "".join(pasted.split()).strip("<>\"'“”").partition("#")
    keys = parse_qs(fragment).get("key")
    if not keys or not address.endswith(_PATH) or not address.startswith(("http://", "https://")):
        return None
    return address.removesuffix(_PATH), keys[0]
