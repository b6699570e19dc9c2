"""Hiring an employee that starts with something: a template, a colleague's setup, or an archive."""

import asyncio
from collections.abc import Mapping

from staffroom_cloud.features.agents import service as agents
from staffroom_cloud.features.agents.schemas import NewAgent
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.skills.installed import read_all, store_all
from staffroom_cloud.features.skills.schemas import ShownFile
from staffroom_cloud.features.templates import archive, catalogue, settings
from staffroom_cloud.features.templates.archive import Archive
from staffroom_cloud.features.templates.schemas import ArchiveContents, Cloning, Importing
from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.features.volumes.tree import Author, Tree
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid


async def hire_from_template(db: Db, person: Person, name: str, new: NewAgent) -> Agent:
    template = catalogue.template(name)
    if "job" not in new.model_fields_set:
        new = new.model_copy(update={"job": template.en.job})
    return await _hire(db, person, new, await store_all(db, person.id, await catalogue.files_of(db, template)))


async def clone(db: Db, manager: Person, original: Agent, wanted: Cloning) -> Agent:
    """The copy is the caller's. Its files refer to the same chunks, so nothing is stored twice."""
    shared = await _shared_files(db, original, memory=wanted.memory, files=wanted.files)
    files = {file.path: Content(file.chunks, file.size) for file in shared if not archive.holds_keys(file.path)}
    seen_by = wanted.model_dump(include={"visibility", "department_ids"})
    new = NewAgent(name=wanted.name, job=original.job, host=wanted.host or original.host, **seen_by)
    copy = await _hire(db, manager, new, files)
    same = settings.of(original, settings.PORTABLE + settings.MODELS)
    await agents.change(db, manager, copy.id, settings.granted(same, manager, loosen=True))
    await audit.record(db, manager.id, "agent.exported", original.id, copy=str(copy.id), memory=wanted.memory)
    return copy


async def export(db: Db, manager: Person, agent: Agent, *, memory: bool, files: bool) -> bytes:
    shared = await _shared_files(db, agent, memory=memory, files=files)
    left_out = {file.path for file in shared if archive.holds_keys(file.path)}
    going = [file for file in shared if file.path not in left_out]
    archive.check_size({file.path: file.size for file in going})
    await audit.record(db, manager.id, "agent.exported", agent.id, memory=memory, files=len(going))
    whole = Archive(settings.of(agent, settings.PORTABLE), await read_all(db, going))
    return await asyncio.to_thread(archive.write, whole, left_out)


def contents_of(whole: Archive, person: Person) -> ArchiveContents:
    def shown(kind: archive.Kind) -> list[ShownFile]:
        paths = sorted((path for path in whole.files if archive.kind_of(path) == kind), key=lambda p: ("/" in p, p))
        return [ShownFile.showing(path, whole.files[path]) for path in paths]

    return ArchiveContents(
        name=whole.settings.name,
        job=whole.settings.job,
        instructions=shown("instructions"),
        memory=shown("memory"),
        files={path: len(data) for path, data in whole.files.items() if archive.kind_of(path) == "files"},
        freer=settings.freer(whole.settings),
        raised=settings.raised(whole.settings, person),
    )


async def hire_from_archive(db: Db, person: Person, whole: Archive, wanted: Importing) -> Agent:
    if not (name := wanted.name or whole.settings.name):
        raise Invalid("invalid", "name: the archive states none, so give one.")
    job = whole.settings.job if wanted.job is None else wanted.job
    new = NewAgent(
        name=name, job=job, **wanted.model_dump(include={"host", "visibility", "department_ids", "owner_id"})
    )
    agent = await _hire(db, person, new, await store_all(db, person.id, whole.files))
    await agents.change(db, person, agent.id, settings.granted(whole.settings, person, loosen=wanted.loosen))
    return agent


async def _hire(db: Db, person: Person, new: NewAgent, files: Mapping[str, Content]) -> Agent:
    """A laptop fetches these from the volume before its first run."""
    if files and new.host == HostKind.EXTERNAL:
        raise Invalid("no_workspace", "An external agent keeps its own files. Choose the cloud or a laptop.")
    agent = await agents.hire(db, person, new)
    # Beside a SOUL.md, the soul.md that every new employee gets would be a second soul.
    has_soul = new.host == HostKind.CLOUD and any(path.casefold() == "soul.md" for path in files)
    if changes := {**dict.fromkeys(["soul.md"] * has_soul), **files}:
        await Tree(db, agent.workspace_volume_id).apply(changes, Author(person.id))
    return agent


async def _shared_files(db: Db, agent: Agent, *, memory: bool, files: bool) -> list[FileVersion]:
    """Only the base: nobody's overlay, not even the caller's."""
    wanted = {"instructions": True, "memory": memory, "files": files}
    shared = await db.scalars(Tree(db, agent.workspace_volume_id).files().order_by(FileVersion.path))
    return [file for file in shared if wanted[archive.kind_of(file.path)]]
