async def measure(office):
    return []
