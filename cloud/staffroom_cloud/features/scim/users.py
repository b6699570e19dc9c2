"""What a directory's users do to people. Only what it changes is copied, so an admin's other edits stay."""

from contextlib import suppress
from uuid import UUID, uuid4

from sqlalchemy import select

from staffroom_cloud.features.accounts import identities, people
from staffroom_cloud.features.accounts.schemas import Newcomer, Position
from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.directory import departments
from staffroom_cloud.features.identity.access import may_vouch_for
from staffroom_cloud.features.identity.tables import Identity, Person, Role
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.features.offboarding import service as offboarding
from staffroom_cloud.features.scim.documents import Document, Particulars, as_id, folded
from staffroom_cloud.features.scim.tables import ScimResource
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

PROVIDER = "scim"


async def arrive(db: Db, admin_id: UUID, user: Document) -> UUID:
    """The person's id. Someone whom the directory deleted comes back; someone whom an admin disabled does not."""
    new = Particulars.of(user)
    if person := await _returning(db, new):
        await _check_reach(db, admin_id, person)
        if new.active is not False:
            await offboarding.reinstate(db, None, person)
    else:
        person = await _find_or_add(db, admin_id, new)
    await _copy(db, person, Particulars.of({}), new)
    return person.id


async def change(db: Db, admin_id: UUID, person_id: UUID, before: Document, after: Document) -> None:
    person, old, new = await db.get_one(Person, person_id), Particulars.of(before), Particulars.of(after)
    await _check_reach(db, admin_id, person)
    if new.subject != old.subject:
        await _free_subject(db, new.subject)
        await identities.unlink(db, person, PROVIDER)
        await identities.link(db, person, PROVIDER, new.subject)
    if new.active and not old.active:
        await offboarding.reinstate(db, None, person)
    await _copy(db, person, old, new)


async def leave(db: Db, admin_id: UUID, person_id: UUID) -> None:
    person = await db.get_one(Person, person_id)
    await _check_reach(db, admin_id, person)
    await offboarding.offboard(db, None, person)


async def _check_reach(db: Db, admin_id: UUID, person: Person) -> None:
    if not await may_vouch_for(db, admin_id, person):
        raise Forbidden("admins_only", "Only a token that a platform admin made can change a platform admin.")


async def _is_listed(db: Db, person: Person) -> bool:
    return await db.get(ScimResource, person.id) is not None


async def _was_deleted(db: Db, person: Person) -> bool:
    known = select(Identity.subject).where(Identity.person_id == person.id, Identity.provider == PROVIDER)
    return person.disabled and not await _is_listed(db, person) and await db.scalar(known.limit(1)) is not None


async def _returning(db: Db, new: Particulars) -> Person | None:
    """Entra's default externalId is a nickname, which a later person may get. So the address must agree too."""
    known = await identities.known_as(db, PROVIDER, new.subject)
    if known and new.email in (None, known.email) and not await _is_listed(db, known):
        return known
    if known:
        await _free_subject(db, new.subject)
    return None


async def _free_subject(db: Db, subject: str) -> None:
    if holder := await identities.known_as(db, PROVIDER, subject):
        if await _is_listed(db, holder):
            raise Conflict("email_reused", "Another user has this externalId.")
        await identities.unlink(db, holder, PROVIDER)
        # They stay known by an id, so that their account does not go to the next holder of their address.
        await identities.link(db, holder, PROVIDER, f"deleted {holder.id}")


async def _find_or_add(db: Db, admin_id: UUID, new: Particulars) -> Person:
    holder = await db.scalar(select(Person).where(Person.email == new.email))
    if holder and await _was_deleted(db, holder):
        # The address has passed to someone else, who must not get the leaver's conversations with it.
        holder.email = f"{holder.email}.{holder.id.hex[:8]}.invalid"
        await audit.record(db, None, "person.changed", holder.id, fields=["email"], through=PROVIDER)
    elif holder and holder.role == Role.PLATFORM_ADMIN:
        await _check_reach(db, admin_id, holder)
        if holder.disabled or await _is_listed(db, holder):
            raise Conflict("email_taken", people.EMAIL_TAKEN)
        await identities.link(db, holder, PROVIDER, new.subject)
        return holder
    newcomer = Newcomer(name=new.name, email=new.email or f"{uuid4().hex[:12]}@no-address.invalid")
    return await identities.find_or_add(db, identities.Claim(PROVIDER, new.subject, newcomer, email_verified=True))


async def _copy(db: Db, person: Person, old: Particulars, new: Particulars) -> None:
    held = _fields(person)
    if new.name and new.name != old.name:
        person.name = new.name
    if new.email and new.email not in (old.email, person.email):
        await _readdress(db, person, new.email)
    if new.title != old.title:
        person.title = new.title
    if new.department != old.department:
        person.department_id = await departments.find_or_add(db, None, new.department)
        db.announce(db.tenant_id, AGENTS_CHANGED)
    if new.manager != old.manager:
        person.manager_id = None
        # A manager who has left, or who would close a circle, must not hold up the rest of the change.
        with suppress(Conflict):
            await people.place(db, person, Position(manager_id=await _manager_id(db, new.manager)))
    if changed := [name for name, value in _fields(person).items() if value != held[name]]:
        await audit.record(db, None, "person.changed", person.id, fields=[*changed], through=PROVIDER)
    if new.active is False and not person.disabled:
        await offboarding.offboard(db, None, person)


def _fields(person: Person) -> dict[str, object]:
    return {name: getattr(person, name) for name in ("name", "email", "title", "department_id", "manager_id")}


async def _readdress(db: Db, person: Person, email: str) -> None:
    """The person is told, since reset links go to the new address."""
    if await db.scalar(select(Person.id).where(Person.email == email)):
        raise Conflict("email_taken", people.EMAIL_TAKEN)
    person.email = email
    words = f"Your company's directory changed your e-mail address to {email}."
    notice = Notice(code="address_changed", text=words, values={"email": email})
    await notify(db, person.id, notice, link="/settings", once=now().isoformat())


async def _manager_id(db: Db, given: str) -> UUID | None:
    """Entra gives our id. Okta gives whatever its profile holds."""
    ways = (ScimResource.id == as_id(given), ScimResource.external_id == given, ScimResource.name == folded(given))
    for way in ways if given else ():
        if found := await db.scalar(select(ScimResource.id).where(ScimResource.kind == "User", way).limit(1)):
            return found
    return None
