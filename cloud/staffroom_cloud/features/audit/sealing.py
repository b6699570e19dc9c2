"""Gives committed events their places in the chain."""

from itertools import accumulate
from uuid import UUID

from sqlalchemy import select, text

from staffroom_cloud.features.audit.chain import Head, linked
from staffroom_cloud.features.audit.tables import Link
from staffroom_cloud.kit.db import Db, Kit

BATCH = 5000

# Only sealers take this lock. One that freezes while it holds it is disconnected.
_TAKE_TURN = text("""
    SELECT set_config('idle_in_transaction_session_timeout', '30s', true),
        pg_advisory_xact_lock(hashtext('staffroom.audit'), hashtext(current_tenant()::text))
""")
_TAKE = text(f"""
    DELETE FROM audit_unsealed
    WHERE event_id = ANY(ARRAY(SELECT event_id FROM audit_unsealed ORDER BY event_id LIMIT {BATCH}))
    RETURNING event_id, digest
""")
_LINK = text("""
    INSERT INTO audit_links (position, event_id, digest, hash)
    SELECT CAST(:after AS bigint) + number, event_id, digest, hash
    FROM unnest(CAST(:events AS bigint[]), CAST(:digests AS bytea[]), CAST(:hashes AS bytea[]))
        WITH ORDINALITY AS new (event_id, digest, hash, number)
""")
_LAST = select(Link.position, Link.hash).order_by(Link.position.desc()).limit(1)


async def seal_all(kit: Kit) -> None:
    async with kit.begin() as db:
        waiting = list(await db.scalars(text("SELECT tenants_with_unsealed_events()")))
    for tenant_id in waiting:
        await seal(kit, tenant_id)


async def seal(kit: Kit, tenant_id: UUID) -> Head:
    """The head covers every event that had committed before the call."""
    while True:
        async with kit.begin(tenant_id) as db:
            await db.execute(_TAKE_TURN)
            digests: dict[int, bytes] = dict(sorted(await db.execute(_TAKE)))
            last = (await db.execute(_LAST)).first()
            head = await _extend(db, Head(tenant_id, *last) if last else Head.first(tenant_id), digests)
        if len(digests) < BATCH:
            return head


async def _extend(db: Db, head: Head, digests: dict[int, bytes]) -> Head:
    if not digests:
        return head
    hashes = list(accumulate(digests.values(), linked, initial=head.hash))[1:]
    links = {"events": list(digests), "digests": list(digests.values()), "hashes": hashes}
    await db.execute(_LINK, links | {"after": head.position})
    return Head(head.tenant_id, head.position + len(hashes), hashes[-1])
