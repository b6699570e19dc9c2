from tests.kit.model import call, say


async def furnish(office, marker):
    path = f"kept/{marker}.txt"
    await office.analyst.gets_file(path, b"x")
    office.model.will(call("delete_file", path=path), say("Gone."))
    run = await office.manager.tells(office.analyst, "Delete it")
    card = await office.manager.pending(f"Delete {path}")
    await office.manager.post(f"/approvals/{card['id']}/decision", approve=True, always="exact")
    await office.manager.waits_for(run["id"], "answered")
    return {"permission_id": (await office.manager.items("/permissions"))[0]["id"]}
