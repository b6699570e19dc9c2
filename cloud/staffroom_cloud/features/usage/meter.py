"""The model as a run has it: chosen for each request, paid for, and replaced by the fallback when it fails."""

import logging
import re
from functools import partial
from uuid import UUID

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.models import clients
from staffroom_cloud.features.models.service import CHAT_MODELS
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.usage import retries
from staffroom_cloud.features.usage.ledger import COMPACTION, Account
from staffroom_shared.llm.fitting import without_images, without_reasoning
from staffroom_shared.llm.model import SHRINK, ContextFull, ModelError, OnText, estimate_tokens, size_of
from staffroom_shared.wire.model import ModelReply, ModelRequest
from staffroom_shared.wire.transcript import Outcome

log = logging.getLogger(__name__)

_ABOUT_REASONING = re.compile("reasoning|signature|thinking|encrypted", re.IGNORECASE)


def primary_of(agent: Agent, endpoints: list[Endpoint]) -> Endpoint | None:
    own = (endpoint for endpoint in endpoints if endpoint.id == agent.model_id)
    return next(own, None) or next((endpoint for endpoint in endpoints if endpoint.is_default), None)


class MeteredModel:
    def __init__(self, account: Account, agent: Agent, endpoints: list[Endpoint], *, paused: bool) -> None:
        self._account = account
        self._paused = paused
        self._known: dict[UUID | None, Endpoint | None] = {None: None} | {each.id: each for each in endpoints}
        self._primary = primary_of(agent, endpoints)
        self._fallback = self._known.get(agent.fallback_model_id)
        self._background = self._known.get(agent.background_model_id)

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        if self._paused:
            raise ModelError("paused", "This employee is paused, so it did nothing.", outcome=Outcome.STOPPED)
        size = size_of(request)
        *preferred, last = await self._candidates(request, size)
        call = _Call(self._account, request, size, on_text)
        for endpoint in preferred:
            try:
                return await call.to(endpoint, retries.HURRIED)
            except ModelError as error:
                if isinstance(error, ContextFull) or error.outcome != Outcome.FAILED:
                    raise
                log.warning("The model %s failed (%s), so the next one is asked.", endpoint.name, error.code)
        return await call.to(last, retries.LAST_RESORT)

    async def _candidates(self, request: ModelRequest, size: int) -> list[Endpoint]:
        """Best first, but a model that failed a moment ago goes to the back."""
        first = await self._chosen(request.model_id) or self._primary
        if first is None:
            raise ModelError("no_model", "This company has no model yet. An admin can add one in Models.")
        cheaper = (
            self._background if request.background and self._background and size <= self._background.room else None
        )
        candidates = list({each.id: each for each in (cheaper, first, self._fallback) if each}.values())
        if len(candidates) > 1:
            candidates.sort(key=partial(retries.is_resting, self._account.kit))
        return candidates

    async def _chosen(self, model_id: UUID | None) -> Endpoint | None:
        if model_id not in self._known:
            async with self._account.kit.begin(self._account.tenant_id) as db:
                self._known[model_id] = await db.scalar(CHAT_MODELS.where(Endpoint.id == model_id))
        return self._known[model_id]


class _Call:
    """One request, over however many attempts."""

    def __init__(self, account: Account, request: ModelRequest, size: int, on_text: OnText) -> None:
        self._account = account
        self._request = request
        self._size = size
        self._on_text = on_text
        self._heard: list[str] = []

    async def to(self, endpoint: Endpoint, patience: retries.Patience) -> ModelReply:
        if self._size > endpoint.room:
            raise ContextFull(endpoint.room)
        request = self._request
        while True:
            attempt = partial(self._attempt, endpoint, request)
            try:
                return await retries.persist(self._account.kit, endpoint, patience, attempt)
            except ModelError as error:
                if error.code == "context_full":
                    raise ContextFull(int(self._size * SHRINK)) from error
                if error.code != "model_refused" or (plainer := _plainer(request, str(error))) == request:
                    raise
                request = plainer

    async def _attempt(self, endpoint: Endpoint, request: ModelRequest, key: str) -> ModelReply:
        if self._heard:
            self._on_text("")
        cause = COMPACTION if request.background else None
        async with self._account.attempt(endpoint, size_of(request, estimate_tokens), cause) as attempt:
            self._heard = attempt.heard
            reply = await clients.connect(self._account.kit, endpoint, key).reply(request, self._pass_on)
            attempt.usage = reply.usage
        return reply

    def _pass_on(self, text: str) -> None:
        self._heard.append(text)
        self._on_text(text)


def _plainer(request: ModelRequest, objection: str) -> ModelRequest:
    """An image or a stale signature that the provider refuses would otherwise be in every later request too."""
    strip = without_reasoning if _ABOUT_REASONING.search(objection) else without_images
    return request.model_copy(update={"messages": [strip(message) for message in request.messages]})
