from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Header
from sqlalchemy import select

from staffroom_cloud.features.accounts import api_tokens, companies, invitations, people, schemas, signin
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.access import Admin, Member, PatientSignIn, SignedIn
from staffroom_cloud.features.identity.departments import and_below
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.roles import check_may_grant
from staffroom_cloud.features.identity.tables import (
    Credential,
    Invitation,
    Participant,
    Person,
    Purpose,
    Role,
    Tenant,
    rules_topic,
)
from staffroom_cloud.kit.errors import NotFound, found
from staffroom_cloud.kit.http import AppKit, ClientAddress, PublicUrl, RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.tables import now

router = APIRouter(tags=["accounts"])
router.include_router(api_tokens.router)
router.include_router(companies.router)

_SIGN_INS = Credential.purpose == Purpose.SIGN_IN
_PEOPLE = select(Person, name_of(Person.manager_id))

Client = Annotated[str, Header(alias="user-agent", include_in_schema=False)]


@router.get("/setup")
async def get_setup_state(db: RequestDb) -> schemas.SetupState:
    return schemas.SetupState(needed=await people.needs_setup(db))


@router.post("/setup")
async def set_up(body: schemas.Setup, db: RequestDb, address: ClientAddress, client: Client = "") -> schemas.Token:
    await people.check_setup_token(db.kit, body.setup_token, address)
    return await signin.start(db, await people.set_up(db, body), client)


@router.post("/auth/login")
async def log_in(body: schemas.Login, kit: AppKit, address: ClientAddress, client: Client = "") -> schemas.Token:
    return await signin.log_in(kit, body, address, client)


@router.post("/auth/logout", status_code=204)
async def log_out(me: SignedIn, db: RequestDb) -> None:
    await revoke_token(me.credential_id, me.person, db)


@router.get("/auth/tokens")
async def list_tokens(me: SignedIn, db: RequestDb, paging: Paged) -> Page[schemas.SignInOut]:
    query = select(Credential).where(Credential.holder_id == me.person.id, _SIGN_INS, Credential.expires_at > now())
    rows, cursor = await paging.fetch(db, query, Credential.created_at, Credential.id, descending=True)
    items = [schemas.SignInOut.of(token, current=token.id == me.credential_id) for (token,) in rows]
    return Page(items=items, next_cursor=cursor)


@router.delete("/auth/tokens/{token_id}", status_code=204)
async def revoke_token(token_id: UUID, me: Member, db: RequestDb) -> None:
    if not await credentials.revoke(db, me.id, Credential.id == token_id, _SIGN_INS):
        raise NotFound("token")
    await audit.record(db, me.id, "person.signed_out")


@router.get("/me")
async def get_me(me: Member, db: RequestDb) -> schemas.Me:
    return schemas.Me.of(me, company=await people.company(db))


@router.patch("/me")
async def change_me(body: schemas.MyChange, me: Member, db: RequestDb) -> schemas.Me:
    await audit.record(db, me.id, "person.changed", me.id, fields=body.apply_to(me))
    return await get_me(me, db)


@router.post("/me/password", status_code=204)
async def change_password(body: schemas.PasswordChange, me: PatientSignIn, kit: AppKit) -> None:
    await signin.change_password(kit, me, body)


@router.patch("/company")
async def change_company(body: schemas.CompanyChange, admin: Admin, db: RequestDb) -> schemas.CompanyOut:
    fields = body.apply_to(await db.get_one(Tenant, db.tenant_id))
    await audit.record(db, admin.id, "company.changed", db.tenant_id, fields=fields)
    db.announce(rules_topic(db.tenant_id))
    return await people.company(db)


@router.get("/users")
async def list_people(
    _: Member,
    db: RequestDb,
    paging: Paged,
    department_id: UUID | None = None,
    role: Role | None = None,
    disabled: bool | None = None,
) -> Page[schemas.ListedPerson]:
    """`department_id` takes in the departments below it."""
    query = _PEOPLE.where(paging.matches(Person.name, Person.email, Person.title))
    if department_id:
        query = query.where(Person.department_id.in_(and_below(department_id)))
    if role:
        query = query.where(Person.role == role)
    if disabled is not None:
        query = query.where(Person.disabled == disabled)
    rows, cursor = await paging.fetch(db, query, Participant.name, Participant.id)
    return Page(items=[schemas.ListedPerson.of(person, manager_name=name) for person, name in rows], next_cursor=cursor)


@router.get("/users/{person_id}")
async def get_person(person_id: UUID, _: Member, db: RequestDb) -> schemas.ListedPerson:
    person, name = found((await db.execute(_PEOPLE.where(Person.id == person_id))).first(), "person")
    return schemas.ListedPerson.of(person, manager_name=name)


@router.post("/users")
async def add_person(body: schemas.NewPerson, admin: Admin, db: RequestDb) -> schemas.PersonOut:
    check_may_grant(admin, body.role)
    person = await people.add(db, admin, body, body.role)
    await people.place(db, person, body)
    return schemas.PersonOut.of(person)


@router.patch("/users/{person_id}")
async def change_person(person_id: UUID, body: schemas.PersonChange, admin: Admin, db: RequestDb) -> schemas.PersonOut:
    return schemas.PersonOut.of(await people.change(db, admin, person_id, body))


@router.get("/invitations")
async def list_invitations(_: Admin, db: RequestDb, paging: Paged) -> Page[schemas.InvitationOut]:
    query = select(Invitation).where(paging.matches(Invitation.email))
    rows, cursor = await paging.fetch(db, query, Invitation.created_at, Invitation.id, descending=True)
    return Page(items=[schemas.InvitationOut.of(invitation) for (invitation,) in rows], next_cursor=cursor)


@router.post("/invitations")
async def invite(body: schemas.NewInvitation, admin: Admin, db: RequestDb, url: PublicUrl) -> schemas.InvitationOut:
    invitation, token = await invitations.create(db, admin, body)
    return schemas.InvitationOut.of(invitation, link=f"{url}/join#token={token}")


@router.delete("/invitations/{invitation_id}", status_code=204)
async def revoke_invitation(invitation_id: UUID, admin: Admin, db: RequestDb) -> None:
    await invitations.revoke(db, admin, invitation_id)


@router.post("/invitations/preview")
async def preview_invitation(body: schemas.InvitationToken, db: RequestDb) -> schemas.InvitationPreview:
    invitation = await invitations.open_with(db, body.token)
    return schemas.InvitationPreview(company=(await people.company(db)).name, email=invitation.email)


@router.post("/invitations/accept")
async def accept_invitation(body: schemas.Acceptance, db: RequestDb, client: Client = "") -> schemas.Token:
    return await signin.start(db, await invitations.accept(db, body), client)
