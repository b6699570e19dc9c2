from tests.kit.model import call, say


async def furnish(office, marker):
    manager = office.manager
    (laptop,) = await manager.items("/agents", q="Laptop")
    link = await manager.post("/relationships", agent_id=office.analyst.id, participant_id=laptop["id"])
    office.model.will(
        call("send_file_to_agent", agent_name="Laptop", file_path="plan.md", message=marker), say("Sent.")
    )
    chat = await manager.post("/conversations", agent_id=office.analyst.id)
    await manager.waits_for((await manager.post(f"/conversations/{chat['id']}/messages", text=marker))["id"])
    await manager.delete(f"/relationships/{link['id']}")
    sent = "SELECT a.id FROM attachments a JOIN tasks ON tasks.id = run_id WHERE a.tenant_id = $1"
    return {"received_file_id": str((await office.sql(sent, office.id))[0]["id"])}
