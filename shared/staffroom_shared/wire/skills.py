"""Errands to the company's skill library."""

from typing import Annotated

from pydantic import StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

Words = Annotated[str, StringConstraints(max_length=1024, pattern=r"^[^\x00]*$")]


class SkillMatches(Wire):
    descriptions: dict[str, str]
    """By name, best first."""
    library_size: int


class SearchSkills(Errand[SkillMatches]):
    query: Words


class FetchedSkill(Wire):
    name: str
    files: dict[str, bytes]
    """By path inside its folder."""
    only_for: str | None
    """Whose conversations alone would have it, if this run wrote it. None where everyone's would."""


class FetchSkill(Errand[FetchedSkill]):
    risk = Risk.INSTRUCT

    name: Words


class StarterFiles(Wire):
    files: dict[str, bytes]
    next: str | None
    """The `after` of the next batch."""


class FetchStarterFiles(Errand[StarterFiles]):
    after: Words = ""
