"""One call at the gate: its level, its request for approval, and whether the answer still covers it."""

import hashlib
import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from uuid import UUID

from pydantic import BaseModel

from staffroom_shared.agent import exposure, gate
from staffroom_shared.agent.host import Bench, Host, occasion_of, of_run
from staffroom_shared.agent.window import Window
from staffroom_shared.files.workspace import FileInfo, FileProblem
from staffroom_shared.tools.context import SlowContext, ToolContext, ToolError
from staffroom_shared.tools.declare import Tool
from staffroom_shared.wire.policy import Level, Policy, Risk
from staffroom_shared.wire.transcript import Asked, Decided

APPROVAL_LIFETIME = timedelta(days=7)
CHANGED_SINCE_ASKING = "What it acts on changed after approval was asked, so this was not done."

_HARMLESS_TO_REPEAT = {Risk.READ, Risk.WEB, Risk.DELEGATE}
_FOR_MANAGERS = {Risk.INSTRUCT, Risk.CONNECT, Risk.UNCLASSED}


class Refused(Exception):
    def __init__(self, text: str, level: Level) -> None:
        super().__init__(text)
        self.level = level


@dataclass(frozen=True)
class Standing:
    level: Level
    risks: list[Risk]
    targets: list[FileInfo | None]
    """The files that an approval is tied to."""


@dataclass(frozen=True)
class Admission:
    host: Host
    call_id: UUID
    tool: Tool
    arguments: BaseModel

    @property
    def risks(self) -> list[Risk]:
        risks = gate.risks_of(self.tool.risk, self.tool.paths(self.arguments))
        risks += self.tool.more_risks(self.arguments) if self.tool.more_risks else []
        window = self._conversation
        composed = (not exposure.was_given(address, window.entries) for address in self.tool.addresses(self.arguments))
        if any(composed) and window.is_exposed:
            risks.append(Risk.OUTWARD)
        return risks

    @property
    def has_effects(self) -> bool:
        return self.tool.alone or not _HARMLESS_TO_REPEAT.issuperset(self.risks)

    async def standing(self, bench: Bench) -> Standing:
        policy, risks = await bench.policy(), self.risks
        if policy.paused:
            raise Refused("You are paused, so this was not done.", Level.NEVER)
        if self.tool.writes and self.level_for(policy, [Risk.WRITE]) is Level.ASK:
            risks = [Risk.WRITE, *risks]
        level = self.level_for(policy, risks)
        if level is Level.NEVER:
            raise Refused(gate.FORBIDDEN, level)
        paths = self.tool.paths(self.arguments)
        if self.tool.risk in (Risk.WRITE, Risk.DELETE):
            for path in paths:
                bench.files.check_writable(path)
        if level is not Level.ASK and self._asked is None:
            return Standing(level, risks, [])
        return Standing(Level.ASK, risks, [await bench.files.stat(path) for path in paths])

    def level_for(self, policy: Policy, risks: list[Risk]) -> Level:
        private = not occasion_of(self.host).public
        return gate.level_for(policy, risks, guest=self.host.guest, exposed=self.is_exposed, private=private)

    @property
    def is_exposed(self) -> bool:
        return self._conversation.is_exposed

    async def passes(self, standing: Standing, ctx: ToolContext | SlowContext, log: Host | Bench) -> bool:
        """False while it waits for a person."""
        if standing.level is not Level.ASK:
            return True
        if self.host.parent:
            raise Refused(
                "This needs a person's approval, which a worker cannot ask for. Say so in your report.", Level.ASK
            )
        asked = self._asked
        if asked is None:
            await log.append(self._request(standing, await self._preview(ctx)))
            return False
        decision = next((d for d in of_run(self.host, Decided) if d.approval_id == asked.approval_id), None)
        if decision is None:
            return False
        if decision.verdict == "denied":
            reason = f" Their reason: {decision.reason}" if decision.reason else ""
            raise Refused(f"{decision.by} refused this action, so it was not done.{reason}", Level.ASK)
        if decision.verdict == "expired" or asked.expires_at < datetime.now(UTC):
            raise Refused("The request for approval expired, so this was not done.", Level.ASK)
        # What a slow tool works from need not be a file, so it must look as it did.
        looks_the_same = not self.tool.slow or await self._preview(ctx) == asked.preview
        if asked.fingerprint != self._fingerprint(standing) or not looks_the_same:
            raise Refused(CHANGED_SINCE_ASKING, Level.ASK)
        return True

    @cached_property
    def _conversation(self) -> Window:
        return exposure.behind(self.host, self.call_id)

    @property
    def _asked(self) -> Asked | None:
        return next((asked for asked in of_run(self.host, Asked) if asked.call_id == self.call_id), None)

    def _request(self, standing: Standing, preview: str) -> Asked:
        shared = self.tool.shared or any(target and target.shared for target in standing.targets)
        return Asked(
            call_id=self.call_id,
            tool=self.tool.name,
            risk=standing.risks[-1],
            summary=self.tool.summarise(self.arguments),
            arguments=self.arguments.model_dump(mode="json"),
            preview=preview,
            personal=_FOR_MANAGERS.isdisjoint(standing.risks) and not shared,
            fingerprint=self._fingerprint(standing),
            expires_at=datetime.now(UTC) + APPROVAL_LIFETIME,
        )

    async def _preview(self, ctx: ToolContext | SlowContext) -> str:
        try:
            return await self.tool.preview(ctx, **dict(self.arguments)) if self.tool.preview else ""
        except (ToolError, FileProblem) as error:
            # Failing unasked would tell a guest whether a file exists, or holds some text.
            if self.host.guest:
                return str(error)
            raise

    def _fingerprint(self, standing: Standing) -> str:
        versions = [target and target.version for target in standing.targets]
        facts = [str(self.host.run_id), self.tool.name, self.arguments.model_dump_json(), versions]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()
