"""The knowledge base and the directory, as one agent sees them while it works for one audience."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import and_, select, true

from staffroom_cloud.features.agents.tables import Agent, Visibility
from staffroom_cloud.features.files.mounts import mount_of, mounts_of
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Department, Person
from staffroom_cloud.features.memory.index import Reach
from staffroom_cloud.features.memory.search import Search
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import KNOWLEDGE
from staffroom_cloud.features.volumes.tree import Tree
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Invalid, NotFound
from staffroom_cloud.kit.paging import Paging
from staffroom_shared.documents import reading
from staffroom_shared.files.paths import clean_path
from staffroom_shared.files.workspace import MAX_READ_BYTES, FileProblem, TooLargeToRead
from staffroom_shared.memory import wording
from staffroom_shared.memory.terms import Query

MAX_LISTED = 25
MAX_WORDS = 8

_CITE = "[When you use one of these, cite its path.]"


@dataclass(frozen=True)
class Reader:
    kit: Kit
    tenant_id: UUID
    agent_id: UUID
    audience_id: UUID

    async def search(self, query: str) -> str:
        async with self.kit.begin(self.tenant_id) as db:
            places = {tree.volume_id: f"{mount}/" for mount, tree in (await self._parts(db)).items()}
        if not places:
            return "The knowledge base holds nothing that is open to you here."
        found = await Search(self.kit, self.tenant_id, Reach(self.audience_id, mirrors=places)).find(
            Query.of_search(query)
        )
        return f"{wording.listed(found)}\n\n{_CITE}" if found.passages else wording.listed(found, "Nothing matches.")

    async def read(self, path: str, line: int) -> str:
        try:
            path = f"{KNOWLEDGE}/{clean_path(path).removeprefix(f'{KNOWLEDGE}/')}"
            return _from_line(await reading.text_of(await self._content(path), path), max(line, 1))
        except FileProblem as cause:
            raise Invalid("unreadable", str(cause)) from cause

    async def directory(self, query: str) -> str:
        words = [Paging(search=word) for word in query.split()[:MAX_WORDS]]
        people = (
            select(Person.name, Person.title, Department.name, Person.email, name_of(Person.manager_id))
            .outerjoin(Department, Department.id == Person.department_id)
            .where(
                ~Person.disabled, *(w.matches(Person.name, Person.title, Person.email, Department.name) for w in words)
            )
        )
        agents = select(Agent.name, Agent.job).where(
            Agent.visibility == Visibility.COMPANY, and_(true(), *(w.matches(Agent.name, Agent.job) for w in words))
        )
        async with self.kit.begin(self.tenant_id) as db:
            lines = [
                ", ".join(filter(None, [*about, manager and f"reports to {manager}"]))
                for *about, manager in await db.execute(people.order_by(Person.name).limit(MAX_LISTED + 1))
            ] + [
                f"{name}, a digital employee. {' '.join(job.split())[:200]}".strip()
                for name, job in await db.execute(agents.order_by(Agent.name).limit(MAX_LISTED + 1))
            ]
        more = ["There are more. Narrow the search."] * (len(lines) > MAX_LISTED)
        return "\n".join([*(f"- {line}" for line in lines[:MAX_LISTED]), *more]) or "Nobody matches."

    async def _parts(self, db: Db) -> dict[str, Tree]:
        mounts = await mounts_of(db, self.agent_id, self.audience_id)
        return {mount: tree for mount, tree in mounts.items() if mount.startswith(KNOWLEDGE)}

    async def _content(self, path: str) -> bytes:
        async with self.kit.begin(self.tenant_id) as db:
            parts = await self._parts(db)
            mount = mount_of(path, parts)
            file = await parts[mount].get(path[len(mount) + 1 :]) if mount else None
            if file is None:
                raise NotFound("document in the knowledge base")
            if file.size > MAX_READ_BYTES:
                raise TooLargeToRead(path)
            return (await content.read(db, [file.chunks]))[0]


def _from_line(text: str, line: int) -> str:
    *before, rest = text.split("\n", line - 1)
    if len(before) < line - 1:
        return f"[It has only {len(before) + 1} lines.]"
    if len(rest) <= reading.PART_CHARS:
        return rest or "[Nothing more.]"
    part, whole_lines, _ = rest[: reading.PART_CHARS].rpartition("\n")
    if not whole_lines:
        return f"{rest[: reading.PART_CHARS]}\n[This line is cut short. Continue with line={line + 1}.]"
    following = line + part.count("\n") + 1
    return f"{part}\n[Continue with line={following}.]"
