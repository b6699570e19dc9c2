"""Watching an address. A check that finds nothing new asks no model."""

import asyncio
import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

import httpx2
from sqlalchemy import select

from staffroom_cloud.features.triggers import events, picking, records
from staffroom_cloud.features.triggers.tables import Firing, Trigger, Why
from staffroom_cloud.kit.db import Db, Kit

MAX_BYTES = 1 << 20
PATIENCE_SECONDS = 20
MOST_REDIRECTS = 5
MOST_FAILED_CHECKS = 10
SHOWN_CHARS = 8000


@dataclass(frozen=True)
class Failed:
    problem: str


async def look(kit: Kit, config: Mapping[str, Any]) -> str | Failed:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            body = await _fetch(kit.outbound.guarded, config["url"])
        return events.storable(await asyncio.to_thread(picking.pick, body, config["json_path"]))
    except (TimeoutError, httpx2.TimeoutException):
        return Failed(f"No answer came within {PATIENCE_SECONDS} seconds.")
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as problem:
        return Failed(events.storable(str(problem))[:500] or "The connection broke.")


async def _fetch(client: httpx2.AsyncClient, url: str | httpx2.URL) -> str:
    """Follows redirects itself, because the client would read each one's body whatever its size."""
    for _ in range(MOST_REDIRECTS + 1):
        async with client.stream("GET", url, timeout=PATIENCE_SECONDS) as response:
            if response.next_request:
                url = response.next_request.url
                continue
            if not response.is_success:
                raise ValueError(f"The address answered with status {response.status_code}.")
            body = ""
            async for part in response.aiter_text():
                if len(body := body + part) > MAX_BYTES:
                    raise ValueError(f"The answer is over {MAX_BYTES >> 20} MB.")
            return body.removeprefix("\ufeff")
    raise ValueError("The address redirects too often.")


async def compare(db: Db, trigger: Trigger, record: Firing, found: str | Failed) -> None:
    if isinstance(found, Failed):
        record.why, record.detail = Why.CHECK_FAILED, found.problem
        db.add(record)
        trigger.failed_checks += 1
        if trigger.failed_checks >= MOST_FAILED_CHECKS:
            await records.give_up(db, trigger, trigger.failed_checks)
        return
    digest, before = hashlib.sha256(found.encode()).digest(), trigger.last_value
    if trigger.config["fire_on"] == "match":
        wanted = trigger.config["match_value"]
        is_news = _matches(found, wanted) and not (before is not None and _matches(before, wanted))
    else:
        is_news = trigger.last_digest not in (None, digest)
    trigger.last_value, trigger.last_digest, trigger.failed_checks = _clipped(found), digest, 0
    if not is_news:
        await _note_unchanged(db, trigger, record)
        return
    change = f"Now: {trigger.last_value}" + (f"\nBefore: {before}" if before is not None else "")
    record.detail, record.outside = events.quoted(f"What {trigger.config['url']} says.", change), True
    await events.add(db, trigger, record)


def _matches(value: str, wanted: str) -> bool:
    with suppress(InvalidOperation):
        return Decimal(value) == Decimal(wanted)
    return value.strip().casefold() == wanted.casefold()


def _clipped(value: str) -> str:
    return value if len(value) <= SHOWN_CHARS else f"{value[:SHOWN_CHARS]}… ({len(value):,} characters in all)"


async def _note_unchanged(db: Db, trigger: Trigger, record: Firing) -> None:
    """One record for a whole stretch of such checks."""
    last = await db.scalar(select(Firing).filter_by(trigger_id=trigger.id).order_by(Firing.due_at.desc()).limit(1))
    if last and last.why == Why.UNCHANGED:
        last.until = last.at = record.due_at
    else:
        record.why = Why.UNCHANGED
        db.add(record)
