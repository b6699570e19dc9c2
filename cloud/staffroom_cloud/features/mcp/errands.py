from staffroom_cloud.features.errands.serving import Handlers
from staffroom_cloud.features.mcp import calls, discovery, importing
from staffroom_shared.wire import mcp as wire

HANDLERS: Handlers = {
    wire.ListMcpTools: calls.list_tools,
    wire.PreviewMcpCall: calls.preview,
    wire.CallMcpTool: calls.call,
    wire.ImportMcpServer: importing.import_server,
    wire.DiscoverMcpServers: discovery.discover,
}
