async def furnish(office, marker):
    body = {"model": office.analyst.id, "messages": [{"role": "user", "content": "/status"}]}
    reply = await office.http.post(
        f"{office.server.url}/v1/chat/completions", json=body, headers=office.manager.headers
    )
    reply.raise_for_status()
    return {"api_token_id": (await office.manager.post("/tokens", name=marker))["id"]}
