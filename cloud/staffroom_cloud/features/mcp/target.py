"""How to reach one server, with its secrets filled in."""

import shlex
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, Self
from urllib.parse import parse_qsl, quote
from uuid import UUID

import httpx2
from pydantic import BaseModel

from staffroom_cloud.features.mcp.keys import keys_among
from staffroom_cloud.features.mcp.tables import Server, Transport
from staffroom_cloud.features.secrets import echoes
from staffroom_cloud.features.secrets.service import PLACEHOLDER, Keyring, keyring_for, keyring_for_url
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.vault import Vault

MAX_MESSAGE_BYTES = 16 * 1024 * 1024


class Trouble(Exception):
    """The connection failed. The text is for the model and the console, and holds no secret."""


class NotSent(Trouble):
    """The request never reached a tool, so it is safe to send again."""


class Hidden(BaseModel):
    """The write-only part of a server's settings."""

    version: Literal[1] = 1
    query: str = ""
    values: dict[str, str] = {}
    """Headers, or a process's environment."""

    @classmethod
    def of(cls, server: Server, vault: Vault) -> Self:
        return cls.model_validate_json(vault.unseal(server.sealed))

    def seal(self, vault: Vault) -> str:
        return vault.seal(self.model_dump_json())


@dataclass(frozen=True)
class Target:
    """A session lasts only as long as its server's target compares equal."""

    tenant_id: UUID
    server_id: UUID
    transport: Transport
    words: list[str] = field(repr=False)
    """The command line, or only the URL."""
    values: dict[str, str] = field(repr=False)
    http: httpx2.AsyncClient
    folder: Path
    entered: Hidden = field(repr=False)
    keyring: Keyring = field(repr=False, compare=False)

    def hide(self, text: str) -> str:
        for value in self._entered_keys:
            text = echoes.replace(text, value, "[hidden]")
        return self.keyring.hide(text)

    @cached_property
    def _entered_keys(self) -> list[str]:
        named = [*self.entered.values.items(), *parse_qsl(self.entered.query)]
        return keys_among(named, self.words if self.transport == Transport.STDIO else [])


async def target_of(db: Db, server: Server) -> Target:
    kit, entered = db.kit, Hidden.of(server, db.kit.vault)
    keyring = await _keyring(db, server)
    try:
        values = {name: keyring.fill(value) for name, value in entered.values.items()}
        words = _words(server, entered.query, keyring)
    except Invalid as problem:
        raise NotSent(str(problem)) from problem
    http = kit.outbound.trusted if server.trusted else kit.outbound.guarded
    folder = kit.settings.data_dir / "mcp" / str(server.id)
    return Target(db.tenant_id, server.id, server.transport, words, values, http, folder, entered, keyring)


async def _keyring(db: Db, server: Server) -> Keyring:
    if server.transport == Transport.STDIO:
        return await keyring_for(db, None, None)
    return await keyring_for_url(db, server.address, server.imported_by)


def _words(server: Server, query: str, keyring: Keyring) -> list[str]:
    if server.transport == Transport.STDIO:
        return [keyring.fill(word) for word in shlex.split(server.address)]
    filled = PLACEHOLDER.sub(lambda blank: quote(keyring.fill(blank[0]), safe=""), query)
    return [f"{server.address}?{filled}" if filled else server.address]
