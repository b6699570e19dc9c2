"""`focus.md` as a checklist. A change is made to the file as it is then, under the workspace's lock."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.files.schemas import Scope
from staffroom_cloud.features.files.service import VOLUMES_CHANGED
from staffroom_cloud.features.focus import lists
from staffroom_cloud.features.focus.schemas import Checklist, FocusItem, FocusTick, NewFocusItem
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.features.volumes.tree import Author, Tree
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, found
from staffroom_shared.files import focus
from staffroom_shared.wire.focus import MAX_ITEM_CHARS, OpenItem

MAX_SHOWN = 500


async def checklists(db: Db, person: Person, agent: Agent, *, manages: bool) -> list[Checklist]:
    """A manager has the shared list, and their own once they have one. Anyone else has their view."""
    if agent.host != HostKind.CLOUD:
        if person.id != agent.owner_id:
            return []
        return [_checklist(Scope.PERSONAL, (await lists.reported(db, agent)).items, editable=False)]
    view, base = Tree(db, agent.workspace_volume_id, person.id), Tree(db, agent.workspace_volume_id)
    has_own = not manages or any(file.layer != BASE for file in await view.existing(focus.FOCUS_NAMES))
    shown = []
    for scope, tree in [(Scope.PERSONAL, view)] * has_own + [(Scope.SHARED, base)] * manages:
        text = focus.text_among(await lists.read(tree), focus.FOCUS_NAMES)
        items = None if text is None else await asyncio.to_thread(focus.items, text)
        shown.append(_checklist(scope, items, editable=text is not None))
    return shown


async def add(db: Db, person: Person, agent: Agent, new: NewFocusItem) -> None:
    await _edit(db, person, agent, new.scope, partial(focus.with_item, words=new.text))


async def tick(db: Db, person: Person, agent: Agent, change: FocusTick) -> None:
    await _edit(db, person, agent, change.scope, partial(_ticked, change))


def _ticked(change: FocusTick, text: str) -> str:
    named = [item for item in focus.items(text) if item.id == focus.id_of(change.id)]
    same = [item for item in named if item.text[:MAX_ITEM_CHARS] == change.text] or named[: len(named) == 1]
    if not same:
        raise Conflict("focus_item_gone", "That item has been changed or removed meanwhile.")
    item = next((item for item in same if item.state != change.state), None)
    return focus.with_state(text, item, change.state) if item else text


async def _edit(db: Db, person: Person, agent: Agent, scope: Scope, edit: Callable[[str], str]) -> None:
    if agent.host != HostKind.CLOUD:
        raise Forbidden("files_elsewhere", "This employee's files are on its own computer. Change them there.")
    if shared := scope == Scope.SHARED:
        await agents.manage(db, person, agent.id)
    tree = Tree(db, agent.workspace_volume_id, BASE if shared else person.id)
    await tree.lock()
    files = await lists.read(tree)
    text = focus.text_among(files, focus.FOCUS_NAMES)
    if text is None:
        raise Conflict("focus_unreadable", "focus.md must be UTF-8 text of at most 1 MB. Save it as that first.")
    if (edited := await asyncio.to_thread(edit, text)) == text:
        return
    path = next((name for name in focus.FOCUS_NAMES if name in files), focus.FOCUS)
    await tree.write(path, await content.store(db, person.id, edited.encode()), Author(person.id))
    written = found(await tree.get(path), "file")
    await audit.record(db, person.id, "file.written", agent.id, revision=written.revision, shared=shared)
    db.announce(db.tenant_id if shared else person.id, VOLUMES_CHANGED)


def _checklist(scope: Scope, items: Sequence[focus.Item | OpenItem] | None, *, editable: bool) -> Checklist:
    numbered = list(enumerate(items or ()))
    kept = dict(sorted(numbered, key=lambda pair: pair[1].state == "done")[:MAX_SHOWN])
    shown = [FocusItem.of(kept[at], text=kept[at].text[:MAX_ITEM_CHARS]) for at in sorted(kept)]
    left_out = len(numbered) - len(shown)
    return Checklist(scope=scope, items=shown, left_out=left_out, editable=editable, unreadable=items is None)
