"""Finds servers that an agent could use: the company's own, and those of a registry if an admin allows it."""

import asyncio
import re

import httpx2
from pydantic import AliasPath, BaseModel, Field, OnErrorOmit, ValidationError
from sqlalchemy import func, or_, select

from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.mcp.tables import USABLE, ListedTool, Registry, Server, given_to
from staffroom_cloud.kit.db import Db, Kit
from staffroom_shared.wire.mcp import DiscoverMcpServers, McpResult

SHOWN = 8
MAX_WORDS = 4
MAX_PAGE_BYTES = 4 * 1024 * 1024
REGISTRY_SECONDS = 15

_FILLER = {"mcp", "server", "servers", "tool", "tools", "a", "an", "the", "and", "for", "with", "to", "of", "in", "my"}
_OFFICIAL = "io.modelcontextprotocol.registry/official"


class _Header(BaseModel):
    name: str
    required: bool = Field(False, alias="isRequired")


class _Remote(BaseModel):
    url: str
    headers: list[_Header] | None = None


class _Published(BaseModel):
    name: str
    description: str = ""
    remotes: list[_Remote] | None = None


class _Item(BaseModel):
    server: _Published
    status: str = Field("active", validation_alias=AliasPath("_meta", _OFFICIAL, "status"))


class _Page(BaseModel):
    servers: list[OnErrorOmit[_Item]]


async def discover(asker: Asker, errand: DiscoverMcpServers) -> McpResult:
    every = list(dict.fromkeys(re.findall(r"\w+", errand.query.lower())))
    words = ([word for word in every if word not in _FILLER] or every)[:MAX_WORDS] or [errand.query]
    async with asker.begin() as db:
        ours = await _in_the_company(db, asker, words)
        registry = await db.scalar(select(Registry).where(Registry.enabled))
    outside = ["It is not searched, because no admin has turned that on."]
    if registry:
        outside = await _in_the_registry(asker.kit, registry, words)
    nothing = ["Nothing matches."]
    return McpResult(
        text="\n".join(["In the company:", *(ours or nothing), "", "In the registry:", *(outside or nothing)])
    )


async def _in_the_company(db: Db, asker: Asker, words: list[str]) -> list[str]:
    """What another agent added for itself is left out."""
    texts = (Server.name, ListedTool.own_name, ListedTool.description)
    given = given_to(asker.run.agent_id)
    query = (
        select(Server.name, given, func.array_remove(func.array_agg(ListedTool.name), None))
        .outerjoin(ListedTool, (ListedTool.server_id == Server.id) & USABLE)
        .where(or_(*(text.icontains(word, autoescape=True) for text in texts for word in words)))
        .where(given | Server.imported_by.is_(None))
        .group_by(Server.id)
        .order_by(func.count().desc(), Server.name)
        .limit(SHOWN)
    )
    return [
        f"- {name}: {'you have it' if has else 'an admin can give it to you'}. Tools: {', '.join(sorted(tools)[:8])}"
        for name, has, tools in await db.execute(query)
    ]


async def _in_the_registry(kit: Kit, registry: Registry, words: list[str]) -> list[str]:
    """It finds only parts of names, of three letters or more. So each word is asked for, and the ranking is ours."""
    http = kit.outbound.trusted if registry.trusted else kit.outbound.guarded
    try:
        async with asyncio.timeout(REGISTRY_SECONDS):
            pages = await asyncio.gather(*(_search(http, registry.url, word) for word in words if len(word) >= 3))
    except (httpx2.HTTPError, TimeoutError, ValidationError):
        return ["It could not be searched just now."]
    found = {item.server.name: item.server for page in pages for item in page.servers if item.status == "active"}
    return [_line(server) for server in sorted(found.values(), key=lambda server: _rank(server, words))[:SHOWN]]


async def _search(http: httpx2.AsyncClient, url: str, word: str) -> _Page:
    query = {"search": word, "version": "latest", "limit": "100"}
    body = bytearray()
    async with http.stream("GET", f"{url}/v0.1/servers", params=query, timeout=REGISTRY_SECONDS) as response:
        async for chunk in response.raise_for_status().aiter_bytes():
            body += chunk
            if len(body) > MAX_PAGE_BYTES:
                raise httpx2.ReadError("too large")
    return _Page.model_validate_json(body)


def _rank(server: _Published, words: list[str]) -> tuple[int, bool, str]:
    """Most names start with io.github, which says nothing about the server."""
    name, description = server.name.lower().removeprefix("io.github."), server.description.lower()
    return -sum(2 * (word in name) + (word in description) for word in words), not server.remotes, name


def _line(server: _Published) -> str:
    about = f"- {server.name[:200]}: {' '.join(server.description.split())[:200]}"
    if not server.remotes:
        return f"{about}\n  It runs as a command, so only a platform admin can add it."
    remote = server.remotes[0]
    needs = ", ".join(header.name for header in remote.headers or () if header.required)[:200]
    return f"{about}\n  import_mcp_server takes {remote.url[:500]}{f' with the headers {needs}' * bool(needs)}"
