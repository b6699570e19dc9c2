"""For whoever runs the server, when no admin can sign in."""

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.resets import service
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import CannotStart


async def links_for(kit: Kit, email: str, url: str) -> str:
    """A line for each company in which the address has an account."""
    lines = []
    async with kit.begin() as db:
        async for person in signin.people_with(db, email.strip().lower()):
            if not person.disabled and await signin.may_use_password(db, person):
                company = await db.get_one(Tenant, db.tenant_id)
                link = await service.issue(db, person, url, through="command")
                lines.append(f"{person.name} of {company.name} can choose a password within an hour at {link}")
    if not lines:
        raise CannotStart(f"No account that can sign in with a password has the address {email}.")
    return "\n".join(lines)
