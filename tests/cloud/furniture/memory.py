async def furnish(office, marker):
    await office.analyst.gets_file("memory/2026-01-05.md", f"- The {marker} note".encode())
    assert (await office.manager.get("/search", q=marker))["complete"]
    return {}
