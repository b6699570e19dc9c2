from typing import Any

from sqlalchemy import ScalarSelect, SQLColumnExpression, select
from sqlalchemy.orm import aliased

from staffroom_cloud.features.identity.tables import Participant

NOT_A_GROUP = Participant.kind != "group"
"""A group's name is for its members alone."""


def name_of(participant_id: SQLColumnExpression[Any]) -> ScalarSelect[str]:
    """A column with the person's or agent's name, or NULL."""
    named = aliased(Participant)
    return select(named.name).where(named.id == participant_id, named.kind != "group").scalar_subquery()
