"""One request's view of the run that it started."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from fastapi import Request
from pydantic import TypeAdapter
from sqlalchemy import func, select

from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, EntryRow, Run, RunStatus
from staffroom_cloud.features.identity.access import SignIn
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Unauthorized
from staffroom_cloud.kit.http import hang_up
from staffroom_shared.wire.events import Event, ListChanged, RunEnded, TextStreamed
from staffroom_shared.wire.transcript import Notice, Replied

LOOK_EVERY_SECONDS = 15

_EVENT: TypeAdapter[Event] = TypeAdapter(Event)
_TOKENS = select(
    *(
        func.coalesce(func.sum(column), 0)
        for column in (ModelCall.input_tokens, ModelCall.cached_tokens, ModelCall.output_tokens)
    )
)

_Signal = Literal["look", "hung_up", "revoked", "closing"]


@dataclass(frozen=True)
class Result:
    status: RunStatus
    text: str = ""
    """The answer, or what waits for approval."""
    notice: Notice | None = None
    tokens: tuple[int, ...] = (0, 0, 0)
    """Input, the cached part of it, and output."""


class Follower:
    run: Run

    def __init__(self, kit: Kit, caller: SignIn) -> None:
        self._kit = kit
        self._caller = caller
        self.tenant_id = caller.person.tenant_id
        self._news: asyncio.Queue[Event | _Signal] = asyncio.Queue()
        self._awaited = False

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """From before the message is posted, so that no word is missed. Work that nobody awaits any more is stopped."""
        events, person = self._kit.events, self._caller.person
        async with AsyncExitStack() as stack:
            stack.push_async_callback(lambda: asyncio.shield(self._stop()))
            for topic in (person.id, person.tenant_id):
                stack.enter_context(events.listen(topic, self._hear))
            stack.enter_context(events.listen(self._caller.credential_id, lambda _: self._news.put_nowait("revoked")))
            stack.enter_context(events.until_closing(lambda _: self._news.put_nowait("closing")))
            yield

    def begin(self, run: Run, *, behind_another: bool) -> None:
        self.run, self._awaited = run, True
        if behind_another:
            self._news.put_nowait("look")

    async def follow(self, request: Request) -> AsyncGenerator[TextStreamed | Result | None, None]:
        """Ends with the result. None says only that the run goes on."""
        hanging_up = asyncio.create_task(self._await_hang_up(request))
        try:
            while self._awaited:
                match await self._next():
                    case TextStreamed() as piece:
                        yield piece
                    case "revoked":
                        raise Unauthorized("signed_out", "This token was revoked.")
                    case "hung_up":
                        await self._stop()
                        yield Result(RunStatus.STOPPED)
                    case "closing":
                        self._awaited = False
                        yield Result(RunStatus.RUNNING)
                    case _:
                        yield await self._look()
        finally:
            hanging_up.cancel()

    def _hear(self, message: str) -> None:
        event = _EVENT.validate_json(message)
        if isinstance(event, TextStreamed | RunEnded | ListChanged):
            self._news.put_nowait(event)

    async def _next(self) -> Event | _Signal:
        """Events are hints, so a silence is a reason to look too."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_EVERY_SECONDS):
                while not self._matters(news := await self._news.get()):
                    pass
                return news
        return "look"

    def _matters(self, news: Event | _Signal) -> bool:
        if isinstance(news, TextStreamed | RunEnded):
            return news.run_id == self.run.id
        return isinstance(news, str) or news.type == "approvals.changed"

    async def _await_hang_up(self, request: Request) -> None:
        await hang_up(request)
        self._news.put_nowait("hung_up")

    async def _look(self) -> Result | None:
        async with self._kit.begin(self.tenant_id) as db:
            result = await _result_of(db, self.run)
        self._awaited = result is None
        return result

    async def _stop(self) -> None:
        if self._awaited:
            self._awaited = False
            async with self._kit.begin(self.tenant_id) as db:
                unfinished = select(Conversation).join(Run, Run.conversation_id == Conversation.id).where(UNFINISHED)
                if conversation := await db.scalar(unfinished.where(Run.id == self.run.id)):
                    await runs.stop(db, conversation, self._caller.person.id)


async def _result_of(db: Db, run: Run) -> Result | None:
    status = RunStatus((await db.scalars(select(Run.status).where(Run.id == run.id))).one())
    text, notice = "", None
    if status in (RunStatus.QUEUED, RunStatus.RUNNING, RunStatus.WAITING):
        asked = (
            select(Approval.summary)
            .join(Run, Run.id == Approval.run_id)
            .where(Run.conversation_id == run.conversation_id)
        )
        status, text = (
            RunStatus.WAITING,
            "; ".join(await db.scalars(asked.where(Approval.status == ApprovalStatus.PENDING))),
        )
        if not text:
            return None
    else:
        text, notice = await _last_words(db, run)
    tokens = (await db.execute(_TOKENS.where(ModelCall.run_id == run.id))).one()
    return Result(status, text, notice, tuple(map(int, tokens)))


async def _last_words(db: Db, run: Run) -> tuple[str, Notice | None]:
    """If the message steered a run that was still at work, the answer is among that run's entries."""
    here = EntryRow.conversation_id == run.conversation_id
    own_start = select(func.min(EntryRow.seq)).where(here, EntryRow.run_id == run.id).correlate(None).scalar_subquery()
    entries = await transcript.where(
        db, here, EntryRow.seq > own_start, EntryRow.kind.in_(("replied", "notice")), last=5
    )
    entries.sort(key=lambda entry: entry.run_id == run.id)
    replies = [entry.body.text for entry in entries if isinstance(entry.body, Replied)]
    notices = [entry.body for entry in entries if isinstance(entry.body, Notice) and entry.run_id == run.id]
    return replies[-1] if replies else "", notices[-1] if notices else None
