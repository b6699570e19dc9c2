"""An MCP server built with the SDK: over HTTP from a thread, or over stdio when this file is run."""

import asyncio
import base64
import json
import os
import shlex
import socket
import subprocess
import sys
import threading
from contextlib import asynccontextmanager

import mcp_types as types
import uvicorn
from mcp import MCPError
from mcp.server import Server
from mcp.server.sse import SseServerTransport
from mcp.server.stdio import stdio_server
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route

COMMAND = shlex.join([sys.executable, __file__])
ANYTHING = {"type": "object"}


def listed(name, description="Does something.", schema=ANYTHING, **more):
    return {"name": name, "description": description, "inputSchema": schema} | more


ECHO = listed(
    "echo",
    "Says the text back.",
    {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
    annotations={"readOnlyHint": True},
)


def text(words):
    return {"content": [{"type": "text", "text": words}]}


class Peer:
    """`tools` is listed as it is, however wrong. A tool without an entry in `answers` gives its name and arguments."""

    def __init__(self, *tools, sessions=False):
        self.tools = list(tools or [ECHO])
        self.answers = {}
        self.resources = {}
        self.calls = []
        self.connections = 0
        self.page_size = 1000
        self._sessions = sessions

    def build(self):
        handlers = {"on_list_resources": self._list_resources, "on_read_resource": self._read} if self.resources else {}
        server = Server("peer", on_list_tools=self._nothing, on_call_tool=self._call, **handlers)
        server.middleware.append(self._before)
        return server

    async def _nothing(self, ctx, params):
        return types.ListToolsResult(tools=[])

    async def _before(self, ctx, call_next):
        if ctx.method == "server/discover" and self._sessions:
            raise MCPError(types.METHOD_NOT_FOUND, "Method not found")
        if ctx.method == "initialize" and os.environ.get("HANDSHAKE") == "no":
            raise MCPError(types.METHOD_NOT_FOUND, "Method not found")
        self.connections += ctx.method in ("server/discover", "initialize")
        result = await call_next(ctx)
        if ctx.method != "tools/list":
            return result
        start = int((ctx.params or {}).get("cursor") or 0)
        end = start + self.page_size
        return result | {"tools": self.tools[start:end]} | ({"nextCursor": str(end)} if end < len(self.tools) else {})

    async def _call(self, ctx, params):
        self.calls.append((params.name, params.arguments))
        answer = self.answers.get(params.name, text(f"{params.name} got {json.dumps(params.arguments)}"))
        return types.CallToolResult.model_validate(await answer(ctx) if callable(answer) else answer)

    async def _list_resources(self, ctx, params):
        return types.ListResourcesResult(resources=[types.Resource(uri=uri, name="A file") for uri in self.resources])

    async def _read(self, ctx, params):
        if params.uri not in self.resources:
            raise MCPError(types.INVALID_PARAMS, "No such resource.")
        content = self.resources[params.uri]
        body = {"text": content} if isinstance(content, str) else {"blob": base64.b64encode(content).decode()}
        return types.ReadResourceResult.model_validate({"contents": [{"uri": params.uri} | body]})


class HttpPeer(Peer):
    """It keeps its port while it is stopped, and then refuses connections. It also stands in for a registry."""

    def __init__(self, *tools, key=None, **options):
        super().__init__(*tools, **options)
        self.key = key
        self.requests = []
        self.published = []
        self.instead = None
        """A response to give to everything."""
        self._server = None
        self._held = self._bind(0)
        self.port = self._held.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url, self.sse_url = f"{self.origin}/mcp", f"{self.origin}/sse"

    def _bind(self, port):
        bound = socket.socket()
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound.bind(("127.0.0.1", port))
        return bound

    async def start(self):
        listener = self._bind(self.port)
        listener.listen()
        config = uvicorn.Config(self._app(), log_level="critical", timeout_graceful_shutdown=0, interface="asgi3")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        return self

    async def stop(self):
        if self._server:
            self._server.should_exit = True
            await asyncio.to_thread(self._thread.join)
            self._server = None

    async def close(self):
        await self.stop()
        self._held.close()

    def _app(self):
        server, sse = self.build(), SseServerTransport("/messages/")
        streamable = server.streamable_http_app()

        async def stream(request):
            async with sse.connect_sse(request.scope, request.receive, request._send) as streams:
                await server.run(*streams, server.create_initialization_options())
            return Response()

        async def search(request):
            word = request.query_params["search"]
            found = [item for item in self.published if word in item["server"]["name"].lower()]
            return JSONResponse({"servers": found, "metadata": {"count": len(found)}}, 422 if len(word) < 3 else 200)

        @asynccontextmanager
        async def lifespan(_):
            async with server.session_manager.run():
                yield

        routes = [Route("/sse", stream), Mount("/messages/", sse.handle_post_message), Route("/v0.1/servers", search)]
        app = Starlette(routes=[*routes, *streamable.routes], lifespan=lifespan)

        async def guarded(scope, receive, send):
            refusal = None
            if scope["type"] == "http":
                headers = {name.decode(): value.decode() for name, value in scope["headers"]}
                self.requests.append(headers | {"path": scope["path"], "query": scope["query_string"].decode()})
                wrong_key = self.key and headers.get("authorization") != f"Bearer {self.key}"
                refusal = Response(status_code=401) if wrong_key else self.instead
            await (refusal or app)(scope, receive, send)

        return guarded


async def _about_itself(ctx):
    return text(json.dumps({"pid": os.getpid(), "environment": dict(os.environ), "arguments": sys.argv[1:]}))


async def _leave_children(ctx):
    """One in its own process group, and one that leaves the group and outlives its parent as a daemon does."""
    child = subprocess.Popen(["sleep", "600"])  # noqa: ASYNC220
    script = "sleep 600 >/dev/null & echo $!"
    daemon = subprocess.check_output(["sh", "-c", script], start_new_session=True)  # noqa: ASYNC221
    with open(os.environ["PIDS"], "a") as pids:  # noqa: ASYNC230, PTH123
        pids.write(f"{os.getppid()} {os.getpid()} {child.pid} {int(daemon)}\n")
    return text("Left.")


async def _hang(ctx):
    await _leave_children(ctx)
    threading.Event().wait()


async def _crash(ctx):
    await _leave_children(ctx)
    sys.stderr.write(f"Bad token {os.environ.get('TOKEN')}\n")
    os._exit(1)


async def _serve_stdio():
    answers = {"about": _about_itself, "leave": _leave_children, "hang": _hang, "crash": _crash}
    peer = Peer(ECHO, *map(listed, answers))
    peer.answers = answers
    server = peer.build()
    os.write(1, b"A banner that is not JSON\n")
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if __name__ == "__main__":
    asyncio.run(_serve_stdio())
