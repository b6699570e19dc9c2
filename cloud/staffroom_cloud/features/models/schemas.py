import re
from decimal import Decimal
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, Field, HttpUrl, StringConstraints, TypeAdapter

from staffroom_cloud.features.models.keys import MASK
from staffroom_cloud.features.models.providers import PROVIDERS
from staffroom_cloud.features.models.tables import ModelKind
from staffroom_cloud.kit.schemas import In, Label, Name, Out


def _known(provider: str) -> str:
    if provider not in PROVIDERS:
        raise ValueError(f"choose one of {', '.join(PROVIDERS)}")
    return provider


def _base_url(typed: str) -> str:
    try:
        url = TypeAdapter(HttpUrl).validate_python(re.sub(r"\?api-version=[\w-]+\s*$", "", typed))
    except ValueError as cause:
        raise ValueError("give an address such as https://llm.example.com/v1") from cause
    if url.username or url.password or url.query is not None or url.fragment is not None:
        raise ValueError("give the address without a login or a query, and the key in its own field")
    return re.sub(r"/(chat/completions|responses|messages|embeddings)$", "", str(url).rstrip("/"))


def _keys(typed: str) -> str:
    keys = [word.strip("\"'") for word in re.split(r"[\s,;，；\u200b\ufeff]+", typed) if word not in ("", "Bearer")]
    if not all(re.fullmatch(r"[\x21-\x7e]*", key.removeprefix(MASK)) for key in keys):
        raise ValueError("a key has only Latin letters, digits and punctuation")
    return " ".join(keys)


BaseUrl = Annotated[str, AfterValidator(_base_url)]
ApiKey = Annotated[
    str, StringConstraints(max_length=8192), AfterValidator(_keys), Field(description="One, or several with commas.")
]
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


Effort = Literal["low", "medium", "high"]


class Tuning(In):
    label: Label = ""
    context_tokens: Annotated[int, Field(ge=256, le=100_000_000)] | None = None
    output_tokens: Annotated[int, Field(ge=16, le=10_000_000)] | None = None
    vision: bool = False
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    reasoning_effort: Effort | None = None
    input_price: Price | None = None
    cached_price: Price | None = None
    output_price: Price | None = None


class NewModel(Connection, Tuning):
    model: Name
    kind: ModelKind = ModelKind.CHAT


class ModelChange(Tuning):
    model: Name = ""
    base_url: BaseUrl = ""
    api_key: ApiKey = ""
    """Left out, the keys stay, and so does each that is given by its mask. A new address needs them again."""
    is_default: bool = False


class ModelOut(Out):
    id: UUID
    kind: ModelKind
    name: str
    label: str
    provider: str
    model: str
    base_url: str
    has_key: bool
    key_masks: list[str]
    is_default: bool
    context_tokens: int | None
    output_tokens: int | None
    vision: bool
    temperature: float | None
    reasoning_effort: Effort | None
    input_price: float | None
    cached_price: float | None
    output_price: float | None


class ProviderOut(Out):
    id: str
    name: str
    base_url: str | None
    key_variable: str | None
    embeds: bool


class Found(Out):
    provider: str
    base_url: str
    key_variable: str | None
    """Set if it was found as a key in the environment, whose provider is not contacted until it is chosen."""
    models: list[str]


class Trial(Out):
    reply: str
    milliseconds: int
    context_tokens: int | None
    """If the server tells."""
