from datetime import datetime
from pathlib import Path
from uuid import UUID

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.pages import service
from staffroom_cloud.features.pages.tables import PublishedPage
from staffroom_cloud.kit.http import PublicUrl, RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.schemas import Out

router = APIRouter(prefix="/pages", tags=["pages"])
public = APIRouter(include_in_schema=False)
"""Served without the /api prefix."""

_GONE = Path(__file__).with_name("gone.html").read_bytes()
# Without allow-same-origin, a page has an origin of its own, and so none of the console's storage.
_POLICY = (
    "sandbox allow-scripts allow-forms allow-modals allow-downloads allow-popups allow-popups-to-escape-sandbox; "
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; style-src 'unsafe-inline' data:; "
    "img-src data: blob:; media-src data: blob:; font-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-robots-tag": "noindex, nofollow, noarchive",
    "cache-control": "no-store",
}


class PublishedPageOut(Out):
    id: UUID
    title: str
    path: str
    link: str
    agent_id: UUID
    agent_name: str
    person_name: str
    created_at: datetime


@router.get("")
async def list_pages(me: Member, db: RequestDb, paging: Paged, url: PublicUrl) -> Page[PublishedPageOut]:
    """Those made for the caller, or by an employee whom they manage."""
    names = name_of(PublishedPage.agent_id), name_of(PublishedPage.person_id)
    query = service.visible_to(me).add_columns(*names).where(paging.matches(PublishedPage.title, PublishedPage.path))
    rows, cursor = await paging.fetch(db, query, PublishedPage.created_at, PublishedPage.id, descending=True)
    items = [
        PublishedPageOut.of(page, link=url + service.link_path(db.kit, page.id), agent_name=agent, person_name=person)
        for page, agent, person in rows
    ]
    return Page(items=items, next_cursor=cursor)


@router.delete("/{page_id}", status_code=204)
async def take_down_page(page_id: UUID, me: Member, db: RequestDb) -> None:
    await service.take_down(db, me, page_id)


@public.api_route("/p/{secret:path}", methods=["GET", "HEAD"])
async def show_page(secret: str, db: RequestDb) -> HTMLResponse:
    html = await service.content(db, secret.removesuffix("/"))
    return HTMLResponse(_GONE, 404, _HEADERS) if html is None else HTMLResponse(html, headers=_HEADERS)
