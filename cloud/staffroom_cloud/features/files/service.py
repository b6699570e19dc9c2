"""A person's own changes to a volume."""

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.files.access import OpenVolume
from staffroom_cloud.features.files.schemas import Scope
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import BASE, INDEX_JOB, MOUNTED, FileVersion, Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Author, Tree
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.errors import Conflict, Forbidden, NotFound, found
from staffroom_shared.agent.briefing import MAX_FILE_CHARS
from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.reading import text_of
from staffroom_shared.files.paths import BRIEFING_FILES, is_instruction_file
from staffroom_shared.files.workspace import MAX_READ_BYTES
from staffroom_shared.wire.events import ListChanged

VOLUMES_CHANGED = ListChanged(type="volumes.changed")


async def put(opened: OpenVolume, path: str, data: bytes, scope: Scope | None, based_on: int | None) -> FileVersion:
    """`based_on` is the revision that the writer saw, or 0 for a file that they believe to be new."""
    current = await _begin_change(opened, path)
    if based_on is not None and based_on != (current.revision if current else 0):
        raise Conflict("stale", f"{path} has changed since you opened it. Nothing was saved.")
    tree = await _target(opened, path, scope)
    return await _write(opened, tree, path, await content.store(opened.db, opened.person.id, data), "file.written")


async def reading_warning(path: str, data: bytes) -> str | None:
    """For a document of the knowledge base. The rest of the problem's text is advice for a model."""
    if not data:
        return None
    if len(data) > MAX_READ_BYTES:
        return f"Saved, but it can be found only by its name. It is over {MAX_READ_BYTES >> 20} MB: split it."
    try:
        await text_of(data, path)
    except DocumentProblem as problem:
        cause, to_a_model, _ = str(problem).partition("Pass `encoding`")
        return f"Saved, but it can be found only by its name. {cause}{'Save it as UTF-8.' * bool(to_a_model)}"
    return None


def length_warning(path: str, data: bytes) -> str | None:
    if path.lower() not in BRIEFING_FILES:
        return None
    over = len(data.decode("utf-8-sig", "replace").replace("\r\n", "\n").strip()) - MAX_FILE_CHARS
    if over <= 0:
        return None
    return f"The employee's prompt holds the first {MAX_FILE_CHARS:,} characters of {path}, and not the last {over:,}."


async def delete(opened: OpenVolume, path: str) -> None:
    current = found(await _begin_change(opened, path), "file")
    tree = _shared(opened) if current.layer == BASE else opened.view
    await tree.apply({path: None}, Author(opened.person.id))
    # Deleting one's own copy uncovers the shared file, if there is one.
    await opened.view.clear([path])
    await _record(opened, "file.deleted", current)


async def restore(opened: OpenVolume, revision: int) -> FileVersion:
    old = await version(opened, revision)
    current = await _begin_change(opened, old.path)
    shared = await opened.base.get(old.path)
    if shared and current is None and shared.revision == revision:
        await opened.view.clear([old.path])
        await _record(opened, "file.restored", shared)
        return shared
    tree = await _target(opened, old.path, None if old.layer == BASE else Scope.PERSONAL)
    return await _write(opened, tree, old.path, Content(old.chunks, old.size), "file.restored")


async def share(opened: OpenVolume, path: str) -> FileVersion:
    """Move the person's own copy into the base."""
    mine = found(await _begin_change(opened, path), "file")
    if mine.layer == BASE:
        return mine
    return await _write(opened, _shared(opened), path, Content(mine.chunks, mine.size), "file.shared")


async def version(opened: OpenVolume, revision: int) -> FileVersion:
    old = await opened.db.scalar(opened.view.versions().where(FileVersion.revision == revision))
    if old is None or old.deleted:
        raise NotFound("version")
    return old


async def _begin_change(opened: OpenVolume, path: str) -> FileVersion | None:
    if opened.volume.kind == VolumeKind.MIRROR:
        raise Forbidden("read_only", "A mirror follows its folder. Change the file on the laptop.")
    await opened.view.lock()
    top = path.partition("/")[0]
    if opened.volume.kind == VolumeKind.KNOWLEDGE:
        await _check_knowledge(opened, top)
    elif (await opened.db.get_one(Agent, opened.volume.agent_id)).host != HostKind.CLOUD:
        raise Forbidden("files_elsewhere", "This employee's files are on its own computer. Change them there.")
    elif top in MOUNTED:
        raise Conflict("path_taken", f"{top}/ is where an employee sees shared folders. Choose another name.")
    return await opened.view.get(path)


async def _check_knowledge(opened: OpenVolume, top: str) -> None:
    if not opened.can_change_shared:
        raise Forbidden("editors_only", "Only its editors or an admin can change the knowledge base.")
    if await opened.db.scalar(select(Volume.id).where(Volume.mount == f"{opened.volume.mount}/{top}")):
        raise Conflict("path_taken", f"{top} is a restricted folder of the knowledge base. Open it, and upload there.")


async def _target(opened: OpenVolume, path: str, scope: Scope | None) -> Tree:
    """Unless told, a write never moves what was one person's into everyone's sight."""
    if opened.volume.kind == VolumeKind.KNOWLEDGE:
        return opened.base
    if scope is None:
        own = opened.view.files().where(FileVersion.path == path, FileVersion.layer != BASE)
        shared = opened.can_change_shared and await opened.db.scalar(own) is None
        scope = Scope.SHARED if shared else Scope.PERSONAL
    if scope == Scope.SHARED:
        return _shared(opened)
    if is_instruction_file(path) and not opened.can_change_shared:
        raise Forbidden("managers_only", "Only an employee's owner or an admin can change its instructions.")
    return opened.view


def _shared(opened: OpenVolume) -> Tree:
    if not opened.can_change_shared:
        raise Forbidden("managers_only", "Only this employee's owner or an admin can change its shared files.")
    return opened.base


async def _write(opened: OpenVolume, tree: Tree, path: str, new: Content, action: audit.Action) -> FileVersion:
    await tree.write(path, new, Author(opened.person.id))
    if tree.layer == BASE:
        await opened.view.clear([path])
    written = found(await tree.get(path), "file")
    await _record(opened, action, written)
    return written


async def _record(opened: OpenVolume, action: audit.Action, file: FileVersion) -> None:
    db, volume, shared = opened.db, opened.volume, file.layer == BASE
    await audit.record(
        db, opened.person.id, action, volume.agent_id or volume.id, revision=file.revision, shared=shared
    )
    if volume.kind == VolumeKind.KNOWLEDGE:
        # Reading a document takes longer than a search should wait.
        await queue.enqueue(db, INDEX_JOB, volume.id)
    db.announce(db.tenant_id if shared else opened.person.id, VOLUMES_CHANGED)
