from typing import Annotated, Literal

from pydantic import AfterValidator, HttpUrl, StringConstraints, TypeAdapter

from staffroom_cloud.kit.schemas import In, Out
from staffroom_shared.wire.web import Query, WebHit

ProviderId = Literal["searxng", "tavily", "brave", "duckduckgo", "off"]


def _base_url(typed: str) -> str:
    try:
        url = TypeAdapter(HttpUrl).validate_python(typed)
    except ValueError as cause:
        raise ValueError("give an address such as https://search.example.com") from cause
    if url.username or url.password:
        raise ValueError("give the address without a login")
    # What a browser's address bar holds after a search.
    return str(url).partition("#")[0].partition("?")[0].rstrip("/").removesuffix("/search")


class SearchChange(In):
    provider: ProviderId
    base_url: Annotated[str, AfterValidator(_base_url)] | None = None
    """SearXNG needs one. For the others it replaces the provider's own."""
    api_key: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000, pattern=r"^[!-~]*$")] = ""
    """Left out, the key stays as it is. Another provider or address needs it again."""


class SearchOut(Out):
    provider: ProviderId | None = None
    """None until an admin has chosen."""
    base_url: str = ""
    has_key: bool = False


class TrialQuery(In):
    query: Query


class SearchTrial(Out):
    hits: list[WebHit]
    milliseconds: int


class BrowserOut(Out):
    found: bool
    sandboxed: bool | None
    """Whether Chromium's own sandbox is on. None if that is not known until this process starts it."""
