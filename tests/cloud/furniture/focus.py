async def furnish(office, marker):
    path = f"/agents/{office.analyst.id}"
    await office.manager.post(f"{path}/heartbeat/beats")
    await office.manager.post(f"{path}/focus", text=marker)
    return {}
