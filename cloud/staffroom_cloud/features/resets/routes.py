from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, BackgroundTasks, Header

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.accounts.schemas import Email, Password, Secret, Token
from staffroom_cloud.features.identity.access import Admin
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.resets import jobs, service
from staffroom_cloud.kit import throttle
from staffroom_cloud.kit.errors import Conflict
from staffroom_cloud.kit.http import AppKit, ClientAddress, PublicUrl, RequestDb
from staffroom_cloud.kit.schemas import In, Out

router = APIRouter(tags=["resets"])

LETTERS_PER_ACCOUNT = 3
LETTERS_PER_ADDRESS = 30

Client = Annotated[str, Header(alias="user-agent", include_in_schema=False)]


class ResetRequest(In):
    email: Email
    language: jobs.Language = "en"


class ResetToken(In):
    token: Secret


class NewPassword(ResetToken):
    password: Password


class ResetPreview(Out):
    company: str
    email: str


class ResetLink(Out):
    link: str


@router.post("/auth/reset", status_code=204)
async def ask_for_reset(body: ResetRequest, kit: AppKit, address: ClientAddress, afterwards: BackgroundTasks) -> None:
    """The answer leaves before the address is looked up, so neither it nor its timing tells who has an account."""
    if not kit.settings.smtp_url:
        raise Conflict("no_mail", "This server sends no e-mail. Ask an admin of your company for a reset link.")
    limits = {f"reset {body.email}": LETTERS_PER_ACCOUNT, f"reset from {address}": LETTERS_PER_ADDRESS}
    await throttle.count(kit, limits)
    afterwards.add_task(jobs.queue_letters, kit, body.email, body.language)


@router.post("/auth/reset/preview")
async def preview_reset(body: ResetToken, db: RequestDb) -> ResetPreview:
    person = await service.open_with(db, body.token)
    return ResetPreview(company=(await db.get_one(Tenant, db.tenant_id)).name, email=person.email)


@router.post("/auth/reset/finish")
async def finish_reset(body: NewPassword, db: RequestDb, client: Client = "") -> Token:
    person = await service.open_with(db, body.token)
    await service.set_password(db, person, body.password)
    return await signin.start(db, person, client)


@router.post("/users/{person_id}/reset-link")
async def make_reset_link(person_id: UUID, admin: Admin, db: RequestDb, url: PublicUrl) -> ResetLink:
    """The person is told, since whoever holds the link can open their private conversations."""
    return ResetLink(link=await service.issue_as_admin(db, admin, person_id, url))
