"""What each command does. It runs inside the app if that is running, and else in the command's own process."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID, uuid4

from staffroom_desktop.control import wording
from staffroom_desktop.control.client import Print
from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.mirror.folders import preview
from staffroom_desktop.engine.mirror.status import FolderStatus
from staffroom_shared.wire.access import Scope
from staffroom_shared.wire.sync import AgentRef
from staffroom_shared.wire.timeline import Line


@dataclass(frozen=True)
class Session:
    engine: Engine
    show: Print
    running: bool


async def status(session: Session, *, as_json: bool) -> None:
    now = await session.engine.status()
    session.show(now.model_dump_json(indent=2) if as_json else wording.status(now), False)


async def ask(session: Session, *, text: str, new: bool, files: Sequence[str] = ()) -> None:
    engine = session.engine
    chat = (None if new else await _latest_chat(engine)) or uuid4()
    run_id = await engine.say(chat, text, list(map(Path, files)))
    shown: set[str] = set()

    def once(key: object, words: str, *, aside: bool = True) -> None:
        if str(key) not in shown:
            shown.add(str(key))
            session.show(words, aside)

    async for _ in engine.changes:
        now, transcript = await engine.status(), await engine.transcript(chat)
        lines = _since(transcript.lines, run_id)
        for line in lines:
            if line.routine:
                once(line.id, line.text, aside=not text.lstrip().startswith("/"))
            if line.role == "assistant" or (line.step and line.step.status not in ("running", "waiting")):
                once(line.id, wording.line(line), aside=line.role != "assistant")
        for approval in now.approvals:
            if approval.conversation_id == chat:
                once(approval.asked.approval_id, wording.approval(approval))
        if run_id not in transcript.unfinished:
            if lines and lines[-1].role == "notice" and not lines[-1].routine:
                raise Trouble(lines[-1].code or "failed", lines[-1].text)
            return
        if now.problem:
            words = f"{now.problem.text} The message is kept, and is answered once that is mended."
            if now.connection == "refused":
                raise Trouble(now.problem.code, words)
            once(now.problem.code, words)


async def stop(session: Session) -> None:
    if chat := await _latest_chat(session.engine):
        await session.engine.stop(chat)


async def decide(session: Session, *, short_id: str, approve: bool, reason: str, always: Scope | None = None) -> None:
    for approval in (await session.engine.status()).approvals:
        if wording.short_id(approval) == short_id.lower():
            last = await session.engine.decide(
                approval.asked.approval_id, approve=approve, reason=reason, always=always
            )
            session.show(f"{'Approved' if approve else 'Denied'}: {approval.asked.summary}", False)
            if not last:
                session.show("A manager must agree too, and has been asked.", False)
            return
    raise Trouble("no_such_approval", "No approval with that id is waiting. See: staffroom-desktop status")


async def watch(session: Session, *, path: str, share_with: list[str]) -> None:
    folders = session.engine.folders
    readers = await folders.readers()
    chosen = [_reader(readers, name) for name in share_with]
    session.show(wording.preview(await preview(session.engine.home, Path(path))), False)
    await _settle(session, await folders.add(Path(path), chosen))


async def unwatch(session: Session, *, path: str) -> None:
    folder = await _folder(session.engine, path)
    await session.engine.folders.remove(folder.id)
    session.show(f"{folder.name} is no longer mirrored, and its copy in the cloud is gone.", False)


async def confirm_deletions(session: Session, *, path: str) -> None:
    folder = await _folder(session.engine, path)
    await session.engine.folders.confirm_deletions(folder.id)
    await _settle(session, folder)


async def _settle(session: Session, folder: FolderStatus) -> None:
    if session.running:
        session.show(f"The app is mirroring {folder.name}. See how far it is with: staffroom-desktop status", False)
        return
    session.show(wording.folder(await session.engine.folders.sync_once(folder.id)), False)
    session.show("Later changes are mirrored while the app runs.", False)


async def _latest_chat(engine: Engine) -> UUID | None:
    return next((chat.id for chat in await engine.chats() if chat.local), None)


def _since(lines: list[Line], run_id: UUID) -> list[Line]:
    """Not only its own: a message that steers an earlier run is answered by that one."""
    return lines[next((at for at, line in enumerate(lines) if line.run_id == run_id), 0) :]


def _reader(readers: list[AgentRef], name: str) -> UUID:
    matches = [agent for agent in readers if name.strip().casefold() in (agent.name.casefold(), str(agent.id))]
    if len(matches) > 1:
        ids = ", ".join(str(agent.id) for agent in matches)
        raise Trouble("ambiguous_name", f"Several employees are called {name}. Give one's id instead: {ids}")
    if not matches:
        known = ", ".join(agent.name for agent in readers) or "none yet"
        raise Trouble("no_such_agent", f"You have no cloud employee called {name}. Those you can share with: {known}")
    return matches[0].id


async def _folder(engine: Engine, path: str) -> FolderStatus:
    place = await asyncio.to_thread(Path(path).resolve)
    for folder in engine.folders.statuses:
        if folder.path == place:
            return folder
    raise Trouble("not_watched", f"{path} is not mirrored. See those that are with: staffroom-desktop status")


COMMANDS: dict[str, Callable[..., Awaitable[None]]] = {
    command.__name__: command for command in (status, ask, stop, decide, watch, unwatch, confirm_deletions)
}
