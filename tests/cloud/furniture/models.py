async def furnish(office, marker):
    return {"api_token_id": (await office.manager.post("/tokens", name=marker))["id"]}
