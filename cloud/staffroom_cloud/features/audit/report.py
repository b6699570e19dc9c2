"""What `staffroom audit verify` prints."""

from collections.abc import Callable, Iterator
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.features.audit.chain import Head
from staffroom_cloud.features.audit.sealing import seal
from staffroom_cloud.features.audit.verifying import ChainVerdict, verify
from staffroom_cloud.kit.db import Kit


async def verify_all(kit: Kit, kept: list[str], say: Callable[[str], None]) -> bool:
    """Whether every company's log is intact."""
    earlier = [Head.parse(head) for head in kept]
    async with kit.begin() as db:
        known: dict[UUID, str] = {
            row.id: row.name for row in await db.execute(text("SELECT * FROM audited_companies()"))
        }
    gone = {head.tenant_id: f"{head.tenant_id} (not in this database)" for head in earlier}
    intact = True
    for tenant_id, name in (known | {key: name for key, name in gone.items() if key not in known}).items():
        await seal(kit, tenant_id)
        verdict = await verify(kit, tenant_id, [head for head in earlier if head.tenant_id == tenant_id])
        say("\n  ".join(_lines(name, verdict)))
        intact &= not verdict.damaged
    say("The audit log is intact. Keep the heads elsewhere, for --head." if intact else "The audit log is DAMAGED.")
    return intact


def _lines(name: str, verdict: ChainVerdict) -> Iterator[str]:
    waiting = f", {verdict.unsealed:,} waiting to be sealed" if verdict.unsealed else ""
    yield f"{name}: {'DAMAGED' if verdict.damaged else 'intact'}; {verdict.sealed:,} rows sealed{waiting}"
    yield from (damage.text for damage in verdict.damage)
    if more := verdict.damaged - len(verdict.damage):
        yield f"And {more:,} more."
    yield f"head {verdict.head}"
