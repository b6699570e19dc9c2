"""Which server and employee this laptop belongs to, and the key that proves it."""

import asyncio
import os
import re
from collections.abc import Callable
from contextlib import aclosing, suppress
from typing import Literal

import keyring.backend
import keyring.core
from keyring.errors import KeyringError, NoKeyringError
from pydantic import BaseModel, ValidationError

from staffroom_desktop.engine.cloud import Cloud, server_address
from staffroom_desktop.engine.errors import Trouble, Unreachable
from staffroom_desktop.engine.home import Home
from staffroom_shared.wire.laptop import Badge, OwnKey
from staffroom_shared.wire.pairing import parse_pairing_link

KEY_VARIABLE = "STAFFROOM_API_KEY"

_FILE = "enrolment.json"
_KEYRING_SERVICE = "Staffroom"


class Enrolment(BaseModel):
    format: Literal[1] = 1
    server: str
    badge: Badge
    """As it was on connecting."""

    @classmethod
    def load(cls, home: Home) -> "Enrolment":
        path = home.root / _FILE
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError as cause:
            advice = "This computer is not connected yet. Open the app, or run: staffroom-desktop enroll --server URL"
            raise Trouble("not_enrolled", advice) from cause
        except ValidationError as cause:
            raise Trouble("bad_enrolment", f"{path} is damaged, or is from a newer app. Connect again.") from cause

    async def save(self, home: Home) -> "Enrolment":
        await asyncio.to_thread(home.write, home.root / _FILE, self.model_dump_json(indent=2).encode())
        return self

    @property
    def account(self) -> str:
        return f"{self.badge.agent_id}@{self.server}"

    async def key(self) -> str:
        if from_environment := os.environ.get(KEY_VARIABLE):
            return _clean_key(from_environment)
        stored = await _in_keyring(lambda: keyring.get_password(_KEYRING_SERVICE, self.account))
        if stored is None:
            raise Trouble(
                "no_key", f"The keyring does not hold this computer's key. Connect again, or set {KEY_VARIABLE}."
            )
        return stored


async def enrol(home: Home, pasted: str, address: str = "") -> Enrolment:
    """`pasted` is a pairing link, or the key for `address`. Nothing is kept unless the server knows the key."""
    address, key = parse_pairing_link(pasted) or (address, pasted)
    key = _clean_key(key)
    if not address.strip():
        raise Trouble("no_address", "Give the server's address too, or paste the whole link.")
    async with aclosing(Cloud(server_address(address), key)) as cloud:
        enrolment = Enrolment(server=cloud.server, badge=await cloud.call("GET", "/badge", None, Badge, seconds=20))
        if os.environ.get(KEY_VARIABLE):
            with suppress(Trouble):
                await _in_keyring(lambda: keyring.set_password(_KEYRING_SERVICE, enrolment.account, key))
            return await enrolment.save(home)
        # Whoever issued or forwarded the pasted key knows it, and could act as this laptop's owner.
        own = (await cloud.call("POST", "/key", None, OwnKey)).key
    await _in_keyring(lambda: keyring.set_password(_KEYRING_SERVICE, enrolment.account, own))
    await enrolment.save(home)
    async with aclosing(Cloud(enrolment.server, own)) as cloud:
        with suppress(Unreachable):
            await cloud.send("DELETE", "/other-keys")
    return enrolment


def _clean_key(typed: str) -> str:
    key = "".join(typed.split()).strip("\"'“”")
    if not re.fullmatch(r"[\w-]{1,200}", key, re.ASCII):
        raise Trouble("not_a_key", "That is not a key or a pairing link. Get one in the console, under Devices.")
    return key


async def _in_keyring(work: Callable[[], str | None]) -> str | None:
    try:
        return await asyncio.to_thread(work)
    except NoKeyringError as cause:
        # The library looks for a keyring only once, and one may be there next time.
        vars(keyring.backend.get_all_keyring).pop("saved_result", None)
        vars(keyring.core)["_keyring_backend"] = None
        advice = f"This computer has no keyring to hold the key. Install one, or set {KEY_VARIABLE} to the key."
        raise Trouble("no_keyring", advice) from cause
    except KeyringError as cause:
        raise Trouble("keyring_locked", "The keyring is locked. Unlock it and try again.") from cause
