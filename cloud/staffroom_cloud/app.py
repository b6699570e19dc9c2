"""The HTTP application: every feature's routes, and the console."""

from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI
from sqlalchemy import text

from staffroom_cloud.console import serve_console
from staffroom_cloud.features.accounts import routes as accounts
from staffroom_cloud.features.agents import routes as agents
from staffroom_cloud.features.approvals import routes as approvals
from staffroom_cloud.features.audit import routes as audit
from staffroom_cloud.features.autonomy import routes as autonomy
from staffroom_cloud.features.chat import routes as chat
from staffroom_cloud.features.chat import socket
from staffroom_cloud.features.completions import routes as completions
from staffroom_cloud.features.delegation import routes as delegation
from staffroom_cloud.features.directory import routes as directory
from staffroom_cloud.features.files import routes as files
from staffroom_cloud.features.focus import routes as focus
from staffroom_cloud.features.groups import routes as groups
from staffroom_cloud.features.heartbeat import routes as heartbeat
from staffroom_cloud.features.inspections import routes as inspections
from staffroom_cloud.features.knowledge import routes as knowledge
from staffroom_cloud.features.mcp import routes as mcp
from staffroom_cloud.features.memory import routes as memory
from staffroom_cloud.features.models import routes as models
from staffroom_cloud.features.notices import routes as notices
from staffroom_cloud.features.offboarding import routes as offboarding
from staffroom_cloud.features.oversight import routes as oversight
from staffroom_cloud.features.pages import routes as pages
from staffroom_cloud.features.pausing import routes as pausing
from staffroom_cloud.features.plaza import routes as plaza
from staffroom_cloud.features.quotas import routes as quotas
from staffroom_cloud.features.relationships import routes as relationships
from staffroom_cloud.features.resets import routes as resets
from staffroom_cloud.features.runs import routes as runs
from staffroom_cloud.features.sample import routes as sample
from staffroom_cloud.features.sandbox import routes as sandbox
from staffroom_cloud.features.scim import routes as scim
from staffroom_cloud.features.secrets import routes as secrets
from staffroom_cloud.features.skills import routes as skills
from staffroom_cloud.features.sso import routes as sso
from staffroom_cloud.features.templates import routes as templates
from staffroom_cloud.features.triggers import routes as triggers
from staffroom_cloud.features.usage import routes as usage
from staffroom_cloud.features.web import routes as web
from staffroom_cloud.gateway import company
from staffroom_cloud.gateway import focus as gateway_focus
from staffroom_cloud.gateway import plaza as gateway_plaza
from staffroom_cloud.gateway import routes as gateway
from staffroom_cloud.gateway.laptop import routes as laptop
from staffroom_cloud.gateway.laptop import sync
from staffroom_cloud.kit.http import Boundary, RequestDb, explain_errors, refuse_broken_text
from staffroom_shared.files.workspace import MAX_ARCHIVE_BYTES, MAX_READ_BYTES
from staffroom_shared.wire.events import Event
from staffroom_shared.wire.gateway import Ok
from staffroom_shared.wire.laptop import MAX_REPORT_BYTES

_FEATURES = (
    chat,
    socket,
    accounts,
    agents,
    approvals,
    audit,
    files,
    inspections,
    mcp,
    memory,
    models,
    pages,
    relationships,
    runs,
    sample,
    sandbox,
    secrets,
    skills,
    templates,
    usage,
    web,
    directory,
    offboarding,
    sso,
    resets,
    scim,
    autonomy,
    pausing,
    quotas,
    oversight,
    triggers,
    focus,
    heartbeat,
    plaza,
    delegation,
    groups,
    knowledge,
    notices,
)
_LARGER_BODIES = {
    r"^/api/volumes/[^/]+/files/": files.MAX_UPLOAD_BYTES,
    r"^/api/conversations/[^/]+/attachments$": MAX_READ_BYTES,
    r"^/api/gateway/laptop/errand$": 2 * MAX_READ_BYTES,
    r"^/api/gateway/laptop/": MAX_REPORT_BYTES,
    r"^/api/(skills|agents)/import$": MAX_ARCHIVE_BYTES,
    r"^/api/directory/import": MAX_READ_BYTES,
    r"^(/api)?/gateway/send-file$": MAX_READ_BYTES,
    r"^/v1/": MAX_REPORT_BYTES,
}

_health = APIRouter()


@_health.get("/health")
async def check_health(db: RequestDb) -> Ok:
    await db.execute(text("SELECT 1"))
    return Ok()


def create_app() -> FastAPI:
    """Whoever serves it sets `app.state.kit` first."""
    app = FastAPI(
        title="Staffroom",
        version=version("staffroom"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.include_router(gateway.router, prefix="/api/gateway")
    for router in (laptop.router, sync.router, company.router, gateway_focus.router, gateway_plaza.router):
        app.include_router(router, prefix="/api/gateway", dependencies=[Depends(refuse_broken_text)])
    for router in (*(feature.router for feature in _FEATURES), _health):
        app.include_router(router, prefix="/api")
    app.include_router(gateway.router, prefix="/gateway", include_in_schema=False)
    for router in (completions.public, pages.public, scim.public, triggers.public):
        app.include_router(router)

    @app.webhooks.post("events")
    def event(body: Event) -> None:
        """Not a webhook: these are the messages of the WebSocket at /api/events."""

    serve_console(app)
    explain_errors(app)
    app.add_middleware(Boundary, larger_bodies=_LARGER_BODIES)
    return app
