"""The company's storage limit. It counts current files and attachments at full size, and no history or trash."""

from collections.abc import Mapping
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, Text, any_, func, literal, select, text

from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.limits.alarms import Alarm, is_nearly_used, worded
from staffroom_cloud.features.limits.periods import Period
from staffroom_cloud.features.volumes.content import Content
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_cloud.kit.tables import now

_LIMIT = select(Tenant.limits["max_storage_bytes"].astext.cast(BigInteger))
_USED = text("""
    SELECT (SELECT coalesce(sum(size), 0) FROM file_versions WHERE current)
        + (SELECT coalesce(sum(size), 0) FROM attachments)
""")


class StorageFull(Conflict):
    def __init__(self, limit: int, room: int) -> None:
        self.room = room
        advice = "Delete some files, or an admin can raise the limit."
        super().__init__("storage_full", f"This does not fit in the company's {_shown(limit)} of storage. {advice}")


async def used(db: Db) -> int:
    return int(await db.scalar(_USED))


async def admit(db: Db, size: int) -> None:
    """Raises `StorageFull` unless there is room for this many more bytes."""
    if (limit := await db.scalar(_LIMIT)) is not None:
        await _take(db, size, limit)


async def admit_files(db: Db, volume_id: UUID, layer: UUID, changes: Mapping[str, Content | None]) -> None:
    """A change that takes no more room than what it replaces always passes."""
    size = sum(content.size for content in changes.values() if content)
    if size and (limit := await db.scalar(_LIMIT)) is not None:
        here = (FileVersion.volume_id == volume_id, FileVersion.layer == layer, FileVersion.current)
        among = FileVersion.path == any_(literal(list(changes), ARRAY(Text)))
        replaced = await db.scalar(select(func.sum(FileVersion.size)).where(*here, among))
        await _take(db, size - int(replaced or 0), limit)


async def _take(db: Db, growth: int, limit: int) -> None:
    """Writes that need room take turns until they commit."""
    if growth <= 0:
        return
    await db.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(f"storage {db.tenant_id}", 0))))
    after = await used(db) + growth
    if after > limit:
        _warn(db, "storage_spent", "A file was refused: it did not fit in the company's {limit} of storage.", limit)
        raise StorageFull(limit, room=max(0, limit - after + growth))
    if is_nearly_used(after, limit):
        _warn(db, "storage_low", "The company has used 80% of its {limit} of storage.", limit)


def _warn(db: Db, code: str, template: str, limit: int) -> None:
    once = f"{Period.MONTHLY.start(now().date())} {limit}"
    Alarm(worded(code, template, limit=_shown(limit)), "/usage/limits", once).sound(db.kit, db.tenant_id)


def _shown(size: int) -> str:
    power = min(3, max(0, size.bit_length() - 1) // 10)
    return f"{round(size / 1024**power, 1):,g} {('B', 'KB', 'MB', 'GB')[power]}"
