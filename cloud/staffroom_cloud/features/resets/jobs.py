"""Mails a reset link to whoever asked for one."""

import asyncio
import logging
from functools import partial
from importlib.resources import files
from typing import Literal, get_args

from staffroom_cloud.features.accounts import signin
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.notices.service import notify_admins
from staffroom_cloud.features.resets import mail, service
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.queue import Handler, Job, enqueue
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

log = logging.getLogger(__name__)

Language = Literal["en", "zh-CN"]

RETRIES = 2


async def queue_letters(kit: Kit, email: str, language: Language) -> None:
    async with kit.begin() as db:
        async for person in signin.people_with(db, email):
            if not person.disabled and await signin.may_use_password(db, person):
                await enqueue(db, f"reset_letter.{language}", person.id)


async def _send_letter(language: Language, kit: Kit, job: Job) -> None:
    """The link is made here, so that no queued job holds one."""
    if not (kit.settings.smtp_url and kit.settings.public_url):
        return await _give_up(kit, job, "this worker has no STAFFROOM_SMTP_URL")
    async with kit.begin(job.tenant_id) as db:
        person, company = await db.get_one(Person, job.subject_id), await db.get_one(Tenant, job.tenant_id)
        link = await service.issue(db, person, kit.settings.public_url, through="mail")
    subject, _, body = files(__package__).joinpath(f"letter.{language}.md").read_text("utf-8").partition("\n\n")
    try:
        await asyncio.to_thread(
            mail.send, kit.settings, person.email, subject, body.format(company=company.name, link=link)
        )
    except (OSError, ValueError) as cause:
        if job.attempts < RETRIES:
            raise
        await _give_up(kit, job, str(cause))


async def _give_up(kit: Kit, job: Job, reason: str) -> None:
    log.warning("A password reset could not be mailed: %s", reason)
    async with kit.begin(job.tenant_id) as db:
        name = (await db.get_one(Person, job.subject_id)).name
        words = f"A password reset could not be mailed to {name}. Give them a link; the server's log has the cause."
        notice = Notice(code="reset_not_mailed", text=words, values={"name": name})
        await notify_admins(db, notice, link="/people", once=f"{job.subject_id} {now().date()}")


HANDLERS: dict[str, Handler] = {
    f"reset_letter.{language}": partial(_send_letter, language) for language in get_args(Language)
}
