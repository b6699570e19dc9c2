"""`serve` and `worker` over a database of the company's own."""

import asyncio
import signal

import pytest

from tests.kit.model import call, say
from tests.kit.office import Office
from tests.kit.server import Server
from tests.kit.waiting import eventually

JOBS = "SELECT status FROM procrastinate_jobs WHERE task_name = 'run'"


@pytest.fixture
async def office(database, new_data_dir, model_server):
    settings = {"STAFFROOM_DATABASE_URL": database.url(), "STAFFROOM_ALLOWED_HOSTS": '["127.0.0.1"]'}
    with Server(new_data_dir(), "serve", **settings) as server:
        async with Office(server, server.set_up(), model_server.new_script()) as office:
            office.new_worker = lambda: Server(server.data_dir, "worker", **settings)
            yield office
        assert office.model.rejected == []
        assert "Traceback" not in server.output, server.output


async def test_text_approvals_and_stop_cross_between_the_processes(office):
    long_reply = "华东区🧾" * 3000
    await office.analyst.gets_file("old.csv", b"x")
    endless = say("Never finished").held(after_words=1)
    office.model.will(call("delete_file", path="old.csv"), say(long_reply), endless)
    events = await office.mei.listens()
    run = await office.mei.sends(office.analyst, "Delete old.csv")
    assert (await office.mei.get(f"/runs/{run}"))["status"] == "queued"

    with office.new_worker() as worker:
        await events.until("approvals.changed")
        await office.manager.approves("Delete old.csv")
        await events.until("run.ended")
        assert events.text == long_reply

        run = await office.mei.sends(office.analyst, "Go on for ever")
        await events.until("text.delta")
        await office.mei.post(f"{office.mei.conversation}/stop")

        async def hung_up():
            return (await office.mei.get(f"/runs/{run}"))["output_tokens"]

        await eventually(hung_up)
        assert (worker.stop(), worker.output) == (0, "The Staffroom worker is ready.\n")


async def test_a_frozen_workers_run_is_taken_over_and_it_writes_nothing_when_it_thaws(office):
    stale, fresh = call("write_file", path="stale.md", content="x").held(), say("From the second.").held()
    office.model.will(stale, fresh)
    with office.new_worker() as first:
        run = await office.mei.sends(office.analyst, "hi")
        await stale.reached()
        first.process.send_signal(signal.SIGSTOP)
        with office.new_worker():
            try:
                await fresh.reached()
            finally:
                stale.release()
                first.process.send_signal(signal.SIGCONT)

            await eventually(lambda: office.sql("SELECT FROM model_calls WHERE status = 'done'"))
            await asyncio.to_thread(first.stop)
            assert [job["status"] for job in await office.sql(JOBS)] == ["doing"], "the second could yet crash"
            fresh.release()
            await office.mei.waits_for(run)

        assert await office.mei.transcript() == [("user", "hi"), ("assistant", "From the second.")]
        assert not await office.analyst.has_file("stale.md", seen_by=office.mei)
        assert "Traceback" not in first.output, first.output


async def test_both_carry_on_after_the_database_drops_every_connection(office, cluster, database):
    office.model.always(lambda _: say("Still here."))
    with office.new_worker():
        await office.mei.tells(office.analyst, "hi")
        others = f"FROM pg_stat_activity WHERE datname = '{database.name}'"

        cluster.run(f"ALTER DATABASE {database.name} ALLOW_CONNECTIONS false")
        cluster.run(f"SELECT pg_terminate_backend(pid, 5000) {others}")
        assert [await office.nobody.status("GET", "/health") for _ in range(2)] == [503, 503]
        cluster.run(f"ALTER DATABASE {database.name} ALLOW_CONNECTIONS true")

        listening = f"SELECT count(*) {others} AND (query LIKE 'LISTEN%' OR query LIKE '%pg_notify%')"
        await eventually(lambda: cluster.run(listening) == [(2,)])
        events = await office.mei.listens()
        run = await office.mei.sends(office.analyst, "again")
        await eventually(lambda: len(office.model.requests) == 2, seconds=60)
        assert (await events.until("run.ended"))["run_id"] == run
