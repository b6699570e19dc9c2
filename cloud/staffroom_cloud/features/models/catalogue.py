"""What is published about well-known models, from the list that litellm ships. litellm itself is not imported."""

import asyncio
from decimal import Decimal
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from staffroom_cloud.features.models.providers import PROVIDERS

_LIST = "litellm/model_prices_and_context_window_backup.json"
_PRICES = {
    "input_price": "input_cost_per_token",
    "cached_price": "cache_read_input_token_cost",
    "output_price": "output_cost_per_token",
}


async def facts_about(provider: str, model: str) -> dict[str, Any]:
    """By the names of a model's settings. Read anew each time, since models are added rarely and the list is large."""
    prefix = PROVIDERS[provider].catalogue
    if prefix is None:
        return {}
    entry = await asyncio.to_thread(_entry, prefix + model.removeprefix("models/"))
    prices = {ours: round(Decimal(str(entry[its])) * 10**6, 9) for ours, its in _PRICES.items() if its in entry}
    facts = {"context_tokens": entry.get("max_input_tokens"), "vision": entry.get("supports_vision")}
    return prices | {name: value for name, value in facts.items() if value}


def _entry(name: str) -> dict[str, Any]:
    listed: dict[str, dict[str, Any]] = from_json(Path(str(distribution("litellm").locate_file(_LIST))).read_bytes())
    return listed.get(name, {})
