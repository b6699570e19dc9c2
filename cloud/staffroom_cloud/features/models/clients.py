"""From a stored model to something that can be called."""

import hashlib
from dataclasses import replace
from functools import lru_cache

import httpx2

from staffroom_cloud.features.models.providers import PROVIDERS, SAMPLE
from staffroom_cloud.features.models.scripted import ScriptedModel
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.models.translated.model import TranslatedModel
from staffroom_cloud.kit.db import Kit
from staffroom_shared.llm.compatible import CompatibleModel
from staffroom_shared.llm.model import Model
from staffroom_shared.llm.target import Target


def connect(kit: Kit, endpoint: Endpoint, key: str) -> Model:
    """Only the sample company can hold a scripted model: the API takes no such provider."""
    if endpoint.provider == SAMPLE:
        return ScriptedModel()
    wire = PROVIDERS[endpoint.provider].format
    if wire == "chat":
        return compatible(kit, endpoint, key)
    return TranslatedModel(wire, _target(endpoint, key), http_for(kit, endpoint))


def compatible(kit: Kit, endpoint: Endpoint, key: str) -> CompatibleModel:
    target = _target(endpoint, key)
    if endpoint.provider == "gemini":
        target = replace(target, base_url=f"{target.base_url}/openai")
    return _compatible(target, http_for(kit, endpoint))


def http_for(kit: Kit, endpoint: Endpoint) -> httpx2.AsyncClient:
    return kit.outbound.trusted if endpoint.trusted else kit.outbound.guarded


@lru_cache(256)
def _compatible(target: Target, http: httpx2.AsyncClient) -> CompatibleModel:
    return CompatibleModel(target, http)


def _target(endpoint: Endpoint, key: str) -> Target:
    provider = PROVIDERS[endpoint.provider]
    return Target(
        model=endpoint.model,
        base_url=endpoint.base_url,
        api_key=key,
        origin=hashlib.sha256(f"{endpoint.provider} {endpoint.base_url} {endpoint.model}".encode()).hexdigest()[:16],
        vision=bool(endpoint.vision),
        temperature=endpoint.temperature,
        reasoning_effort=endpoint.reasoning_effort,
        output_tokens=endpoint.output_reserve if endpoint.output_tokens else None,
        output_limit_field=provider.output_limit_field,
        demands_reasoning=provider.demands_reasoning,
        marks_cache=endpoint.provider == "anthropic"
        or (endpoint.provider == "openrouter" and "anthropic/" in endpoint.model),
    )
