from tests.kit.mcp_moves import add
from tests.kit.mcp_server import HttpPeer


async def furnish(office, marker):
    peer = await HttpPeer().start()
    office.stack.push_async_callback(peer.close)
    server = await add(office, peer.url, name=marker)
    await office.manager.put("/mcp/registry", enabled=False, url=peer.origin)
    return {
        "mcp_server_id": server.first["id"],
        "mcp_tool_id": (await server.tools())["echo"]["id"],
        "agent_ids": office.analyst.id,
        ("POST /api/mcp/servers", "address"): peer.url,
        ("POST /api/mcp/paste", "config"): f'"pasted": {{"url": "{peer.url}"}}',
    }
