"""Runs background jobs, and takes over those of workers that died."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import UUID

import procrastinate
from procrastinate.exceptions import ConnectorException
from procrastinate.worker import Worker
from sqlalchemy.exc import SQLAlchemyError

from staffroom_cloud.features.approvals import service as approvals
from staffroom_cloud.features.audit import jobs as audit
from staffroom_cloud.features.autonomy import jobs as autonomy
from staffroom_cloud.features.conversations.service import RUN_JOB
from staffroom_cloud.features.delegation import jobs as delegation
from staffroom_cloud.features.groups import jobs as groups
from staffroom_cloud.features.heartbeat import jobs as heartbeat
from staffroom_cloud.features.memory import indexing
from staffroom_cloud.features.offboarding import jobs as offboarding
from staffroom_cloud.features.quotas import jobs as quotas
from staffroom_cloud.features.resets import jobs as resets
from staffroom_cloud.features.triggers import jobs as triggers
from staffroom_cloud.features.volumes.tables import INDEX_JOB
from staffroom_cloud.kit.alarm import Alarm
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.postgres import CONNECTION_ERRORS
from staffroom_cloud.kit.queue import JOBS_TOPIC, Handler, Job, take_over
from staffroom_cloud.runner.job import advance

log = logging.getLogger(__name__)

HANDLERS: dict[str, Handler] = {
    RUN_JOB: advance,
    approvals.EXPIRY_JOB: approvals.expire,
    INDEX_JOB: indexing.index_volume,
    indexing.CHATS_JOB: indexing.index_chats,
    **{
        name: handler
        for feature in (resets, autonomy, quotas, triggers, heartbeat, offboarding, delegation, groups, audit)
        for name, handler in feature.HANDLERS.items()
    },
}

CONCURRENCY = 1000
HEARTBEAT_SECONDS = 3
STALLED_SECONDS = 10
GRACE_SECONDS = 2
"""How long jobs get to finish at a stop. The rest resume from their transcripts."""


class _WakeableWorker(Worker):
    """Woken through our own events. procrastinate's would lose a wake-up that comes during a fetch."""

    _woken = False

    def wake(self, _message: str = "") -> None:
        self._woken = True
        self._new_job_event.set()

    async def _fetch_and_process_jobs(self) -> None:
        self._woken = True
        while self._woken:
            self._woken = False
            await super()._fetch_and_process_jobs()  # type: ignore[no-untyped-call]

    async def _persist_job_status(self, *args: Any, **kwargs: Any) -> None:
        """The job's row is gone if it was taken over. If the database is, the job will be taken over."""
        with suppress(ConnectorException):
            await super()._persist_job_status(*args, **kwargs)


@asynccontextmanager
async def working(kit: Kit) -> AsyncIterator[None]:
    options = " ".join(f"-c {name}={value}" for name, value in kit.postgres.session_settings.items())
    connector = procrastinate.PsycopgConnector(
        conninfo=kit.postgres.url, kwargs={"options": options, "autocommit": True}, min_size=1, max_size=4
    )
    app = procrastinate.App(connector=connector)
    for name, handler in HANDLERS.items():
        _register(app, kit, name, handler)
    async with app.open_async():
        if not kit.settings.database_url:
            # The embedded database has one process, so whoever held a job before this start is dead.
            await take_over(kit, silent_for=0)
        tasks = [asyncio.create_task(loop) for loop in (_work(app, kit), _watch(kit), audit.seal_forever(kit))]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


def _register(app: procrastinate.App, kit: Kit, name: str, handler: Handler) -> None:
    async def task(context: procrastinate.JobContext, tenant: str, subject: str) -> None:
        await handler(kit, Job(UUID(tenant), UUID(subject), context.job.attempts))

    app.task(name=name, pass_context=True, retry=procrastinate.RetryStrategy(linear_wait=1))(task)


async def _work(app: procrastinate.App, kit: Kit) -> None:
    while True:
        worker = _WakeableWorker(
            app,
            concurrency=CONCURRENCY,
            listen_notify=False,
            delete_jobs="successful",
            install_signal_handlers=False,
            update_heartbeat_interval=HEARTBEAT_SECONDS,
            abort_job_polling_interval=3600,
            shutdown_graceful_timeout=GRACE_SECONDS,
        )
        alarm = asyncio.create_task(Alarm(kit, worker.wake).keep())
        try:
            with kit.events.listen(JOBS_TOPIC, worker.wake), suppress(ConnectorException):
                await worker.run()  # type: ignore[no-untyped-call]
        finally:
            alarm.cancel()
        log.warning("The worker lost the database; trying again.")
        await asyncio.sleep(1)


async def _watch(kit: Kit) -> None:
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        with suppress(SQLAlchemyError, *CONNECTION_ERRORS):
            await take_over(kit, silent_for=STALLED_SECONDS)
