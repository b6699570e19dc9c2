"""One open connection through the SDK. Importing this takes a second, so `pool` does it on first use, in a thread."""

import logging
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from importlib.metadata import version
from typing import Any, TextIO

import anyio
import httpx2
import mcp_types as types
from mcp import Client, MCPError
from mcp.client import Transport as Streams
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.shared.message import SessionMessage
from mcp_types.methods import validate_server_result
from pydantic import ValidationError

from staffroom_cloud.features.mcp import results, transports
from staffroom_cloud.features.mcp.catalogue import Offer
from staffroom_cloud.features.mcp.tables import Method, Transport
from staffroom_cloud.features.mcp.target import NotSent, Target, Trouble
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.mcp import McpResult

MAX_TOOLS = 2000
MAX_PAGES = 200
LISTING_LASTS_SECONDS = 300

_US = types.Implementation(name="Staffroom", version=version("staffroom"))
_AS_SENT = "staffroom/as-sent"
_SPEAKS_ONLY_SSE = (400, 404, 405)
_HAS_NO_HANDSHAKE = (types.METHOD_NOT_FOUND, types.INVALID_PARAMS, types.UNSUPPORTED_PROTOCOL_VERSION)

# The SDK logs what a server sent, secrets and all. What went wrong reaches the console instead.
for _name in ("mcp", "client"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)


class Connection:
    _client: Client

    def __init__(self, target: Target, log: TextIO) -> None:
        self.target = target
        self._log = log
        self.ended = anyio.Event()
        self._notices = 0
        self._listed_at_notice = 0
        self._listed_until = 0.0

    @property
    def needs_listing(self) -> bool:
        return self._notices != self._listed_at_notice or time.monotonic() > self._listed_until

    def was_listed(self, offer: Offer) -> None:
        self._listed_at_notice = offer.notices
        self._listed_until = time.monotonic() + LISTING_LASTS_SECONDS

    async def list_tools(self) -> Offer:
        capabilities = self._client.server_capabilities
        offer = Offer(resources=capabilities.resources is not None, notices=self._notices)
        try:
            with self._explained():
                await self._read_pages(offer)
        except ToolError as refusal:
            if capabilities.tools is not None:
                raise Trouble(f"It did not list its tools. {refusal}") from None
        return offer

    async def _read_pages(self, offer: Offer) -> None:
        cursor = None
        for _ in range(MAX_PAGES):
            page = await self._client.list_tools(cursor=cursor)
            offer.tools += (page.meta or {})[_AS_SENT]
            offer.well_formed |= {tool.name for tool in page.tools}
            if len(offer.tools) > MAX_TOOLS:
                break
            if not (cursor := page.next_cursor):
                return
        raise Trouble(f"It lists more than {MAX_TOOLS:,} tools, or more than {MAX_PAGES} pages of them.")

    async def send(self, method: Method, name: str, arguments: dict[str, Any]) -> McpResult:
        """Raises `ToolError` if the server said no, and `Trouble` if it said nothing."""
        self._log.seek(0)
        self._log.truncate()
        with self._explained():
            answer = await self._ask(method, name, arguments)
        return await results.convert(answer, self.target.hide)

    async def _ask(self, method: Method, name: str, arguments: dict[str, Any]) -> results.Answer:
        client = self._client
        if method == Method.CALL:
            return await client.call_tool(name, arguments)
        if method == Method.READ_RESOURCE:
            return await client.read_resource(arguments["uri"])
        page = await client.list_resources(cursor=arguments.get("cursor") or None)
        templates = []
        if not arguments.get("cursor"):
            with suppress(MCPError):
                templates = (await client.list_resource_templates()).resource_templates
        return results.Resources(page, templates)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        if self.ended.is_set():
            raise NotSent("The connection had closed.")
        try:
            yield
        except SessionNotFoundError:
            raise NotSent("It has lost the session.") from None
        except ConnectionClosedError as error:
            raise (NotSent if _never_left(error.__cause__) else Trouble)(self.describe(error)) from None
        except MCPError as error:
            raise _meaning(error)(self.describe(error)) from None
        except (ValidationError, RuntimeError) as error:
            raise Trouble(self.describe(error)) from None

    def describe(self, error: BaseException) -> str:
        """For a process that has ended, with its last words, less the indented lines of a stack trace."""
        text = _describe(error)
        if self.target.transport == Transport.STDIO and isinstance(_innermost(error), ConnectionClosedError):
            self._log.seek(max(0, self._log.seek(0, 2) - 20_000))
            lines = self.target.hide(self._log.read()).replace("\0", "").splitlines()
            said = [line[:300] for line in lines if line.strip() and not line[0].isspace()]
            return "Its process ended. " + "\n".join(said[-4:])
        return self.target.hide(text)[:2000].replace("\0", "")

    async def open(self, stack: AsyncExitStack, streams: Streams, mode: str) -> None:
        client = Client(
            self._watched(streams),
            mode=mode,
            client_info=_US,
            middleware=[self._set_aside_malformed],
            validate_tool_results=False,
        )
        self._client = await stack.enter_async_context(client)

    @asynccontextmanager
    async def _watched(self, streams: Streams) -> AsyncIterator[Any]:
        """The SDK tells of a connection's end only by failing a request, too late to know that it was never sent."""
        onward, relayed = anyio.create_memory_object_stream[SessionMessage | Exception]()

        async def relay(incoming: AsyncIterator[SessionMessage | Exception]) -> None:
            with onward, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
                async for item in incoming:
                    if getattr(getattr(item, "message", None), "method", "") == "notifications/tools/list_changed":
                        self._notices += 1
                    await onward.send(item)
            self.ended.set()

        async with streams as (incoming, outgoing), relayed, anyio.create_task_group() as tasks:
            tasks.start_soon(relay, aiter(incoming))
            yield relayed, outgoing
            tasks.cancel_scope.cancel()

    async def _set_aside_malformed(self, message: Any, call_next: Callable[[Any], Awaitable[Any]]) -> Any:
        """The SDK would refuse a whole listing for one bad tool."""
        page = await call_next(message)
        if message.method != "tools/list" or not isinstance(page.get("tools"), list):
            return page
        tools = [_with_schema(tool) for tool in page["tools"][: MAX_TOOLS + 1]]
        sound = [tool for tool in tools if self._is_well_formed(page | {"tools": [tool]})]
        return page | {"tools": sound, "_meta": {_AS_SENT: tools}}

    def _is_well_formed(self, page: dict[str, Any]) -> bool:
        try:
            validate_server_result("tools/list", self._client.protocol_version, page)
        except ValidationError:
            return False
        return True


