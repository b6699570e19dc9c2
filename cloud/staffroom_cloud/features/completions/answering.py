"""A run, told in the shape of OpenAI's chat completions."""

import json
import time
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from fastapi import Request

from staffroom_cloud.features.completions import threads
from staffroom_cloud.features.completions.errors import Unanswered, error_body, status_of
from staffroom_cloud.features.completions.following import Follower, Result
from staffroom_cloud.features.completions.schemas import CompletionRequest
from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Problem
from staffroom_shared.wire.transcript import Notice

_STATUSES = {RunStatus.OUT_OF_BUDGET: 429, RunStatus.STOPPED: 409, RunStatus.RUNNING: 503, RunStatus.FAILED: 502}


class _Written:
    """What a stream has sent. It cannot take anything back, so each new reply is a new paragraph."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._reply_start = 0
        self._reply_length = 0

    def add(self, offset: int, text: str) -> str:
        if offset == 0:
            gap = "\n\n" if self.pieces and text else ""
            self.pieces += [gap] if gap else []
            self._reply_start, self._reply_length = len(self.pieces), 0
        elif offset == self._reply_length:
            gap = ""
        else:
            return ""
        self.pieces.append(text)
        self._reply_length += len(text)
        return gap + text

    def complete(self, answer: str) -> str:
        """Whatever of the answer has not come as events."""
        so_far = "".join(self.pieces[self._reply_start :])
        return self.add(len(so_far), answer[len(so_far) :]) if answer.startswith(so_far) else self.add(0, answer)


@dataclass(frozen=True)
class Completion:
    kit: Kit
    follower: Follower
    body: CompletionRequest
    public_url: str
    created: int = field(default_factory=lambda: int(time.time()))

    async def whole(self, request: Request) -> dict[str, Any]:
        (result,) = [news async for news in self.follower.follow(request) if isinstance(news, Result)]
        text = self._answer(result)
        await self._remember(text)
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": _finish(result)}
        return self._head("chat.completion") | {"choices": [choice], "usage": _usage(result)} | self._facts(result)

    async def streamed(self, request: Request) -> AsyncIterator[str]:
        written = _Written()
        yield self._delta({"role": "assistant", "content": ""})
        try:
            async with aclosing(self.follower.follow(request)) as updates:
                async for news in updates:
                    if isinstance(news, Result):
                        yield await self._ending(news, written)
                    elif news and (text := written.add(news.offset, news.text)):
                        yield self._delta({"content": text})
                    else:
                        yield ": working\n\n"
        except Problem as problem:
            yield _event(error_body(status_of(problem), problem.code, str(problem)))

    async def _ending(self, result: Result, written: _Written) -> str:
        rest = written.complete(self._answer(result))
        await self._remember("".join(written.pieces))
        events = [self._delta({"content": rest})] if rest else []
        events.append(self._delta({}, _finish(result), **self._facts(result)))
        if self.body.stream_options and self.body.stream_options.include_usage:
            events.append(_event(self._head("chat.completion.chunk") | {"choices": [], "usage": _usage(result)}))
        return "".join(events) + "data: [DONE]\n\n"

    def _answer(self, result: Result) -> str:
        if result.status == RunStatus.WAITING:
            return f"[Waiting for approval: {result.text}. The work goes on at {self._link} once that is decided.]"
        if result.status not in _STATUSES:
            return result.text or (result.notice.text if result.notice and result.status == RunStatus.ANSWERED else "")
        notice = result.notice or Notice(code=result.status, text=f"No answer came here. See {self._link}")
        raise Unanswered(_STATUSES[result.status], notice.code, notice.text)

    async def _remember(self, answer: str) -> None:
        run = self.follower.run
        async with self.kit.begin(self.follower.tenant_id) as db:
            await threads.remember(db, run, self.body.messages, answer)

    @property
    def _link(self) -> str:
        return f"{self.public_url}/chat/{self.follower.run.conversation_id}"

    def _facts(self, result: Result) -> dict[str, Any]:
        run = self.follower.run
        return {
            "staffroom": {"status": result.status, "run_id": str(run.id), "conversation_id": str(run.conversation_id)}
        }

    def _head(self, kind: str) -> dict[str, Any]:
        run = self.follower.run
        return {"id": f"chatcmpl-{run.id.hex}", "object": kind, "created": self.created, "model": self.body.model}

    def _delta(self, delta: dict[str, str], finish_reason: str | None = None, **more: object) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return _event(self._head("chat.completion.chunk") | {"choices": [choice]} | more)


def _finish(result: Result) -> str:
    return "length" if result.notice and result.notice.code == "cut_off" else "stop"


def _usage(result: Result) -> dict[str, Any]:
    prompt, cached, output = result.tokens
    totals = {"prompt_tokens": prompt, "completion_tokens": output, "total_tokens": prompt + output}
    return totals | {"prompt_tokens_details": {"cached_tokens": cached}}


def _event(value: dict[str, Any]) -> str:
    return f"data: {json.dumps(value)}\n\n"
