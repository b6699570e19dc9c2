"""From the name that a model wrote to one of its colleagues."""

import unicodedata
from collections.abc import Callable, Sequence
from uuid import UUID

from sqlalchemy import bindparam, select

from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.relationships.tables import STILL_HERE, Relationship
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid, NotFound
from staffroom_cloud.kit.schemas import composed

MAX_NAMES_TOLD = 50

Related = tuple[Relationship, Participant]

_RELATED = (
    select(Relationship, Participant)
    .join(Participant, Participant.id == Relationship.participant_id)
    .where(Relationship.agent_id == bindparam("agent"), STILL_HERE)
    .order_by(Participant.name)
)


async def related(db: Db, agent_id: UUID) -> Sequence[Related]:
    return (await db.execute(_RELATED, {"agent": agent_id})).all()


async def resolve(db: Db, agent_id: UUID, name: str, kind: type[Participant] = Participant) -> Related:
    known = await related(db, agent_id)
    suitable = [(link, other) for link, other in known if isinstance(other, kind)]
    matches = [suitable[at] for at in matching(name, [other.name for _, other in suitable])]
    if not matches:
        sort = "" if kind is Participant else f" among {'people' if kind is Person else 'agents'}"
        raise NotFound(f"colleague{sort}. Yours are: {_listed(suitable) or 'none yet'}")
    if len(matches) > 1:
        advice = "Give the whole name. If they share it, ask your owner to rename one."
        raise Invalid("ambiguous", f"That could be any of: {_listed(matches)}. {advice}")
    return matches[0]


def matching(wanted: str, names: Sequence[str]) -> list[int]:
    """The places of the names that fit best: exactly, or else loosely, or else in part."""
    loosely = _loose(wanted)
    ways: list[Callable[[str], bool]] = [
        lambda name: name == composed(wanted),
        lambda name: _loose(name) == loosely,
        lambda name: bool(loosely) and _has_part(name, loosely),
    ]
    return next(filter(None, ([at for at, name in enumerate(names) if fits(name)] for fits in ways)), [])


def _loose(name: str) -> str:
    return "".join(_words(name)).removeprefix("@")


def _words(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).casefold().split()


def _has_part(name: str, part: str) -> bool:
    """Where a script has spaces, a part begins a word: "Ann" is not Joanna."""
    if not part[0].isascii():
        return part in _loose(name)
    words = _words("".join(letter if letter.isascii() and letter.isalnum() else f"{letter} " for letter in name))
    return any("".join(words[at:]).startswith(part) for at in range(len(words)))


def _listed(colleagues: Sequence[Related]) -> str:
    more = len(colleagues) - MAX_NAMES_TOLD
    return ", ".join(other.name for _, other in colleagues[:MAX_NAMES_TOLD]) + (f" and {more} more" if more > 0 else "")
