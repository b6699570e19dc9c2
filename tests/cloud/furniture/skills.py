from tests.kit.skills import skill_file, upload


async def furnish(office, marker):
    await upload(office.manager, skill_file(marker, marker))
    return {"skill_name": marker, "template": "analyst", ("POST /api/agents/{agent_id}/skills", "name"): marker}
