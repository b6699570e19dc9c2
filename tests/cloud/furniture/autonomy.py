from tests.kit.model import call, say


async def furnish(office, marker):
    manager, path, conversation = office.manager, f"kept/{marker}.txt", office.manager.conversation
    tidier = await manager.hires("Tidier")
    await tidier.gets_file(path, b"x")
    office.model.will(call("delete_file", path=path), say("Gone."))
    run = await manager.tells(tidier, "Delete it")
    card = await manager.pending(f"Delete {path}")
    await manager.post(f"/approvals/{card['id']}/decision", approve=True, always="exact")
    await manager.waits_for(run["id"], "answered")
    await manager.put(f"/agents/{tidier.id}/pause")
    manager.conversation = conversation
    return {"permission_id": (await manager.items("/permissions"))[0]["id"], "tool": "delete_file"}
