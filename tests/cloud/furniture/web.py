async def furnish(office, marker):
    fields = {"value": "a-secret-value", "hosts": ["api.example.com"], "description": marker}
    secret = await office.manager.post("/secrets", name="CRM_TOKEN", **fields)
    await office.sql("INSERT INTO search_choices VALUES ('off', '', NULL, false, $1)", office.id)
    return {
        "secret_id": secret["id"],
        "agent_ids": office.analyst.id,
        "hosts": "api.example.com",
        ("POST /api/secrets", "value"): "another-value",
        ("PATCH /api/secrets/{secret_id}", "value"): "another-value",
    }
