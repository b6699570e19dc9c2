"""One account for one person, by whichever way they come in. A name never says who someone is."""

from dataclasses import dataclass

from sqlalchemy import delete, select

from staffroom_cloud.features.accounts import people
from staffroom_cloud.features.accounts.schemas import Newcomer
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.tables import Identity, Person, Role
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, Problem


@dataclass(frozen=True)
class Claim:
    """Who a provider says that someone is."""

    provider: str
    subject: str
    """The provider's own id for them, which outlasts a change of name or address."""
    person: Newcomer
    email_verified: bool


async def find_or_add(db: Db, claim: Claim) -> Person:
    """Whoever is added is a member with no password. Whoever is found is left as they are, and may be disabled."""
    if person := await find(db, claim):
        return person
    person = await people.add(db, None, claim.person)
    await link(db, person, claim.provider, claim.subject)
    return person


async def find(db: Db, claim: Claim) -> Person | None:
    """By the provider's id, or else by an address that it vouches for, which links the two from then on."""
    if person := await known_as(db, claim.provider, claim.subject):
        return person
    await chart.lock(db)
    if person := await known_as(db, claim.provider, claim.subject):
        return person
    if holder := await db.scalar(select(Person).where(Person.email == claim.person.email)):
        other = select(Identity.subject).where(Identity.person_id == holder.id, Identity.provider == claim.provider)
        has_other_id = await db.scalar(other.limit(1)) is not None
        if problem := why_not_link(holder.role, verified=claim.email_verified, has_other_id=has_other_id):
            raise problem
        await link(db, holder, claim.provider, claim.subject)
    return holder


def why_not_link(role: Role, *, verified: bool, has_other_id: bool) -> Problem | None:
    """What keeps a provider's new id from the account that has the same address."""
    if not verified:
        return Forbidden("email_unverified", "An account has this address, and the provider has not verified it.")
    if role == Role.PLATFORM_ADMIN:
        return Forbidden("platform_account", "A platform admin's account is never linked by its e-mail address.")
    if has_other_id:
        return Conflict("email_reused", "This e-mail address belongs to someone who is known by another id.")
    return None


async def known_as(db: Db, provider: str, subject: str) -> Person | None:
    linked = select(Person).join(Identity, Identity.person_id == Person.id)
    return await db.scalar(linked.where(Identity.provider == provider, Identity.subject == subject))


async def link(db: Db, person: Person, provider: str, subject: str) -> None:
    """The caller has made sure that the two are one person, and that the id is nobody else's."""
    await db.insert(Identity(provider=provider, subject=subject, person_id=person.id))
    await audit.record(db, None, "person.linked", person.id, provider=provider)


async def unlink(db: Db, person: Person, provider: str) -> None:
    await db.execute(delete(Identity).where(Identity.person_id == person.id, Identity.provider == provider))
