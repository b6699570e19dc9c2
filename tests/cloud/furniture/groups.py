from tests.kit.groups import Group
from tests.kit.model import call


async def furnish(office, marker):
    manager = office.manager
    scribe = await manager.hires("Group scribe", visibility="company")
    await scribe.gets_file("minutes.md", marker.encode())
    group = await Group.of(manager, marker, office.mei, scribe)
    office.model.will(call("send_file", path="minutes.md"))
    answer = await group.asks(manager, f"@Group scribe {marker}")
    folder = await manager.post("/knowledge/folders", name=marker)
    await manager.put("/knowledge/profile", text=marker)
    return {
        "group_id": group.id,
        "group_message_id": answer["id"],
        ("GET /api/groups/{group_id}/messages/{group_message_id}/files/{number}", "number"): 0,
        **dict.fromkeys(("member_id", "member_ids", "editor_ids"), office.mei.id),
        "folder_id": folder["id"],
    }
