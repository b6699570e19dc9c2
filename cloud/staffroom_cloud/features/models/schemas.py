from decimal import Decimal
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field, HttpUrl, StringConstraints, TypeAdapter

from staffroom_cloud.features.models.providers import PROVIDERS
from staffroom_cloud.kit.schemas import In, Name, Out


def _known(provider: str) -> str:
    if provider not in PROVIDERS:
        raise ValueError(f"choose one of {', '.join(PROVIDERS)}")
    return provider


def _base_url(typed: str) -> str:
    try:
        url = TypeAdapter(HttpUrl).validate_python(typed)
    except ValueError as cause:
        raise ValueError("give an address such as https://llm.example.com/v1") from cause
    if url.username or url.password or url.query:
        raise ValueError("give the address without a login or a query, and the key in its own field")
    return str(url).rstrip("/").removesuffix("/chat/completions")


BaseUrl = Annotated[str, AfterValidator(_base_url)]
ApiKey = Annotated[str, StringConstraints(strip_whitespace=True, max_length=8192, pattern=r"^[\x21-\x7e]*$")]
Price = Annotated[
    Decimal,
    Field(ge=0, le=1_000_000, description="US dollars for a million tokens."),
    AfterValidator(lambda price: round(price, 9)),
]


class Connection(In):
    provider: Annotated[str, AfterValidator(_known)]
    base_url: BaseUrl | None = None
    api_key: ApiKey | None = None
    key_from_environment: bool = False
    """Use the provider's key from the server's environment. Only a platform admin may."""


class NewModel(Connection):
    model: Name
    input_price: Price | None = None
    output_price: Price | None = None


class ModelChange(In):
    model: Name = ""
    base_url: BaseUrl = ""
    api_key: ApiKey = ""
    """Left out, the key stays as it is. A new address needs the key again."""
    input_price: Price | None = None
    output_price: Price | None = None
    is_default: bool = False


class ModelOut(Out):
    id: UUID
    provider: str
    model: str
    base_url: str
    has_key: bool
    is_default: bool
    input_price: float | None
    output_price: float | None


class Found(Out):
    provider: str
    base_url: str
    key_variable: str | None
    """Set if it was found as a key in the environment, whose provider is not contacted until it is chosen."""
    models: list[str]


class Trial(Out):
    reply: str
    milliseconds: int
