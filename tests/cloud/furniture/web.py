async def furnish(office, marker):
    fields = {"value": "a-secret-value", "hosts": ["api.example.com"], "description": marker}
    secret = await office.manager.post("/secrets", name="CRM_TOKEN", **fields)
    # The one provider with no address of its own, so that no value in any field can send a search off this machine.
    await office.manager.put("/web/search", provider="searxng", base_url=office.model.base_url)
    return {
        "secret_id": secret["id"],
        "agent_ids": office.analyst.id,
        "hosts": "api.example.com",
        ("POST /api/secrets", "value"): "another-value",
        ("PATCH /api/secrets/{secret_id}", "value"): "another-value",
        ("PUT /api/web/search", "provider"): "searxng",
    }
