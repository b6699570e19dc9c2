from typing import Any

from sqlalchemy import ScalarSelect, SQLColumnExpression, select
from sqlalchemy.orm import aliased

from staffroom_cloud.features.identity.tables import Participant


def name_of(participant_id: SQLColumnExpression[Any]) -> ScalarSelect[str]:
    """A column with the participant's name, or NULL."""
    named = aliased(Participant)
    return select(named.name).where(named.id == participant_id).scalar_subquery()
