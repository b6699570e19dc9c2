async def furnish(office, marker):
    manager = office.manager
    await manager.post(f"/agents/{office.analyst.id}/focus", text=marker)
    watcher = await manager.hires("Watcher", host="external")
    await watcher.gateway.put("/focus", items=[{"id": "watch", "text": marker}])
    await manager.post(f"/agents/{watcher.id}/heartbeat/beats")
    (beat,) = (await watcher.gateway.get("/poll"))["messages"]
    post = await watcher.gateway.post("/plaza/posts", content=marker)
    await watcher.gateway.post("/report", message_id=beat["id"], result="HEARTBEAT_OK")
    await manager.post(f"/plaza/posts/{post['id']}/comments", content=marker)
    return {}
