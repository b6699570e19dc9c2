import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

import httpx2
import openai
from pydantic import ValidationError

from staffroom_cloud.features.models.providers import Format, key_headers
from staffroom_cloud.features.models.translated import formats
from staffroom_cloud.features.models.translated.exchange import CURRENT, Exchange
from staffroom_shared.llm import failures
from staffroom_shared.llm.draft import Chunk, Draft
from staffroom_shared.llm.model import ModelError, OnText
from staffroom_shared.llm.target import Target
from staffroom_shared.wire.model import ModelReply, ModelRequest

_SIGNATURE_IN_ID = "__thought__"


@dataclass(frozen=True)
class TranslatedModel:
    wire: Format
    target: Target
    http: httpx2.AsyncClient

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        target, draft = self.target, Draft()
        exchange = Exchange(self.http, target.base_url, target.api_key, key_headers(self.wire, target.api_key))
        token = CURRENT.set(exchange)
        try:
            async with exchange.responses, aclosing(self._chunks(request, draft)) as chunks:
                await draft.take(chunks, on_text)
        except (openai.APIError, httpx2.RequestError) as cause:
            raise exchange.failure or _explain(cause, exchange) from cause
        except ValidationError as cause:
            raise failures.garbled() from cause
        finally:
            CURRENT.reset(token)
        if draft.usage and not draft.usage.input_tokens:
            draft.usage = None  # litellm's way of saying that the provider gave none.
        if not (draft.usage or draft.text or draft.calls):
            raise failures.garbled()  # It takes a page with no events in it for an empty reply.
        return draft.finish(request, target.origin)

    async def _chunks(self, request: ModelRequest, draft: Draft) -> AsyncGenerator[Chunk, None]:
        library = _library() if _library.cache_info().currsize else await asyncio.to_thread(_library)
        async for translated in await library.complete(**formats.arguments(self.wire, self.target, request)):
            chunk = translated.model_dump(exclude_none=True)
            for choice in chunk["choices"]:
                _set_reasoning_aside(choice["delta"], draft.returned)
            yield Chunk.model_validate(chunk)


@cache
def _library() -> Any:
    return import_module("staffroom_cloud.features.models.translated.library")


def _explain(cause: Exception, exchange: Exchange) -> ModelError:
    """For a failure that has no status of its own: in the middle of a stream, or before anything was sent."""
    if not exchange.accepted:
        return failures.refusal(400, str(cause), {}, exchange.key)
    error = failures.refusal(500, str(cause), {}, exchange.key)
    return error if error.code == "context_full" else failures.broke_off()


def _set_reasoning_aside(delta: dict[str, Any], returned: dict[str, Any]) -> None:
    """Keeps the signed blocks for the way back. The same words in `reasoning_content` then only count as progress."""
    delta["reasoning"] = delta.pop("reasoning_content", None) or delta.get("thinking_blocks")
    for part in delta.get("thinking_blocks", ()):
        _add_thinking(returned.setdefault("thinking_blocks", []), part)
    for item in delta.get("reasoning_items", ()):
        others = [kept for kept in returned.get("reasoning_items", ()) if kept.get("id") != item.get("id")]
        returned["reasoning_items"] = [*others, item]
    signatures = delta.get("provider_specific_fields", {}).get("thought_signatures")
    if signatures and not delta.get("tool_calls"):
        returned["provider_specific_fields"] = {"thought_signatures": signatures}
    for call in delta.get("tool_calls", ()):
        # litellm repeats Gemini's signature in the id, where any other provider would be sent it.
        call["id"] = call.get("id", "").partition(_SIGNATURE_IN_ID)[0]


def _add_thinking(blocks: list[dict[str, Any]], part: dict[str, Any]) -> None:
    if blocks and part["type"] == blocks[-1]["type"] == "thinking" and part.get("index") == blocks[-1].get("index"):
        for name in ("thinking", "signature"):
            blocks[-1][name] = blocks[-1].get(name, "") + part.get(name, "")
    else:
        blocks.append(dict(part))
