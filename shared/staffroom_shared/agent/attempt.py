"""Takes one tool call through the gate to its result."""

import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from staffroom_shared.agent.admission import CHANGED_SINCE_ASKING, Admission, Refused, Standing
from staffroom_shared.agent.changes import Changer
from staffroom_shared.agent.host import Host, today_of, window_of
from staffroom_shared.files.workspace import FileInfo, FileProblem, Workspace
from staffroom_shared.tools.context import Change, SlowContext, ToolContext, ToolError
from staffroom_shared.tools.declare import Tool
from staffroom_shared.wire.policy import Rule
from staffroom_shared.wire.transcript import ResultStatus, Started, ToolCall, ToolResult

MAX_RESULT_CHARS = 24_000
PREVIEW_CHARS = 3_000


def result_of(
    call: ToolCall, tool: Tool | None, status: ResultStatus, text: str, rule: Rule | None = None
) -> ToolResult:
    return ToolResult(
        call_id=call.id,
        # The name goes to the audit log, which must not hold text that a model made up.
        tool=tool.name if tool else "unknown",
        arguments_hash=hashlib.sha256(call.arguments.encode(errors="replace")).hexdigest(),
        status=status,
        text=_ends_of(text, MAX_RESULT_CHARS).encode(errors="replace").decode(),
        level=rule.level if rule else None,
        rule=rule,
        outside=bool(tool and tool.outside and status in ("done", "failed")),
    )


@dataclass(frozen=True)
class Attempt:
    host: Host
    call: ToolCall
    admission: Admission
    delegate: Callable[[str], Awaitable[str]]
    _approved: dict[str, FileInfo | None] = field(default_factory=dict)
    """A slow tool holds no lock, so what it reads is checked against what was approved."""
    _passed: list[Rule] = field(default_factory=list)
    """The rule that let the call through, for its result if it then fails."""

    async def make(self, *, may_ask: bool) -> bool:
        """Whether the call has its result. If not, it needs a person, who has been asked if `may_ask`."""
        tool = self.admission.tool
        try:
            held = await self._try(may_ask=False)
            if held:
                # Between the two tries, since looking for a permission must not hold the bench.
                admission = await self.admission.permitted(held)
                if may_ask or admission.permission_id:
                    held = await replace(self, admission=admission)._try(may_ask=may_ask)
            return held is None
        except (ToolError, FileProblem) as error:
            await self.host.append(result_of(self.call, tool, "failed", str(error), next(reversed(self._passed), None)))
        except Refused as refusal:
            await self.host.append(result_of(self.call, tool, "refused", str(refusal), refusal.rule))
        return True

    async def _try(self, *, may_ask: bool) -> Standing | None:
        """How the call stands, if it needs a person."""
        return await (self._slowly(may_ask) if self.admission.tool.slow else self._quickly(may_ask))

    async def _quickly(self, may_ask: bool) -> Standing | None:
        admission = self.admission
        async with self.host.bench(writing=admission.has_effects) as bench:
            ctx = ToolContext(bench.files, window_of(self.host).versions_seen, today_of(self.host))
            standing = await admission.standing(bench)
            if (standing.asks and not may_ask) or not await admission.passes(standing, ctx, bench):
                return standing
            self._passed.append(standing.rule)
            if admission.has_effects and not self.host.effects_commit_with_results:
                await bench.append(Started(call_id=self.call.id))
            text = await admission.tool.run(ctx, **dict(admission.arguments))
            if len(text) <= MAX_RESULT_CHARS:
                await bench.append(self._done(text, standing).model_copy(update={"seen": ctx.seen}))
                return None
        await self._finish(text, standing, self._slow_context())
        return None

    async def _slowly(self, may_ask: bool) -> Standing | None:
        admission, ctx = self.admission, self._slow_context()
        async with self.host.bench(writing=False) as bench:
            standing = await admission.standing(bench)
        if admission.tool.consent and await admission.tool.consent(ctx, **dict(admission.arguments)):
            admission = replace(admission, needs_consent=True)
            async with self.host.bench(writing=False) as bench:
                standing = await admission.standing(bench)
        if (standing.asks and not may_ask) or not await admission.passes(standing, ctx, self.host):
            return standing
        self._passed.append(standing.rule)
        self._approved.update(zip(admission.tool.paths(admission.arguments), standing.targets, strict=False))
        self._approved.update(standing.sources)
        if admission.has_effects:
            await self.host.append(Started(call_id=self.call.id))
        async with self.host.interruptible():
            text = await admission.tool.run(ctx, **dict(admission.arguments))
        await self._finish(text, standing, ctx)
        return None

    async def _finish(self, text: str, standing: Standing, ctx: SlowContext) -> None:
        too_long = len(text) > MAX_RESULT_CHARS - PREVIEW_CHARS
        remarks: list[str] = []
        seen = dict(ctx.seen)
        async with self.host.bench(writing=bool(ctx.changes) or too_long) as bench:
            if ctx.changes or too_long:
                approved = standing.risks if standing.asks or standing.rule.source == "permission" else []
                before = window_of(self.host).versions_seen
                changer = Changer(
                    bench, await bench.policy(), self.admission.tool, self.host.guest, approved, before, seen
                )
                remarks = await changer.apply(ctx.changes)
                text = await self._put_aside(text, changer) if too_long else text
            result = self._done("\n".join([text, *remarks]), standing)
            more = {
                "seen": seen,
                "stored": {path: version for path, version in seen.items() if path == self._overflow_path},
                "images": tuple(ctx.images),
                "attachments": tuple(ctx.sent),
                "outside": result.outside or bool(ctx.outside),
            }
            await bench.append(result.model_copy(update=more))

    @property
    def _overflow_path(self) -> str:
        return f"outputs/{self.admission.tool.name}-{self.call.id.hex[:8]}.txt"

    async def _put_aside(self, text: str, changer: Changer) -> str:
        if await changer.apply({self._overflow_path: Change(text.encode(errors="replace"))}):
            return _ends_of(text, PREVIEW_CHARS * 5)
        return f"[{len(text)} characters, kept in {self._overflow_path}. A preview:]\n{_ends_of(text, PREVIEW_CHARS)}"

    def _done(self, text: str, standing: Standing) -> ToolResult:
        return result_of(self.call, self.admission.tool, "done", text or "Done.", standing.rule)

    def _slow_context(self) -> SlowContext:
        host = self.host
        return SlowContext(
            self._reading,
            host.company,
            host.memory,
            host.conversation_id,
            self.call.id,
            today_of(host),
            host.attachments,
            self.delegate,
            self.admission.is_exposed,
        )

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[Workspace]:
        async with self.host.bench(writing=False) as bench:
            yield bench.files
            for path, approved in self._approved.items():
                if await bench.files.stat(path) != approved:
                    raise Refused(CHANGED_SINCE_ASKING, self._passed[-1])


def _ends_of(text: str, limit: int) -> str:
    """An error, or what to do next, is usually at the end."""
    cut = len(text) - limit
    return f"{text[: limit - limit // 2]}\n[{cut} characters left out]\n{text[-(limit // 2) :]}" if cut > 0 else text
