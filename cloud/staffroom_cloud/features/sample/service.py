"""A small invented company to look around in, with a script in place of a model."""

from pathlib import Path

from staffroom_cloud.features.accounts import people
from staffroom_cloud.features.agents.schemas import NewAgent
from staffroom_cloud.features.agents.tables import Visibility
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.features.models.providers import SAMPLE
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.skills.bundle import read_folder
from staffroom_cloud.features.skills.installed import store_all
from staffroom_cloud.features.templates.service import hire_from_template
from staffroom_cloud.features.volumes.tree import Author, Tree
from staffroom_cloud.kit.db import Db

_FOLDER = Path(__file__).parent / "workspace"
_FIRST_MESSAGES = ("Delete the old forecast", "How were sales in Q3?")


async def create(db: Db) -> Person:
    """Its visitor, who has no password and no rights outside it. Leaves the transaction in the new tenant."""
    await people.found_company(db, "Harbour Tea", is_sample=True)
    visitor = await db.insert(Person(name="Visitor", email="visitor@harbour-tea.example", role=Role.ORG_ADMIN))
    await db.insert(Endpoint(provider=SAMPLE, model="Scripted sample", base_url="", trusted=False, is_default=True))
    job = "Answers questions about sales, and keeps the sales folder tidy."
    new = NewAgent(name="Analyst", job=job, visibility=Visibility.COMPANY)
    analyst = await hire_from_template(db, visitor, "analyst", new)
    files = await store_all(db, visitor.id, read_folder(_FOLDER))
    await Tree(db, analyst.workspace_volume_id).apply(files, Author(visitor.id))
    for text in _FIRST_MESSAGES:
        conversation = await db.insert(Conversation(agent_id=analyst.id, peer_id=visitor.id))
        await conversations.post(db, conversation, analyst, conversations.Message(visitor, text, visitor.id))
    return visitor
