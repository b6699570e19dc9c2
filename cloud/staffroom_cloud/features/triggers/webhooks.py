"""A secret address that wakes an agent."""

import hashlib
import hmac
from base64 import b32encode
from collections.abc import Mapping
from datetime import timedelta
from uuid import uuid4

from sqlalchemy import func, select, text

from staffroom_cloud.features.identity.credentials import fingerprint
from staffroom_cloud.features.triggers import events, records
from staffroom_cloud.features.triggers.tables import WAITING, Firing, State, Trigger
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Problem, TooManyAttempts, Unauthorized, found
from staffroom_cloud.kit.tables import now

MAX_BYTES = 64 * 1024
MOST_A_MINUTE = 5
MOST_WAITING = 500

_ENTER = text("SELECT enter_with_webhook(:hash)")
_DELIVERY_IDS = ("x-github-delivery", "idempotency-key", "webhook-id", "x-gitlab-event-uuid")


class TooLarge(Problem):
    status = 413

    def __init__(self) -> None:
        super().__init__("too_large", f"A webhook's body can be at most {MAX_BYTES >> 10} KB.")


def new_link(kit: Kit, trigger: Trigger) -> None:
    trigger.link_salt = uuid4()
    trigger.link_hash = fingerprint(_secret(kit, trigger))


def link_path(kit: Kit, trigger: Trigger) -> str:
    return f"/hooks/{_secret(kit, trigger)}"


def _secret(kit: Kit, trigger: Trigger) -> str:
    """Derived, so that the console can show an address that the database does not hold."""
    return b32encode(kit.vault.derive(f"webhook {trigger.link_salt}")[:20]).decode().lower()


async def receive(db: Db, secret: str, body: bytes, headers: Mapping[str, str]) -> bool:
    """Whether it is new. What is refused is not stored, so the sender can send it again."""
    trigger = await _open(db, secret)
    _check_signature(db.kit, trigger, body, headers.get("x-hub-signature-256", ""))
    delivery = next((headers[name] for name in _DELIVERY_IDS if headers.get(name)), None) or uuid4().hex
    key = hashlib.sha256(delivery.encode()).hexdigest()
    if await events.is_known(db, trigger, key):
        return False
    if trigger.state != State.ACTIVE:
        raise Conflict("webhook_paused", "This trigger is paused.")
    await _check_pace(db, trigger)
    kind = f"Event: {headers['x-github-event'][:100]}\n" if "x-github-event" in headers else ""
    words = events.quoted(
        f"Sent to the webhook at {now():%Y-%m-%d %H:%M:%S} UTC.", kind + body.decode(errors="replace")
    )
    await events.add(db, trigger, Firing(trigger_id=trigger.id, key=key, due_at=now(), detail=words, outside=True))
    return True


async def _open(db: Db, secret: str) -> Trigger:
    wanted = fingerprint(secret)
    trigger = await records.lock(db, found(await db.scalar(_ENTER, {"hash": wanted}), "webhook"))
    db.tenant_id = trigger.tenant_id
    return found(trigger if trigger.is_live and trigger.link_hash == wanted else None, "webhook")


def _check_signature(kit: Kit, trigger: Trigger, body: bytes, given: str) -> None:
    if trigger.sealed_secret:
        right = hmac.digest(kit.vault.unseal(trigger.sealed_secret).encode(), body, "sha256").hex()
        if not hmac.compare_digest(given.lower().encode(), f"sha256={right}".encode()):
            raise Unauthorized("bad_signature", "X-Hub-Signature-256 is missing, or does not match the body.")


async def _check_pace(db: Db, trigger: Trigger) -> None:
    counted = select(func.count()).where(Firing.trigger_id == trigger.id, ~Firing.by_hand)
    if (await db.execute(counted.where(Firing.due_at > now() - timedelta(minutes=1)))).scalar_one() >= MOST_A_MINUTE:
        raise TooManyAttempts("too_often", f"A webhook takes {MOST_A_MINUTE} calls a minute. Send this again later.")
    if (await db.execute(counted.where(WAITING))).scalar_one() >= MOST_WAITING:
        raise TooManyAttempts("too_often", f"{MOST_WAITING} calls are waiting for the employee. Send this again later.")
