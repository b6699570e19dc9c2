import time

from fastapi import APIRouter
from sqlalchemy import select

from staffroom_cloud.features.identity.access import Admin, PatientAdmin
from staffroom_cloud.features.web import schemas, search
from staffroom_cloud.features.web.browser.program import Program
from staffroom_cloud.features.web.tables import SearchChoice
from staffroom_cloud.kit.http import AppKit, RequestDb

router = APIRouter(prefix="/web", tags=["web"])


def _out(choice: SearchChoice | None) -> schemas.SearchOut:
    return schemas.SearchOut.of(choice, has_key=choice.sealed_key is not None) if choice else schemas.SearchOut()


@router.get("/search")
async def get_web_search(_: Admin, db: RequestDb) -> schemas.SearchOut:
    return _out(await db.scalar(select(SearchChoice)))


@router.put("/search")
async def choose_web_search(body: schemas.SearchChange, admin: Admin, db: RequestDb) -> schemas.SearchOut:
    return _out(await search.choose(db, admin, body))


@router.post("/search/trial")
async def try_web_search(body: schemas.TrialQuery, admin: PatientAdmin, kit: AppKit) -> schemas.SearchTrial:
    """Makes one real search with what is saved."""
    started = time.perf_counter()
    hits = await search.search(kit, admin.tenant_id, body.query)
    return schemas.SearchTrial(hits=hits, milliseconds=round((time.perf_counter() - started) * 1000))


@router.get("/browser")
async def get_browser(_: Admin, kit: AppKit) -> schemas.BrowserOut:
    """On the machine that answers this."""
    program = kit.residents.the(Program)
    return schemas.BrowserOut(found=program.find(kit.settings.chromium) is not None, sandboxed=program.sandboxed)
