"""Every table, for Alembic to compare with the database."""

from staffroom_cloud.features.accounts import tables as accounts
from staffroom_cloud.features.approvals import tables as approvals
from staffroom_cloud.features.audit import tables as audit
from staffroom_cloud.features.completions import tables as completions
from staffroom_cloud.features.inspections import tables as inspections
from staffroom_cloud.features.mcp import tables as mcp
from staffroom_cloud.features.memory import tables as memory
from staffroom_cloud.features.pages import tables as pages
from staffroom_cloud.features.relationships import tables as relationships
from staffroom_cloud.features.secrets import tables as secrets
from staffroom_cloud.features.skills import tables as skills
from staffroom_cloud.features.usage import tables as usage
from staffroom_cloud.features.volumes import tables as volumes
from staffroom_cloud.features.web import tables as web
from staffroom_cloud.kit import installation, throttle
from staffroom_cloud.kit.tables import Table

# The other features' tables come in with these.
MODULES = (
    accounts,
    approvals,
    audit,
    completions,
    inspections,
    installation,
    mcp,
    memory,
    pages,
    relationships,
    secrets,
    skills,
    throttle,
    usage,
    volumes,
    web,
)
METADATA = Table.metadata
