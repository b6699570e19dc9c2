from typing import Annotated, Literal
from uuid import UUID

from fastapi import APIRouter, Depends, Query
from fastapi.responses import StreamingResponse

from staffroom_cloud.features.audit import export, sealing, search, service, verifying
from staffroom_cloud.features.audit.actions import ACTIONS, Action
from staffroom_cloud.features.audit.chain import Head
from staffroom_cloud.features.audit.listing import found_events
from staffroom_cloud.features.audit.schemas import AuditOut, ChainOut, Moment, Verification
from staffroom_cloud.features.identity.access import Admin, PatientAdmin
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.http import AppKit, RequestDb, as_download
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.schemas import Label
from staffroom_cloud.kit.tables import now

router = APIRouter(prefix="/audit", tags=["audit"])


async def _filter(
    *,
    kind: Literal["action", "background"] | None = None,
    action: Action | None = None,
    actor_id: UUID | None = None,
    object_id: UUID | None = None,
    run_id: UUID | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
) -> search.Filter:
    return search.Filter(
        actions=[action] if action else ACTIONS,
        modes=(kind == "background",) if kind else (False, True),
        subjects={column: [one] for column, one in (("actor_id", actor_id), ("object_id", object_id)) if one},
        run_id=run_id,
        since=since or search.EARLIEST,
        until=until or search.LATEST,
    )


Filtered = Annotated[search.Filter, Depends(_filter)]


@router.get("")
async def list_audit_events(_: Admin, db: RequestDb, wanted: Filtered, paging: Paged) -> Page[AuditOut]:
    """Newest first. `q` looks in the action and in the names of the actor and the object."""
    return await found_events(db, wanted, paging)


@router.get("/export", response_class=StreamingResponse)
async def export_audit_events(
    admin: PatientAdmin,
    kit: AppKit,
    wanted: Filtered,
    form: Annotated[export.Format, Query(alias="format")] = "jsonl",
    q: Label = "",
) -> StreamingResponse:
    """Oldest first, up to the event that records this export. The header `X-Audit-Head` gives the chain's head."""
    async with kit.begin(admin.tenant_id) as db:
        await service.record(db, admin.id, "audit.exported", format=form, whole=wanted == search.Filter() and not q)
        ways = await search.ways_to_match(db, wanted, q)
    head = await sealing.seal(kit, admin.tenant_id)
    headers = as_download(f"audit-{now():%Y-%m-%d}.{form}") | {"x-audit-head": str(head)}
    content = export.stream(kit, head, search.any_of(ways), form)
    return StreamingResponse(content, media_type=export.MEDIA_TYPES[form], headers=headers)


@router.get("/head")
async def get_audit_head(admin: PatientAdmin, kit: AppKit) -> ChainOut:
    """It covers every event so far."""
    head = await sealing.seal(kit, admin.tenant_id)
    return ChainOut(head=str(head), sealed=head.position)


@router.post("/verify")
async def verify_audit_log(body: Verification, admin: PatientAdmin, kit: AppKit) -> verifying.ChainVerdict:
    earlier = [Head.parse(body.head)] if body.head else []
    if any(head.tenant_id != admin.tenant_id for head in earlier):
        raise Invalid("foreign_head", "That is the head of another company's log.")
    await sealing.seal(kit, admin.tenant_id)
    return await verifying.verify(kit, admin.tenant_id, earlier)
