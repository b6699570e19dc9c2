async def furnish(office, marker):
    volumes = await office.manager.items("/volumes", kind="knowledge")
    (everyones,) = [volume for volume in volumes if volume["name"] != marker]
    await office.manager.request("PUT", f"/volumes/{everyones['id']}/files/handbook.md", content=marker.encode())
    return {("GET /api/gateway/knowledge/document", "path"): "knowledge/handbook.md"}
