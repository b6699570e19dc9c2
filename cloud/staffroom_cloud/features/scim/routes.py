import asyncio
from datetime import datetime
from importlib import import_module

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import func, select

from staffroom_cloud.features.identity.access import Admin
from staffroom_cloud.features.scim import tokens
from staffroom_cloud.features.scim.tables import ScimResource
from staffroom_cloud.kit.http import AppKit, PublicUrl, RequestDb
from staffroom_cloud.kit.schemas import Out

router = APIRouter(tags=["scim"])
public = APIRouter(include_in_schema=False)

ROOT = "/scim/v2"

_UNKNOWN_TOKEN = {
    "schemas": ["urn:ietf:params:scim:api:messages:2.0:Error"],
    "status": "401",
    "detail": "This token is wrong or has ended. An admin makes one in People, under Sign-in.",
}


class ScimState(Out):
    url: str
    token_issued_at: datetime | None
    token_used_at: datetime | None
    users: int
    groups: int


class ScimToken(Out):
    token: str


@router.get("/scim")
async def get_scim_state(_: Admin, db: RequestDb, url: PublicUrl) -> ScimState:
    token = await tokens.current(db)
    counts = dict((await db.execute(select(ScimResource.kind, func.count()).group_by(ScimResource.kind))).all())
    return ScimState(
        url=url + ROOT,
        token_issued_at=token.created_at if token else None,
        token_used_at=token.last_used_at if token else None,
        users=counts.get("User", 0),
        groups=counts.get("Group", 0),
    )


@router.post("/scim/token")
async def issue_scim_token(admin: Admin, db: RequestDb) -> ScimToken:
    """It replaces the earlier one, and is in this reply and in no other."""
    return ScimToken(token=await tokens.issue(db, admin))


@router.delete("/scim/token", status_code=204)
async def revoke_scim_token(admin: Admin, db: RequestDb) -> None:
    await tokens.revoke(db, admin)


@public.api_route(ROOT + "{path:path}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
async def serve_scim(path: str, request: Request, kit: AppKit, url: PublicUrl) -> Response:
    async with kit.begin() as db:
        admin_id = await tokens.enter(db, request.headers.get("authorization", "").rpartition(" ")[2])
    if admin_id is None:
        return JSONResponse(_UNKNOWN_TOKEN, 401, {"www-authenticate": "Bearer"}, "application/scim+json")
    protocol = await asyncio.to_thread(import_module, f"{__package__}.protocol")
    response: Response = await protocol.answer(kit, db.tenant_id, admin_id, request, url + ROOT, path)
    return response
