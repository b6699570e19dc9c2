from tests.kit.triggers import sets


async def furnish(office, marker):
    trigger = await sets(office.manager, office.analyst, "webhook", name=marker, reason=marker, remind=True, fresh=True)
    await office.manager.post(f"{trigger.path}/run")
    return {"trigger_id": trigger.id}
