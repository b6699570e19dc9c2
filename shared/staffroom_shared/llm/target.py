from dataclasses import dataclass, field


@dataclass(frozen=True)
class Target:
    """One model at one address, with one of its keys."""

    model: str
    base_url: str
    api_key: str = field(default="", repr=False)
    origin: str = ""
    """Marks the reasoning that it writes, which no other model is sent."""
    vision: bool = False
    temperature: float | None = None
    reasoning_effort: str | None = None
    output_tokens: int | None = None
    output_limit_field: str = "max_tokens"
    demands_reasoning: bool = False
    marks_cache: bool = False
    """It caches a prompt only as far as the request marks it."""
