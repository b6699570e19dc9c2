"""What goes when a person deletes a message or a conversation. A host only removes what this names."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from staffroom_shared.agent.timeline import title_of
from staffroom_shared.files.workspace import FileProblem, Workspace
from staffroom_shared.wire.transcript import EXPOSED, Body, Entry, ToolResult


@dataclass(frozen=True)
class Erasure:
    gone: Sequence[Entry]
    left: Sequence[Entry] = ()

    @classmethod
    def of_message(cls, run_id: UUID, entries: Sequence[Entry]) -> "Erasure":
        gone = list(_telling_of(run_id, entries))
        numbers = {entry.seq for entry in gone}
        return cls(gone, [entry for entry in entries if entry.seq not in numbers])

    @property
    def title(self) -> str:
        return next(filter(None, (title_of(entry.body) for entry in self.left if entry.body.kind == "said")), "")

    @property
    def run_ids(self) -> set[UUID]:
        """Not those that lose only a summary."""
        return {entry.run_id for entry in self.gone if entry.body.kind in ("said", "replied")}

    @property
    def approval_ids(self) -> list[UUID]:
        return [body.approval_id for body in self._steps() if body.kind == "asked"]

    @property
    def attachment_ids(self) -> list[UUID]:
        return [
            file.id
            for body in self._steps()
            if body.kind == "said" or body.kind == "result"
            for file in body.attachments
        ]

    @property
    def residue(self) -> ToolResult | None:
        """To append. Later replies may repeat outside content, so deleting it does not lift what it restricted."""
        fresh = (entry.seq for entry in self.left if entry.body.kind == "compacted" and entry.body.how == "afresh")
        since = max(fresh, default=0)
        steps = (_step(entry) for entry in self.gone if entry.seq > since)
        return EXPOSED if any(map(_is_outside, steps)) else None

    async def remove_traces(self, files: Workspace) -> list[str]:
        """Those that Staffroom itself left in the workspace, unless they have been edited. Gives the changed paths."""
        changed = []
        for body in self._steps():
            with suppress(FileProblem):
                if body.kind == "compacted":
                    changed += [path for path, text in body.noted.items() if await _strike(files, path, text)]
                elif body.kind == "aside" or body.kind == "result":
                    changed += [path for path, version in body.stored.items() if await _trash(files, path, version)]
        return changed

    def _steps(self) -> Iterator[Body]:
        return map(_step, self.gone)


def _step(entry: Entry) -> Body:
    return entry.body.step if entry.body.kind == "delegated" else entry.body


def _is_outside(step: Body) -> bool:
    return (step.kind == "result" and step.outside) or (step.kind == "said" and step.occasion.outside)


def _telling_of(run_id: UUID, entries: Sequence[Entry]) -> Iterator[Entry]:
    """Its own run, the rest of a run that it steered, and the summaries that may cover it."""
    earlier: set[UUID] = set()
    since: set[UUID] = set()
    tainted = {run_id}
    in_summaries = False
    for entry in entries:
        body = entry.body
        if body.kind == "said":
            (since if since or entry.run_id == run_id else earlier).add(entry.run_id)
            in_summaries |= entry.run_id == run_id
        elif body.kind == "replied" and entry.run_id in earlier and body.saw in since:
            tainted.add(entry.run_id)
        if body.kind == "compacted" and body.how == "afresh":
            in_summaries = in_summaries and entry.run_id == run_id
        elif (
            (entry.run_id in tainted and body.kind != "briefed")
            or (body.kind == "compacted" and in_summaries)
            or (body.kind == "aside" and body.about.startswith(f"attachment {run_id}"))
        ):
            yield entry


async def _trash(files: Workspace, path: str, version: str) -> bool:
    now = await files.stat(path)
    if now is None or now.version != version or now.shared:
        return False
    await files.trash(path)
    return True


async def _strike(files: Workspace, path: str, text: str) -> bool:
    lines = (await files.read(path))[0].splitlines(keepends=True)
    left = lines.copy()
    for noted in filter(None, map(bytes.strip, text.encode(errors="replace").splitlines())):
        if matches := [at for at, line in enumerate(left) if line.strip() == noted]:
            del left[matches[-1]]
    if left != lines:
        await files.write(path, b"".join(left))
    return left != lines
