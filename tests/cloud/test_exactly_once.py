"""Triggers with several workers, which are killed as they fire."""

import asyncio
from collections import Counter

from tests.cloud.test_separate_processes import office  # noqa: F401
from tests.kit.triggers import sets, soon, triggers_of
from tests.kit.waiting import eventually

COUNT = 40


async def test_each_slot_fires_once_across_two_workers_and_kill_9(office):  # noqa: F811
    async def delivered(at_least):
        return len(await office.sql("SELECT FROM firings")) >= at_least

    with office.new_worker() as first, office.new_worker() as second:
        deleted = await sets(office.mei, office.analyst, "once", soon(3), name="deleted", remind=True)
        await office.mei.delete(deleted.path)
        at = soon(4)
        await asyncio.gather(
            *(
                sets(office.mei, office.analyst, "once", at, name=f"n{n}", reason=f"n{n}", remind=True)
                for n in range(COUNT)
            )
        )
        # As a job that is taken over from a frozen worker does, each runs twice.
        await office.sql("""
            INSERT INTO procrastinate_jobs (queue_name, task_name, args, scheduled_at)
            SELECT queue_name, task_name, args, scheduled_at FROM procrastinate_jobs WHERE task_name = 'trigger_due'
        """)
        await eventually(lambda: delivered(3))
        first.kill()
        second.kill()
        await office.sql("DELETE FROM procrastinate_workers")
        await asyncio.gather(asyncio.to_thread(first.start), asyncio.to_thread(second.start))
        await eventually(lambda: delivered(COUNT), seconds=40)
        assert "Traceback" not in first.output + second.output

    reminders = Counter()
    for conversation in await office.mei.items("/conversations"):
        reminders.update(
            line["text"] for line in await office.mei.items(f"/conversations/{conversation['id']}/messages")
        )
    assert reminders == {f"n{n}": 1 for n in range(COUNT)}
    assert {trigger.made["why"] for trigger in await triggers_of(office.mei, office.analyst)} == {"fired"}
