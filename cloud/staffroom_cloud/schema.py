"""Every table, for Alembic to compare with the database."""

from staffroom_cloud.features.approvals import tables as approvals
from staffroom_cloud.features.audit import tables as audit
from staffroom_cloud.features.completions import tables as completions
from staffroom_cloud.features.focus import tables as focus
from staffroom_cloud.features.groups import tables as groups
from staffroom_cloud.features.heartbeat import tables as heartbeat
from staffroom_cloud.features.identity import providers
from staffroom_cloud.features.inspections import tables as inspections
from staffroom_cloud.features.mcp import tables as mcp
from staffroom_cloud.features.memory import tables as memory
from staffroom_cloud.features.notices import tables as notices
from staffroom_cloud.features.oversight import tables as oversight
from staffroom_cloud.features.pages import tables as pages
from staffroom_cloud.features.pausing import tables as pausing
from staffroom_cloud.features.plaza import tables as plaza
from staffroom_cloud.features.quotas import tables as quotas
from staffroom_cloud.features.rations import tables as rations
from staffroom_cloud.features.relationships import tables as relationships
from staffroom_cloud.features.runs import tables as runs
from staffroom_cloud.features.scim import tables as scim
from staffroom_cloud.features.secrets import tables as secrets
from staffroom_cloud.features.skills import tables as skills
from staffroom_cloud.features.triggers import tables as triggers
from staffroom_cloud.features.usage import tables as usage
from staffroom_cloud.features.volumes import tables as volumes
from staffroom_cloud.features.web import tables as web
from staffroom_cloud.kit import installation, throttle
from staffroom_cloud.kit.tables import Table

# The other features' tables come in with these.
MODULES = (
    approvals,
    audit,
    completions,
    focus,
    groups,
    heartbeat,
    inspections,
    installation,
    mcp,
    memory,
    notices,
    oversight,
    pages,
    pausing,
    plaza,
    providers,
    quotas,
    rations,
    relationships,
    runs,
    scim,
    secrets,
    skills,
    throttle,
    triggers,
    usage,
    volumes,
    web,
)
METADATA = Table.metadata
