"""What a worker does after events are recorded. While none are, it only waits."""

import asyncio
import logging
from uuid import UUID

from sqlalchemy.exc import SQLAlchemyError

from staffroom_cloud.features.audit.sealing import seal_all
from staffroom_cloud.features.audit.topics import RECORDED_TOPIC, Recorded, activity_topic
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.postgres import CONNECTION_ERRORS
from staffroom_cloud.kit.queue import Handler
from staffroom_shared.wire.events import ListChanged

log = logging.getLogger(__name__)

HANDLERS: dict[str, Handler] = {}

SEAL_SECONDS = 5
"""How long events gather, so that a busy company pays for one round and not for each."""
TELL_SECONDS = 1


async def seal_forever(kit: Kit) -> None:
    stirred = asyncio.Event()
    stirred.set()  # For what the last process left.
    with kit.events.listen(RECORDED_TOPIC, lambda _: stirred.set()), kit.events.listen(RECORDED_TOPIC, _Teller(kit)):
        while True:
            await stirred.wait()
            await asyncio.sleep(SEAL_SECONDS)
            stirred.clear()
            try:
                await seal_all(kit)
            except (SQLAlchemyError, *CONNECTION_ERRORS) as error:
                log.warning("Could not seal the audit log (%s); trying again.", type(error).__name__)
                stirred.set()


class _Teller:
    """Tells a company's consoles that something happened, once for each burst."""

    def __init__(self, kit: Kit) -> None:
        self._events = kit.events
        self._due: set[UUID] = set()

    def __call__(self, message: str) -> None:
        tenant_id = Recorded.model_validate_json(message).tenant_id
        if tenant_id not in self._due:
            self._due.add(tenant_id)
            asyncio.get_running_loop().call_later(TELL_SECONDS, self._tell, tenant_id)

    def _tell(self, tenant_id: UUID) -> None:
        self._due.remove(tenant_id)
        self._events.publish(activity_topic(tenant_id), ListChanged(type="activity.changed").model_dump_json())
