"""One call at the gate: its level, its request for approval, and whether the answer still covers it."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from uuid import UUID

from pydantic import BaseModel

from staffroom_shared.agent import exposure, gate
from staffroom_shared.agent.host import Bench, Host, employee_of, of_run
from staffroom_shared.agent.reach import reach_of, sources_of
from staffroom_shared.agent.window import Window
from staffroom_shared.files.workspace import FileInfo, FileProblem
from staffroom_shared.tools.context import SlowContext, ToolContext, ToolError
from staffroom_shared.tools.declare import Tool
from staffroom_shared.wire.access import FindPermission
from staffroom_shared.wire.policy import Level, Risk, Rule
from staffroom_shared.wire.transcript import Asked, Decided

APPROVAL_LIFETIME = timedelta(days=7)
CHANGED_SINCE_ASKING = "What it acts on changed after approval was asked, so this was not done."

_HARMLESS_TO_REPEAT = {Risk.READ, Risk.WEB, Risk.DELEGATE}
_PAUSED = "You are paused, so this was not done."


class Refused(Exception):
    def __init__(self, text: str, rule: Rule | None) -> None:
        super().__init__(text)
        self.rule = rule


@dataclass(frozen=True)
class Standing:
    rule: Rule
    risks: list[Risk]
    targets: list[FileInfo | None]
    """The files that an approval is tied to."""
    sources: dict[str, FileInfo | None] = field(default_factory=dict)
    """Those that it is also tied to, although the call does not act on them."""

    @property
    def asks(self) -> bool:
        return self.rule.level is Level.ASK


@dataclass(frozen=True)
class Admission:
    host: Host
    call_id: UUID
    tool: Tool
    arguments: BaseModel
    permission_id: UUID | None = None
    needs_consent: bool = False
    """Whether the tool has found that this call passes the requester's private material on."""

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
        if self.tool.writes and gate.level_for(policy, [Risk.WRITE], guest=self.host.guest) is Level.ASK:
            risks = [Risk.WRITE, *risks]
        rule = gate.decide(policy, self._situation(risks))
        if rule.level is Level.NEVER:
            raise Refused(_PAUSED if rule.source == "paused" else gate.FORBIDDEN, rule)
        paths = self.tool.paths(self.arguments)
        if self.tool.risk in (Risk.WRITE, Risk.DELETE):
            for path in paths:
                bench.files.check_writable(path)
        if rule.level is not Level.ASK and self._asked is None:
            return Standing(rule, risks, [])
        rule = (self._asked and self._asked.rule) or rule
        targets = [await bench.files.stat(path) for path in paths]
        return Standing(rule, risks, targets, await sources_of(self.tool, self.arguments, bench.files))

    async def permitted(self, standing: Standing) -> "Admission":
        """With the standing permission that covers the call, if there is one."""
        if self._asked or not standing.rule.can_be_waived:
            return self
        reach, personal = reach_of(self.tool, self.arguments), self._is_personal(standing)
        errand = FindPermission(tool=self.tool.name, risks=standing.risks, reach=reach, personal=personal)
        try:
            return replace(self, permission_id=(await self.host.company.ask(errand)).permission_id)
        except ToolError:
            # A laptop that is offline asks, and its request waits for the connection.
            return self

    @property
    def _discloses(self) -> bool:
        if self.tool.risk is not Risk.PLAZA:
            return self.needs_consent
        return any(
            not entry.body.occasion.public for entry in employee_of(self.host).entries if entry.body.kind == "said"
        )

    def _situation(self, risks: list[Risk]) -> gate.Situation:
        return gate.Situation(
            risks, self.tool.name, self.tool.risk, self.host.guest, self.is_exposed, self._discloses, self.permission_id
        )

    @property
    def is_exposed(self) -> bool:
        return self._conversation.is_exposed

    async def passes(self, standing: Standing, ctx: ToolContext | SlowContext, log: Host | Bench) -> bool:
        """False while it waits for a person."""
        if not standing.asks:
            return True
        if self.host.parent:
            raise Refused(
                "This needs a person's approval, which a worker cannot ask for. Say so in your report.", standing.rule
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
            raise Refused(f"{decision.by} refused this action, so it was not done.{reason}", standing.rule)
        if decision.verdict == "expired" or asked.expires_at < datetime.now(UTC):
            raise Refused("The request for approval expired, so this was not done.", standing.rule)
        # What a slow tool works from need not be a file, so it must look as it did.
        looks_the_same = not self.tool.slow or await self._preview(ctx) == asked.preview
        if asked.fingerprint != self._fingerprint(standing) or not looks_the_same:
            raise Refused(CHANGED_SINCE_ASKING, standing.rule)
        return True

    @cached_property
    def _conversation(self) -> Window:
        return exposure.behind(self.host, self.call_id)

    @property
    def _asked(self) -> Asked | None:
        return next((asked for asked in of_run(self.host, Asked) if asked.call_id == self.call_id), None)

    def _is_personal(self, standing: Standing) -> bool:
        shared = self.tool.shared or any(target and target.shared for target in standing.targets)
        return gate.FOR_OWNERS.isdisjoint(standing.risks) and not shared

    def _request(self, standing: Standing, preview: str) -> Asked:
        return Asked(
            call_id=self.call_id,
            tool=self.tool.name,
            risk=standing.risks[-1],
            risks=tuple(standing.risks),
            rule=standing.rule,
            reach=reach_of(self.tool, self.arguments),
            summary=self.tool.summarise(self.arguments),
            arguments=self.arguments.model_dump(mode="json"),
            preview=preview,
            personal=self._is_personal(standing),
            discloses=self._discloses,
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
        sources = {path: source and source.version for path, source in standing.sources.items()}
        facts = [str(self.host.run_id), self.tool.name, self.arguments.model_dump_json(), versions, sources]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()
