from bisect import bisect_right
from itertools import accumulate

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.skills import installed, library
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.features.volumes.tree import Tree
from staffroom_shared.files.chunks import MAX_BATCH_BYTES
from staffroom_shared.wire.skills import (
    FetchedSkill,
    FetchSkill,
    FetchStarterFiles,
    SearchSkills,
    SkillMatches,
    StarterFiles,
)

_MOST_MATCHES = 40
_BATCH_FILES = 500


async def _search(asker: Asker, errand: SearchSkills) -> SkillMatches:
    async with asker.begin() as db:
        skills = await library.listed(db)
    best = library.search(skills, errand.query)[:_MOST_MATCHES]
    return SkillMatches(descriptions={skill.name: skill.description for skill in best}, library_size=len(skills))


async def _fetch(asker: Asker, errand: FetchSkill) -> FetchedSkill:
    async with asker.begin() as db:
        bundle = await library.fetch(db, errand.name.strip().lower())
        person = await db.scalar(select(Person.name).where(Person.id == asker.run.audience_id))
    only_for = (person or "this conversation") if asker.run.host == HostKind.CLOUD else None
    return FetchedSkill(name=bundle.name, files=dict(bundle.files), only_for=only_for)


async def _starter_files(asker: Asker, errand: FetchStarterFiles) -> StarterFiles:
    async with asker.begin() as db:
        base = Tree(db, (await db.get_one(Agent, asker.run.agent_id)).workspace_volume_id)
        query = base.files().where(FileVersion.path > errand.after).order_by(FileVersion.path)
        files = (await db.scalars(query.limit(_BATCH_FILES + 1))).all()
        fitting = bisect_right(list(accumulate(file.size for file in files)), MAX_BATCH_BYTES)
        batch = files[: min(_BATCH_FILES, max(1, fitting))]
        last = batch[-1].path if len(batch) < len(files) else None
        return StarterFiles(files=await installed.read_all(db, batch), next=last)


HANDLERS: Handlers = {SearchSkills: _search, FetchSkill: _fetch, FetchStarterFiles: _starter_files}
