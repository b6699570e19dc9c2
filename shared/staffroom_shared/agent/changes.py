"""Takes the changes that a slow tool wants through the gate, and makes those that pass."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from staffroom_shared.agent import gate
from staffroom_shared.agent.host import Bench
from staffroom_shared.files.paths import BadPath, clean_file_path
from staffroom_shared.files.workspace import FileProblem
from staffroom_shared.tools.context import ABSENT, Change
from staffroom_shared.tools.declare import Tool
from staffroom_shared.wire.policy import Level, Policy, Risk


@dataclass
class Changer:
    bench: Bench
    policy: Policy
    tool: Tool
    guest: bool
    approved: Collection[Risk]
    """The classes that a person agreed to for this call."""
    seen_before: Mapping[str, str]
    seen: dict[str, str] = field(default_factory=dict)

    async def apply(self, changes: Mapping[str, Change]) -> list[str]:
        """What to tell the model about those that were not made."""
        withheld = []
        for path, change in changes.items():
            try:
                await self._make(clean_file_path(path), change)
            except (FileProblem, BadPath) as problem:
                withheld.append(f"[{path} was not {'deleted' if change.data is None else 'saved'}. {problem}]")
        return withheld

    async def _make(self, path: str, change: Change) -> None:
        files = self.bench.files
        files.check_writable(path)
        self._check_allowed(gate.risks_of(Risk.DELETE if change.data is None else Risk.WRITE, [path]))
        current = await files.stat(path)
        version = current.version if current else ABSENT
        if change.based_on not in (None, version) or (
            change.based_on is None and current and self.seen_before.get(path, version) != version
        ):
            raise FileProblem("Someone else has changed it meanwhile. Read it again first.")
        if change.data is None:
            await files.trash(path)
        else:
            self.seen[path] = (await files.write(path, change.data)).version

    def _check_allowed(self, risks: list[Risk]) -> None:
        for risk in risks:
            # A level that is set for the tool says nothing of what it does beyond its own class.
            name = self.tool.name if risk is self.tool.risk else ""
            level = gate.decide(self.policy, gate.Situation([risk], name, self.tool.risk, self.guest)).level
            if level is Level.NEVER:
                raise FileProblem(gate.FORBIDDEN)
            if level is Level.ASK and risk not in self.approved:
                tool = "delete_file" if Risk.DELETE in risks else "write_file"
                raise FileProblem(f"That needs a person's approval, which {tool} asks for.")
