"""An employee's skills, which are files in its workspace."""

import asyncio
import io
from collections.abc import Mapping, Sequence
from uuid import UUID

from sqlalchemy import ColumnElement

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.files.service import VOLUMES_CHANGED
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.skills import library
from staffroom_cloud.features.skills.schemas import Installation, InstalledSkill
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import BASE, FileVersion
from staffroom_cloud.features.volumes.tree import Author, Tree, among, below
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, found
from staffroom_shared.files.chunks import Chunk, split
from staffroom_shared.files.paths import is_skill_file, parents
from staffroom_shared.skills.header import MAX_SKILL_FILE_BYTES, REASONS, Fault
from staffroom_shared.skills.index import skill_name, survey


async def store_all(db: Db, holder_id: UUID, files: Mapping[str, bytes]) -> dict[str, Content]:
    """In one pack and two statements, however many there are."""

    def cut() -> dict[str, list[Chunk]]:
        return {path: [Chunk.of(piece) for piece in split(io.BytesIO(data))] for path, data in files.items()}

    chunks = await asyncio.to_thread(cut)
    await content.store_chunks(db, holder_id, (chunk for pieces in chunks.values() for chunk in pieces))
    return {path: Content([chunk.hash for chunk in chunks[path]], len(data)) for path, data in files.items()}


async def read_all(db: Db, files: Sequence[FileVersion]) -> dict[str, bytes]:
    contents = await content.read(db, [file.chunks for file in files])
    return {file.path: data for file, data in zip(files, contents, strict=True)}


async def listed(db: Db, person: Person, agent: Agent) -> list[InstalledSkill]:
    """As this person's conversations have them, with those that do not load first."""
    briefing = await Tree(db, agent.workspace_volume_id, person.id).briefing()
    files = [file for file in briefing if is_skill_file(file.path)]
    shared = {file.path: file.layer == BASE for file in files}
    contents = await read_all(db, [file for file in files if file.size <= MAX_SKILL_FILE_BYTES])
    skills, broken = survey(contents)
    faults: dict[str, Fault] = dict.fromkeys(sorted(shared.keys() - contents.keys()), "too_large")
    faults.update(broken)

    def item(path: str, **rest: str) -> InstalledSkill:
        return InstalledSkill(name=skill_name(path), path=path, shared=shared[path], **rest)

    return [
        *(item(path, code=f"skill_{fault}", reason=REASONS[fault]) for path, fault in faults.items()),
        *(item(path, description=header.description, description_zh=header.chinese) for path, header in skills),
    ]


async def install(db: Db, manager: Person, agent: Agent, wanted: Installation) -> None:
    """For everyone."""
    bundle = await library.fetch(db, wanted.name)
    if wanted.digest not in (None, bundle.digest):
        raise Conflict("skill_changed", f"{bundle.name} has changed since you read it. Nothing was installed.")
    base = await _locked(db, agent, BASE)
    if not wanted.replace and await _files(base, _named(bundle.name)):
        raise Conflict("skill_installed", f"{agent.name} already has a skill called {bundle.name}.")
    await _put(base, manager, _named(bundle.name), await store_all(db, manager.id, bundle.in_workspace()))
    await _record(db, manager, agent, "skill.installed", name=bundle.name, digest=bundle.digest)


async def share(db: Db, manager: Person, agent: Agent, path: str) -> None:
    """Gives everyone a skill that was only in the manager's own conversations."""
    view = await _locked(db, agent, manager.id)
    await _main_file(view, path)
    files = {file.path: Content(file.chunks, file.size) for file in await _files(view, _around(path))}
    await _put(Tree(db, view.volume_id), manager, _around(path), files)
    await _record(db, manager, agent, "skill.installed", name=skill_name(path))


async def remove(db: Db, person: Person, agent: Agent, path: str, *, manages: bool) -> None:
    """Removing one's own copy uncovers the shared skill, if there is one. Either stays in the trash."""
    view = await _locked(db, agent, person.id)
    main = await _main_file(view, path)
    if main.layer == BASE and not manages:
        raise Forbidden("managers_only", f"Only {agent.name}'s owner or an admin can remove its skills.")
    if own := [file.path for file in await _files(view, _around(path)) if file.layer != BASE]:
        await view.apply(dict.fromkeys(own), Author(person.id))
        await view.clear(own)
    if main.layer == BASE:
        await _put(Tree(db, view.volume_id), person, _around(path), {})
    await _record(db, person, agent, "skill.removed", revision=main.revision, shared=main.layer == BASE)


async def _locked(db: Db, agent: Agent, layer: UUID) -> Tree:
    if agent.host != HostKind.CLOUD:
        raise Forbidden("files_elsewhere", "This employee's files are on its own computer. Change them there.")
    tree = Tree(db, agent.workspace_volume_id, layer)
    await tree.lock()
    return tree


async def _main_file(tree: Tree, path: str) -> FileVersion:
    return found(await tree.get(path) if is_skill_file(path) else None, "skill")


def _named(name: str) -> ColumnElement[bool]:
    return below(f"skills/{name}") | among([f"skills/{name}.md", f"skills/{name}", "skills"])


def _around(path: str) -> ColumnElement[bool]:
    _, *folder = parents(path)
    return below(folder[0]) if folder else among([path])


async def _files(tree: Tree, where: ColumnElement[bool]) -> Sequence[FileVersion]:
    return (await tree.db.scalars(tree.files().where(where))).all()


async def _put(base: Tree, author: Person, place: ColumnElement[bool], files: Mapping[str, Content]) -> None:
    """Whatever else is in that place goes to the trash."""
    old: dict[str, Content | None] = dict.fromkeys(file.path for file in await _files(base, place))
    await base.apply({**old, **files}, Author(author.id))


async def _record(db: Db, person: Person, agent: Agent, action: audit.Action, **detail: str | int) -> None:
    await audit.record(db, person.id, action, agent.id, **detail)
    db.announce(db.tenant_id, VOLUMES_CHANGED)