def _with_schema(tool: object) -> dict[str, Any]:
    """Servers often give a tool without arguments an empty schema, or none. Output schemas are not used."""
    fields = tool if isinstance(tool, dict) else {}
    schema = fields.get("inputSchema") or {}
    schema = {"type": "object"} | schema if isinstance(schema, dict) else schema
    return {key: value for key, value in fields.items() if key != "outputSchema"} | {"inputSchema": schema}


@asynccontextmanager
async def connect(target: Target) -> AsyncIterator[Connection]:
    with tempfile.TemporaryFile("a+", errors="replace") as log:
        connection = Connection(target, log)
        try:
            async with AsyncExitStack() as stack:
                await _open(connection, stack, target, log)
                yield connection
        except Exception as error:  # noqa: BLE001 (whatever a server sets off in the SDK ends only its own session)
            raise NotSent(connection.describe(error)) from None


async def _open(connection: Connection, stack: AsyncExitStack, target: Target, log: TextIO) -> None:
    """Processes get the old handshake first, because many do not survive a probe for the new one."""
    is_process = target.transport == Transport.STDIO
    if target.transport != Transport.SSE:
        try:
            if is_process:
                return await connection.open(stack, transports.stdio(target, log), "legacy")
            return await connection.open(stack, transports.streamable(target), "auto")
        except (MCPError, ExceptionGroup) as error:
            cause = _innermost(error)
            has_no_handshake = is_process and getattr(cause, "code", None) in _HAS_NO_HANDSHAKE
            if not has_no_handshake and transports.status_of(cause) not in _SPEAKS_ONLY_SSE:
                raise
        connection.ended = anyio.Event()
    if is_process:
        return await connection.open(stack, transports.stdio(target, log), "auto")
    return await connection.open(stack, transports.sse(target, connection.ended.set), "legacy")


def _meaning(error: MCPError) -> type[Exception]:
    status = transports.status_of(error)
    if status in (401, 403):
        return NotSent
    # Servers use the code for a closed connection for failures of their own too.
    cut_off = error.code == types.CONNECTION_CLOSED and error.message.startswith(("Connection closed", "SSE stream"))
    return Trouble if cut_off or status >= 500 or error.code == types.PARSE_ERROR else ToolError


def _never_left(cause: BaseException | None) -> bool:
    """A GET that fails was for the answer to a request that did leave."""
    return isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout) and cause.request.method == "POST"


def _innermost(error: BaseException) -> BaseException:
    if isinstance(error, BaseExceptionGroup):
        return _innermost(error.exceptions[0])
    return error.__cause__ or error if isinstance(error, ConnectionClosedError) else error


def _describe(error: BaseException) -> str:
    match _innermost(error):
        case httpx2.ConnectError() | httpx2.ConnectTimeout() as cause:
            return f"Could not connect: {str(cause) or 'no answer'}."
        case httpx2.HTTPStatusError(response=response):
            return transports.describe_status(response.status_code)
        case httpx2.LocalProtocolError():
            return "A header holds what HTTP does not allow, such as a line break."
        case httpx2.RequestError() as cause:
            return f"The connection broke: {str(cause).rstrip('.') or 'no answer'}."
        case ConnectionClosedError():
            return "The connection closed."
        case MCPError(message=message) if not message.startswith(("Failed to parse", "Unexpected content type")):
            return message
        case OSError(strerror=str(reason)):
            return f"It could not be started: {reason}."
    # The text of a parser's error quotes a part of the input, in which a secret could not be recognised.
    return "Its answer is not valid MCP."
