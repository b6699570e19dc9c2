"""An admin's and an agent's moves with MCP servers."""

from tests.kit.model import call, say


class Added:
    def __init__(self, office, server):
        self.office, self.first = office, server
        self.path = f"/mcp/servers/{server['id']}"

    async def now(self):
        return await self.office.manager.get(self.path)

    async def refresh(self):
        return await self.office.manager.post(f"{self.path}/refresh")

    async def tools(self):
        return {
            tool["own_name"]: tool for tool in await self.office.manager.all_pages(f"{self.path}/tools", limit=1000)
        }

    async def sets(self, *names, **settings):
        """Of all its tools, if none is named."""
        tools = await self.tools()
        changes = [{"mcp_tool_id": tools[name]["id"]} | settings for name in names or tools]
        await self.office.manager.patch(f"{self.path}/tools", tools=changes)


async def add(office, address, name="Crm", risk="read", **settings):
    """For everyone, with every tool in one class."""
    settings = {"for_everyone": True} | settings
    added = Added(office, await office.manager.post("/mcp/servers", name=name, address=address, **settings))
    if risk:
        await added.sets(risk=risk)
    return added


async def use(office, tool, /, by=None, **arguments):
    """The result that the model gets."""
    office.model.will(call("call_tool", name=tool, arguments=arguments), say("Done."))
    await office.mei.opens_chat(by or office.analyst)
    run = await office.mei.tells(by or office.analyst, "Go")
    assert run["status"] == "answered", await office.mei.transcript()
    return office.model.tool_results[-1]


async def promote(office):
    await office.sql("UPDATE people SET role = 'platform_admin' WHERE id = $1", office.manager.id)
