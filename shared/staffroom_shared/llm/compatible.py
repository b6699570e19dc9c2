"""A model behind an OpenAI-compatible endpoint. Importing this loads the `openai` SDK, which is slow."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import httpx2
import openai
from openai._streaming import ServerSentEvent
from pydantic import BaseModel, FiniteFloat, ValidationError

from staffroom_shared.llm import failures
from staffroom_shared.llm.draft import Chunk, Draft
from staffroom_shared.llm.fitting import fit
from staffroom_shared.llm.model import SILENCE_SECONDS, OnText, estimate_tokens
from staffroom_shared.llm.target import Target
from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage

_Item = TypeVar("_Item")


class CompatibleModel:
    def __init__(self, target: Target, http: httpx2.AsyncClient) -> None:
        self._target = target
        # Without a key of its own the SDK would send this process's OPENAI_API_KEY to any endpoint.
        self._client = openai.AsyncOpenAI(
            base_url=target.base_url,
            api_key=target.api_key or "none",
            http_client=http,
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=10),
        )
        # It takes these from the environment as well, and has no argument against that.
        self._client.organization = self._client.project = self._client.admin_api_key = None
        self._client._custom_headers = {}

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        draft = Draft()
        with self._explaining():
            async with asyncio.timeout(SILENCE_SECONDS):
                # `chat.completions.create` would walk every message to check its type, on each call.
                stream = await self._client.post(
                    "/chat/completions",
                    body=self._body(request),
                    cast_to=object,
                    stream=True,
                    stream_cls=_Stream[object],
                )
            async with stream:
                await draft.take(stream.chunks(), on_text)
        if stream.is_whole and (draft.text or draft.calls):
            draft.finish_reason = draft.finish_reason or "stop"
        return draft.finish(request, self._target.origin)

    async def embed(self, texts: list[str]) -> tuple[list[list[float]], Usage]:
        body = {"model": self._target.model, "input": texts, "encoding_format": "float"}
        with self._explaining():
            async with asyncio.timeout(SILENCE_SECONDS):
                response = await self._client.post("/embeddings", body=body, cast_to=httpx2.Response)
            answer = _Embeddings.model_validate_json(response.content)
        vectors = [item.embedding for item in sorted(answer.data, key=lambda item: item.index)]
        if len(vectors) != len(texts) or len(set(map(len, vectors))) != 1 or not vectors[0]:
            raise failures.garbled()
        counted = answer.usage.prompt_tokens if answer.usage else None
        tokens = sum(map(estimate_tokens, texts)) if counted is None else counted
        return vectors, Usage(input_tokens=tokens, output_tokens=0, estimated=counted is None)

    def _body(self, request: ModelRequest) -> dict[str, Any]:
        target = self._target
        body = {
            "model": target.model,
            "messages": fit(request.messages, target),
            "tools": request.tools or None,
            "stream": True,
            "stream_options": {"include_usage": True},
            "temperature": target.temperature,
            "reasoning_effort": target.reasoning_effort,
            target.output_limit_field: target.output_tokens,
        }
        return {name: value for name, value in body.items() if value is not None}

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        key = self._target.api_key
        try:
            yield
        except (openai.APIConnectionError, httpx2.RequestError) as cause:
            raise failures.unreachable(cause.__cause__) from cause
        except openai.APIStatusError as cause:
            raise failures.refusal(
                cause.status_code, cause.body or cause.message, cause.response.headers, key
            ) from cause
        except openai.APIError as cause:
            raise failures.refusal(500, cause.body or cause.message, {}, key) from cause
        except TimeoutError as cause:
            raise failures.silent() from cause
        except (json.JSONDecodeError, UnicodeDecodeError, ValidationError) as cause:
            raise failures.garbled() from cause


class _Stream(openai.AsyncStream[_Item]):
    is_whole = False
    """Whether the endpoint marked the end. Some give no finish reason, and the SDK swallows their [DONE]."""

    async def chunks(self) -> AsyncIterator[Chunk]:
        """An endpoint that cannot stream answers with the whole completion."""
        if not self.response.headers.get("content-type", "").startswith("application/json"):
            async for chunk in self:
                yield Chunk.model_validate(chunk)
            return
        yield Chunk.model_validate(json.loads(await self.response.aread()))
        self.is_whole = True

    async def _iter_events(self) -> AsyncIterator[ServerSentEvent]:
        async for event in super()._iter_events():
            self.is_whole |= event.data.startswith("[DONE]")
            yield event


class _Embedding(BaseModel):
    index: int = 0
    embedding: list[FiniteFloat]


class _EmbeddingUsage(BaseModel):
    prompt_tokens: int | None = None


class _Embeddings(BaseModel):
    data: list[_Embedding]
    usage: _EmbeddingUsage | None = None
