"""Whose account a provider's word opens."""

from urllib.parse import urlsplit

from pydantic import ValidationError
from sqlalchemy import select

from staffroom_cloud.features.accounts import identities, invitations, people
from staffroom_cloud.features.accounts.schemas import Newcomer
from staffroom_cloud.features.identity.access import may_vouch_for
from staffroom_cloud.features.identity.providers import SignInProvider
from staffroom_cloud.features.identity.tables import Invitation, Person, Role
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.features.sso.oidc import Profile
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden
from staffroom_cloud.kit.outbound import ascii_host
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

_UNVERIFIED = "The provider did not vouch for your e-mail address, so no account can be matched. Tell your admin."


async def person_for(db: Db, provider: SignInProvider, profile: Profile, timezone: str) -> Person:
    person = await identities.known_as(db, provider.issuer, profile.sub)
    if person is None:
        claim = identities.Claim(provider.issuer, profile.sub, _newcomer(profile, timezone), email_verified=True)
        person = await _link(db, claim) or await _join(db, provider, claim)
    if not await may_vouch_for(db, provider.chosen_by, person):
        raise Forbidden("sso_not_for_platform", "A platform admin can only use a provider that one of them set up.")
    return person


async def link_tester(db: Db, provider: SignInProvider, profile: Profile, admin: Person) -> None:
    """An admin who is signed in both ways at once is one person. A platform admin is linked in no other way."""
    is_theirs = profile.verified and (profile.email or "").lower() == admin.email
    if is_theirs and not await identities.known_as(db, provider.issuer, profile.sub):
        await identities.unlink(db, admin, provider.issuer)
        await identities.link(db, admin, provider.issuer, profile.sub)


def _newcomer(profile: Profile, timezone: str) -> Newcomer:
    if not (profile.verified and profile.email):
        raise Forbidden("sso_unverified", _UNVERIFIED)
    name = " ".join((profile.name or "").split()) or profile.email.partition("@")[0]
    try:
        return Newcomer(name=name[:200], email=profile.email, timezone=timezone)
    except ValidationError as cause:
        raise Forbidden("sso_token", "The provider gave a name or an address that cannot be used.") from cause


async def _link(db: Db, claim: identities.Claim) -> Person | None:
    """The person is told, since an admin who controls the provider could be the one arriving."""
    if person := await identities.find(db, claim):
        host = urlsplit(claim.provider).netloc
        words = f"Your account was opened through {host} for the first time. If that was not you, tell an admin."
        notice = Notice(code="sso_linked", text=words, values={"host": host})
        await notify(db, person.id, notice, link="/settings/security", once=now().isoformat())
    return person


async def _join(db: Db, provider: SignInProvider, claim: identities.Claim) -> Person:
    email = claim.person.email
    invitation = await db.scalar(select(Invitation).where(Invitation.email == email, Invitation.expires_at > now()))
    if not invitation and _domain_of(email) not in provider.joining_domains:
        raise Forbidden("sso_no_account", f"{email} has no account here. Ask an admin to add you.")
    person = await people.add(db, None, claim.person, invitation.role if invitation else Role.MEMBER)
    await identities.link(db, person, claim.provider, claim.subject)
    if invitation:
        await invitations.revoke(db, person, invitation.id)
    return person


def _domain_of(email: str) -> str:
    domain = email.partition("@")[2]
    return ascii_host(domain) if domain.replace(".", "").replace("-", "").isalnum() else ""
