async def furnish(office, marker):
    return {"actor_id": office.manager.id}
