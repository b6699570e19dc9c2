"""A person's tokens for programs. They open /v1 and nothing else, so one that leaks cannot approve or administer."""

from datetime import datetime, timedelta
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import select

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.tables import Credential, Purpose
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import PublicUrl, RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.schemas import In, Name, Out

router = APIRouter(prefix="/tokens")

_FOR_PROGRAMS = Credential.purpose == Purpose.API


class NewApiToken(In):
    name: Name
    days: Annotated[int, Field(ge=1, le=3650)] | None = None
    """How long it lasts. Left out, until it is revoked."""


class ApiTokenOut(Out):
    id: UUID
    name: str
    created_at: datetime
    expires_at: datetime | None
    last_used_at: datetime | None


class IssuedApiToken(ApiTokenOut):
    token: str
    base_url: str


@router.get("")
async def list_api_tokens(me: Member, db: RequestDb, paging: Paged) -> Page[ApiTokenOut]:
    query = select(Credential).where(Credential.holder_id == me.id, _FOR_PROGRAMS, paging.matches(Credential.label))
    rows, cursor = await paging.fetch(db, query, Credential.created_at, Credential.id, descending=True)
    return Page(items=[ApiTokenOut.of(token, name=token.label) for (token,) in rows], next_cursor=cursor)


@router.post("")
async def issue_api_token(body: NewApiToken, me: Member, db: RequestDb, url: PublicUrl) -> IssuedApiToken:
    """The token is in this reply and in no other."""
    secret = await credentials.issue(db, Purpose.API, me.id, timedelta(body.days) if body.days else None, body.name)
    token = (await db.scalars(select(Credential).where(Credential.hash == credentials.fingerprint(secret)))).one()
    await audit.record(db, me.id, "token.issued", token.id)
    return IssuedApiToken.of(token, name=token.label, token=secret, base_url=f"{url}/v1")


@router.delete("/{api_token_id}", status_code=204)
async def revoke_api_token(api_token_id: UUID, me: Member, db: RequestDb) -> None:
    if not await credentials.revoke(db, me.id, Credential.id == api_token_id, _FOR_PROGRAMS):
        raise NotFound("token")
    await audit.record(db, me.id, "token.revoked", api_token_id)
