"""Takes each open tool call through the gate to its result."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TypeVar
from uuid import UUID

from pydantic import BaseModel, ValidationError

from staffroom_shared.agent import gate
from staffroom_shared.agent.host import Host
from staffroom_shared.files.workspace import FileInfo, FileProblem
from staffroom_shared.tools.declare import Tool, ToolContext, ToolError
from staffroom_shared.wire.policy import Level, Risk
from staffroom_shared.wire.transcript import (
    Asked,
    Decided,
    Entry,
    Replied,
    ResultStatus,
    Started,
    ToolCall,
    ToolResult,
)

APPROVAL_LIFETIME = timedelta(days=7)

_UNKNOWN_OUTCOME = (
    "Interrupted: this call was started, but whether it took effect is unknown. Check before repeating it."
)
_CUT_OFF = "Nothing was run: your reply hit the output limit before this call was complete. Work in smaller parts."

_B = TypeVar("_B")


class _Refused(Exception):
    def __init__(self, text: str, level: Level) -> None:
        super().__init__(text)
        self.level = level


class Toolbox:
    def __init__(self, tools: Mapping[str, Tool]) -> None:
        self._tools = tools
        self.specs = [tool.spec for tool in tools.values()]

    async def settle(self, host: Host) -> bool:
        """Give each open call of this run a result, in order. False if one has to wait for a person."""
        replies = _of_run(host, Replied)
        if not replies:
            return True
        reply = replies[-1]
        finished = {result.call_id for result in _of_run(host, ToolResult)}
        started = {mark.call_id for mark in _of_run(host, Started)}
        for call in reply.calls:
            if call.id in finished:
                continue
            if call.id in started:
                await host.append(self._result(call, "interrupted", _UNKNOWN_OUTCOME))
            elif reply.cut_off and call is reply.calls[-1]:
                await host.append(self._result(call, "failed", _CUT_OFF))
            elif not await self._attempt(host, call):
                return False
        return True

    async def _attempt(self, host: Host, call: ToolCall) -> bool:
        try:
            tool, arguments = self._parse(call)
            async with host.workbench(writing=tool.risk is not Risk.READ) as files:
                ctx = ToolContext(files, _versions_seen(host.entries))
                level = await _Admission(host, call.id, tool, arguments, ctx).level()
                if level is None:
                    return False
                if tool.risk is not Risk.READ and not host.effects_commit_with_results:
                    await host.append(Started(call_id=call.id))
                text = await tool.run(ctx, **dict(arguments))
                await host.append(self._result(call, "done", text, level, ctx.seen))
        except (ToolError, FileProblem) as error:
            await host.append(self._result(call, "failed", str(error)))
        except _Refused as refusal:
            await host.append(self._result(call, "refused", str(refusal), refusal.level))
        return True

    def _parse(self, call: ToolCall) -> tuple[Tool, BaseModel]:
        tool = self._tools.get(call.name)
        if tool is None:
            raise ToolError(f"There is no such tool. You have: {', '.join(self._tools)}.")
        try:
            return tool, tool.arguments.model_validate_json(call.arguments)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, item['loc'])) or 'arguments'}: {item['msg']}" for item in error.errors())
            raise ToolError(f"Nothing was run. {'; '.join(problems)}") from error

    def _result(
        self,
        call: ToolCall,
        status: ResultStatus,
        text: str,
        level: Level | None = None,
        seen: dict[str, str] | None = None,
    ) -> ToolResult:
        return ToolResult(
            call_id=call.id,
            # The name goes to the audit log, which must not hold text that a model made up.
            tool=call.name if call.name in self._tools else "unknown",
            arguments_hash=hashlib.sha256(call.arguments.encode()).hexdigest(),
            status=status,
            text=text,
            level=level,
            seen=seen or {},
        )


@dataclass(frozen=True)
class _Admission:
    """One call at the gate."""

    host: Host
    call_id: UUID
    tool: Tool
    arguments: BaseModel
    ctx: ToolContext

    async def level(self) -> Level | None:
        """The level at which the call may run now, or None while it waits for a person."""
        paths = self.tool.paths(self.arguments)
        risks = gate.risks_of(self.tool.risk, paths)
        level = gate.level_for(await self.host.policy(), risks, guest=self.host.guest)
        if level is Level.NEVER:
            raise _Refused("The rules set for you forbid this action.", level)
        if self.tool.risk is not Risk.READ:
            for path in paths:
                self.ctx.files.check_writable(path)
        asked = next((asked for asked in _of_run(self.host, Asked) if asked.call_id == self.call_id), None)
        if asked is None and level is not Level.ASK:
            return level
        targets = [await self.ctx.files.stat(path) for path in paths]
        if asked is None:
            await self.host.append(await self._request(risks[-1], targets))
            return None
        return Level.ASK if self._is_approved(asked, targets) else None

    async def _request(self, risk: Risk, targets: list[FileInfo | None]) -> Asked:
        return Asked(
            call_id=self.call_id,
            tool=self.tool.name,
            risk=risk,
            summary=self.tool.summarise(self.arguments),
            arguments=self.arguments.model_dump(mode="json"),
            preview=await self._preview(),
            personal=risk is not Risk.INSTRUCT and not any(target and target.shared for target in targets),
            fingerprint=self._fingerprint(targets),
            expires_at=datetime.now(UTC) + APPROVAL_LIFETIME,
        )

    async def _preview(self) -> str:
        try:
            return await self.tool.preview(self.ctx, **dict(self.arguments)) if self.tool.preview else ""
        except (ToolError, FileProblem) as error:
            # Failing unasked would tell a guest whether a file exists, or holds some text.
            if self.host.guest:
                return str(error)
            raise

    def _is_approved(self, asked: Asked, targets: list[FileInfo | None]) -> bool:
        decision = next((d for d in _of_run(self.host, Decided) if d.approval_id == asked.approval_id), None)
        if decision is None:
            return False
        if decision.verdict == "denied":
            reason = f" Their reason: {decision.reason}" if decision.reason else ""
            raise _Refused(f"{decision.by} refused this action, so it was not done.{reason}", Level.ASK)
        if decision.verdict == "expired" or asked.expires_at < datetime.now(UTC):
            raise _Refused("The request for approval expired, so this was not done.", Level.ASK)
        if asked.fingerprint != self._fingerprint(targets):
            raise _Refused("The file changed after approval was asked, so this was not done.", Level.ASK)
        return True

    def _fingerprint(self, targets: list[FileInfo | None]) -> str:
        versions = [target and target.version for target in targets]
        facts = [str(self.host.run_id), self.tool.name, self.arguments.model_dump_json(), versions]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _of_run(host: Host, kind: type[_B]) -> list[_B]:
    return [entry.body for entry in host.entries if entry.run_id == host.run_id and isinstance(entry.body, kind)]


def _versions_seen(entries: Sequence[Entry]) -> dict[str, str]:
    results = (entry.body for entry in entries if isinstance(entry.body, ToolResult))
    return {path: version for result in results for path, version in result.seen.items()}
