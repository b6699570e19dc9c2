from tests.kit.triggers import sets


async def furnish(office, marker):
    trigger = await sets(office.manager, office.analyst, "webhook", name=marker, reason=marker)
    return {"trigger_id": trigger.id}
