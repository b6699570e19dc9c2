"""A model behind an OpenAI-compatible endpoint. Importing this loads the `openai` SDK, which is slow."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any, TypeVar
from uuid import uuid4

import httpx2
import openai
from openai._streaming import ServerSentEvent
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from staffroom_shared.llm.model import ModelError, OnText, estimate_usage
from staffroom_shared.wire.model import ModelReply, ModelRequest, Usage
from staffroom_shared.wire.transcript import ToolCall

SILENCE_SECONDS = 300
"""How long a model may send nothing. Keep-alives do not count, and a local model can read a prompt for minutes."""

_Item = TypeVar("_Item")


class CompatibleModel:
    def __init__(self, *, model: str, base_url: str, api_key: str, http: httpx2.AsyncClient) -> None:
        self._model = model
        self._api_key = api_key
        # Without a key of its own the SDK would send this process's OPENAI_API_KEY to any endpoint.
        self._client = openai.AsyncOpenAI(
            base_url=base_url,
            api_key=api_key or "none",
            http_client=http,
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=10),
        )

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        try:
            return (await self._stream(request, on_text)).finish(request)
        except openai.APIError as cause:
            raise self._explain(cause) from cause
        except TimeoutError as cause:
            raise ModelError("model_silent", "The model stopped answering. Send your message again.") from cause
        except (json.JSONDecodeError, ValidationError) as cause:
            raise ModelError("model_garbled", "The model's address does not answer as an OpenAI API does.") from cause

    async def names(self) -> list[str]:
        """The models that this endpoint offers."""
        try:
            listing = await self._client.get("/models", cast_to=httpx2.Response, options={"timeout": 10})
            return sorted(model.id for model in _Listing.model_validate_json(listing.content).data or [])
        except openai.APIError as cause:
            raise self._explain(cause) from cause
        except ValidationError as cause:
            raise ModelError("model_garbled", "That address does not answer as an OpenAI API does.") from cause

    async def _stream(self, request: ModelRequest, on_text: OnText) -> "_Draft":
        body = {
            "model": self._model,
            "messages": request.messages,
            "stream": True,
            "stream_options": {"include_usage": True},
        } | ({"tools": request.tools} if request.tools else {})
        draft = _Draft()
        async with asyncio.timeout(SILENCE_SECONDS) as silence:
            # `chat.completions.create` would walk every message to check its type, on each call.
            stream = await self._client.post(
                "/chat/completions", body=body, cast_to=object, stream=True, stream_cls=_Stream[object]
            )
            async with stream:
                async for chunk in stream.chunks():
                    silence.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)
                    if text := draft.add(_Chunk.model_validate(chunk)):
                        on_text(_well_formed(text))
        draft.finish_reason = draft.finish_reason or ("stop" if stream.is_whole and draft.text else None)
        return draft

    def _explain(self, error: openai.APIError) -> ModelError:
        if isinstance(error, openai.APIConnectionError):
            why = f" ({error.__cause__})" if str(error.__cause__ or "") else ""
            text = f"The model could not be reached{why}. Check that it is running and that its address is right."
            return ModelError("model_unreachable", text, transient=True)
        status = error.status_code if isinstance(error, openai.APIStatusError) else 500
        said = str(error.body.get("message", error.body) if isinstance(error.body, dict) else error.message)
        said = _well_formed(said.replace(self._api_key, "…") if len(self._api_key) >= 8 else said)[:300]
        if status in (401, 403):
            return ModelError("model_key", "The model's provider refused the key. An admin can replace it in Models.")
        if status in (408, 429) or status >= 500:
            return ModelError("model_busy", f"The model's provider is busy or failing: {said}", transient=True)
        return ModelError("model_refused", f"The model's provider refused the request ({status}): {said}")


class _Stream(openai.AsyncStream[_Item]):
    is_whole = False
    """Whether the endpoint marked the end. Some give no finish reason, and the SDK swallows their [DONE]."""

    async def chunks(self) -> AsyncIterator[object]:
        """An endpoint that cannot stream answers with the whole completion."""
        if not self.response.headers.get("content-type", "").startswith("application/json"):
            async for chunk in self:
                yield chunk
            return
        try:
            yield json.loads(await self.response.aread())
        except httpx2.RequestError as cause:
            raise openai.APIConnectionError(request=self.response.request) from cause
        self.is_whole = True

    async def _iter_events(self) -> AsyncIterator[ServerSentEvent]:
        async for event in super()._iter_events():
            self.is_whole |= event.data.startswith("[DONE]")
            yield event


class _Listed(BaseModel):
    id: str


class _Listing(BaseModel):
    data: list[_Listed] | None


class _FunctionDelta(BaseModel):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None


class _CallDelta(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _FunctionDelta = _FunctionDelta()


class _Delta(BaseModel):
    content: str | None = None
    tool_calls: list[_CallDelta] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = Field(default=None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None


@dataclass
class _DraftCall:
    index: int | None
    id: str | None
    name: str = ""
    arguments: list[str] = field(default_factory=list)


@dataclass
class _Draft:
    """A reply as far as it has arrived."""

    text: list[str] = field(default_factory=list)
    calls: list[_DraftCall] = field(default_factory=list)
    finish_reason: str | None = None
    usage: Usage | None = None

    def add(self, chunk: _Chunk) -> str:
        if (usage := chunk.usage) and usage.prompt_tokens is not None:
            self.usage = Usage(input_tokens=usage.prompt_tokens, output_tokens=usage.completion_tokens or 0)
        if not chunk.choices:
            return ""
        self.finish_reason = chunk.choices[0].finish_reason or self.finish_reason
        delta = chunk.choices[0].delta or _Delta()
        for part in delta.tool_calls or ():
            self._add_to_call(part)
        self.text.append(delta.content or "")
        return self.text[-1]

    def _add_to_call(self, part: _CallDelta) -> None:
        call = next((call for call in reversed(self.calls) if call.index == part.index), None)
        # Some providers give every call the same index, and tell them apart by id alone.
        if call is None or (part.id and part.function.name and part.id != call.id):
            call = _DraftCall(part.index, part.id)
            self.calls.append(call)
        call.name = call.name or part.function.name or ""
        arguments = part.function.arguments
        call.arguments.append(json.dumps(arguments) if isinstance(arguments, dict) else arguments or "")

    def finish(self, request: ModelRequest) -> ModelReply:
        text = _well_formed("".join(self.text))
        if self.finish_reason is None:
            what = "broke off" if self.text else "was not a stream of chat completions"
            raise ModelError("model_broke_off", f"The model's answer {what}.", transient=bool(self.text))
        calls = tuple(
            ToolCall(
                provider_id=call.id or f"call_{uuid4().hex[:24]}",
                name=_well_formed(call.name),
                arguments=_well_formed("".join(call.arguments)) or "{}",
            )
            for call in self.calls
        )
        usage = self.usage or estimate_usage(request, text + "".join(call.arguments for call in calls))
        return ModelReply(text=text, calls=calls, cut_off=self.finish_reason == "length", usage=usage)


def _well_formed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no database or socket would take."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
