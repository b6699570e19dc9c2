"""The web is reached from the server, whichever host a run is on."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field, StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

MAX_QUERY_CHARS = 400
MAX_BODY_CHARS = 1_000_000

Query = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_QUERY_CHARS)]
Address = Annotated[str, StringConstraints(max_length=8000)]
Method = Literal["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]
Headers = Annotated[dict[str, Address], Field(max_length=50)]
Body = Annotated[str, StringConstraints(max_length=MAX_BODY_CHARS)]
Part = Annotated[int, Field(ge=1)]
Ref = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^(f\d{1,6})?e\d{1,9}$")]
Typed = Annotated[str, StringConstraints(max_length=50_000)]
Fields = Annotated[dict[Ref, Typed], Field(min_length=1, max_length=50)]
Direction = Literal["down", "up"]

_SAYS_NOTHING = re.compile(
    r"accept: (\*/\*|application/(json|xml|vnd\.github\+json)|text/(html|plain|csv))"
    r"|(authorization|(x-)?(api-?key|auth-token)|private-token): (bearer |basic |token )?\{\{secret:\w+\}\}",
    re.IGNORECASE,
)


def only_reads(method: Method, headers: Mapping[str, str], body: str) -> bool:
    """Whether a request changes nothing and, its address aside, has no room for anything that the model knows."""
    silent = all(_SAYS_NOTHING.fullmatch(f"{name}: {value}") for name, value in headers.items())
    return method in ("GET", "HEAD") and not body and silent


class Report(Wire):
    """Written for the model."""

    text: str


class WebHit(Wire):
    title: str
    url: str
    snippet: str


class WebHits(Wire):
    items: list[WebHit]


class SearchWeb(Errand[WebHits]):
    risk = Risk.WEB
    query: Query


class ReadPage(Errand[Report]):
    risk = Risk.WEB
    url: Address
    part: Part
    whole: bool


class SendRequest(Errand[Report]):
    risk = Risk.WEB
    method: Method
    url: Address
    headers: Headers
    body: Body
    rehearsal: bool = False
    """Send nothing, and report what would be sent."""


class ListSecrets(Errand[Report]):
    pass


class Open(Wire):
    kind: Literal["open"] = "open"
    url: Address


class Click(Wire):
    kind: Literal["click"] = "click"
    ref: Ref
    option: Typed | None = None
    """To choose from a list."""
    submit: bool


class Type(Wire):
    kind: Literal["type"] = "type"
    fields: Fields
    submit: bool


class Scroll(Wire):
    kind: Literal["scroll"] = "scroll"
    direction: Direction


class Glance(Wire):
    kind: Literal["back", "look", "screenshot"]


Move = Open | Click | Type | Scroll | Glance


class View(Wire):
    text: str
    jpeg: bytes | None = None


class Browse(Errand[View]):
    risk = Risk.WEB
    conversation_id: UUID
    move: Annotated[Move, Field(discriminator="kind")]
    rehearsal: bool = False
    """Do nothing, and report what would be done."""

    @property
    def goes_out(self) -> bool:
        return isinstance(self.move, Type) or (isinstance(self.move, Click) and self.move.submit)
