"""Every route, asked for Ana's private things by a colleague, by her employee's owner and by an admin."""

import io
import re
import zipfile
from uuid import uuid4

import pytest

from tests.cloud.confidences import CLUE, MARKER, confide
from tests.cloud.walk import connect, furnish, routes
from tests.kit.heartbeats import rests

ALSO_CALLED = {
    "attachment_ids": ["attachment_id"],
    "volume_id": ["mirror_id"],
    "object_id": ["conversation_id", "run_id", "mirror_id", "group_id"],
    **{name: ["group_id"] for name in ("participant_id", "member_ids", "actor_id")},
    "decided": ["approval_id"],
    **{name: ["saw", "message_id"] for name in ("holding", "working_on", "erased", "run_id", "message_id")},
}
NOT_PRIVATE = {
    *("agent_id", "agent_ids", "share_with", "relationship_id"),
    *("person_id", "owner_id", "admin_ids", "manager_id", "successor_id", "invitation_id"),
    *("member_id", "editor_ids", "department_id", "department_ids", "parent_id", "folder_id"),
    *("model_id", "fallback_model_id", "background_model_id", "mcp_server_id", "mcp_tool_id", "secret_id"),
    *("page_id", "post_id", "entry_id"),
    *("id", "call_id", "start", "dropped"),
}
ENDS_THE_WALK = {"POST /api/auth/logout", "POST /api/gateway/laptop/key"}
OWNERS_MAY = {
    "PUT /api/agents/{agent_id}/pause": "stops all of the employee's work",
    "POST /api/agents/{agent_id}/heartbeat/beats": "starts a beat, which is tested with the prompts",
    "DELETE /api/triggers/{trigger_id}": "ends a trigger without reading it",
    "DELETE /api/permissions/{permission_id}": "revokes a permission without reading it",
}
ADMINS_MAY = OWNERS_MAY | {
    "POST /api/inspections": "opens one thing, for a reason that she sees",
    "POST /api/users/{person_id}/offboarding": "ends her work",
    "PUT /api/pause": "stops all work",
}


def text_of(reply):
    if not reply.content.startswith(b"PK"):
        return reply.text.lower()
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        return str([(name, archive.read(name)) for name in archive.namelist()]).lower()


def leaks(reply):
    return re.findall(f".{{0,120}}{MARKER}", text_of(reply)) if MARKER in text_of(reply) else []


def attempts(route, ids):
    """With no filters, with a search and every switch on, and with each of her ids wherever it fits."""
    usual = route.good()
    tries = [usual]
    if route.method == "GET":
        names = {slot.name: slot.schema.get("type") for slot in route.slots()}
        switches = {name: True for name, kind in names.items() if kind == "boolean"}
        tries.append(usual | switches | ({"q": CLUE} if "q" in names else {}))
    for slot in route.id_slots():
        kinds = [slot.name] * (slot.name in ids) + ALSO_CALLED.get(slot.name, [])
        assert kinds or slot.name in NOT_PRIVATE, f"Give Ana a {slot.name} in `confide`, or list it as not private."
        tries += [slot.fill(ids[kind]) for kind in kinds]
    return [values for at, values in enumerate(tries) if values not in tries[:at]]


async def credentials(person):
    laptop = await person.hires(f"Laptop of {person.name}", host="desktop")
    return await connect(laptop), person.headers | {"x-api-key": laptop.key}


@pytest.mark.timeout(400)
async def test_no_route_shows_or_changes_what_is_private_to_another_person(office):
    company, hers = await furnish(office, "ours"), await confide(office)
    good = company | hers.ids | {"agent_id": hers.clerk.id, "person_id": hers.ana.id, "revision": hers.revision}
    good |= {"volume_id": hers.clerk.volume.rpartition("/")[2], ("PATCH /api/agents/{agent_id}/focus", "id"): "birds"}
    good["POST /api/users/{person_id}/offboarding", "person_id"] = hers.ana.id
    found = set()
    for route in await routes(office, good):
        if route.method == "GET":
            headers = hers.ana.headers | {"x-api-key": hers.laptop.key}
            if "/gateway/poll" not in route.path:
                replies = [await route.send(values, headers=headers) for values in attempts(route, hers.ids)]
                found |= {str(route) for reply in replies if leaks(reply)}
    assert len(found) >= 20, "The same requests should show Ana her own things."
    await rests(office)

    faults, put_off, before = [], [], await hers.rows()
    viewers = ((await office.adds("Ben"), {}), (hers.owner, OWNERS_MAY), (office.manager, ADMINS_MAY))
    for viewer, allowed in viewers:
        installation, headers = await credentials(viewer)
        for route in await routes(office, good | {"installation": installation, "call_id": str(uuid4())}):
            if str(route) in allowed:
                put_off.append((route, headers))
            if str(route) in ENDS_THE_WALK or str(route) in allowed:
                continue
            replies = [await route.send(values, headers=headers) for values in attempts(route, hers.ids)]
            faults += [f"{viewer.name}, {route}: {leak}" for reply in replies for leak in leaks(reply)[:1]]
            if route.method != "GET" and any(reply.is_success for reply in replies):
                now = await hers.rows()
                faults += [f"{viewer.name}, {route}: {sorted(now ^ before)}"] * (now != before)
                before = now
        for path in ("/me", "/gateway/laptop/badge"):
            assert await office.nobody.status("GET", path, headers=headers) == 200, "The walk signed itself out."

    office.model.rejected.clear()  # A laptop's malformed requests are the provider's to refuse.
    assert not faults, "\n".join(faults)
    assert await hers.rows() == before
    assert await office.audit(q=MARKER) == []
    for route, headers in put_off:
        for values in attempts(route, hers.ids):
            assert not leaks(await route.send(values, headers=headers)), str(route)
