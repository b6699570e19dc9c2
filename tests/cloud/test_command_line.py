"""Starting and stopping the `staffroom` command."""

import asyncio
import signal
import socket
import stat

import psutil
import pytest

from tests.kit.model import say
from tests.kit.office import Office
from tests.kit.server import Server, refusal
from tests.kit.waiting import eventually

LOOPBACK_MODELS = {"STAFFROOM_ALLOWED_HOSTS": '["127.0.0.1"]'}


def postgres_of(server):
    return psutil.Process(int((server.data_dir / "postgres/postmaster.pid").read_text().split()[0]))


def is_gone(process):
    try:
        return process.wait(0) or True
    except psutil.TimeoutExpired:
        return process.status() == psutil.STATUS_ZOMBIE


async def test_ctrl_c_stops_everything_and_the_work_in_hand_resumes_at_the_next_start(new_data_dir, model_server):
    with Server(new_data_dir() / "Application Support" / "数据", **LOOPBACK_MODELS) as server:
        async with Office(server, server.set_up(), model_server.new_script()) as office:
            slow = say("Slow.").held()
            office.model.will(slow, say("Resumed."))
            scout = await office.manager.hires("Scout", host="external")
            poll = asyncio.create_task(scout.gateway.get("/poll", wait=50))
            await office.mei.listens()
            run = await office.mei.sends(office.analyst, "hi")
            await slow.reached()
            postgres = postgres_of(server)

            assert await asyncio.to_thread(server.stop) == 0

            await eventually(lambda: is_gone(postgres))
            assert (await poll)["messages"] == []
            assert len(server.output.splitlines()) == 2, server.output
            assert stat.S_IMODE((server.data_dir / "secret-key").stat().st_mode) == 0o600
            server.start()
            await office.mei.waits_for(run)
            assert office.mei.last_reply == "Resumed."


async def test_a_database_orphaned_by_kill_9_is_stopped_by_the_next_server_as_its_terminal_closes(new_data_dir):
    with Server(new_data_dir()) as server:
        postgres = postgres_of(server)
        server.kill()
        server.start()
        assert postgres_of(server) == postgres

        server.process.send_signal(signal.SIGHUP)

        assert server.process.wait(60) == 0
        await eventually(lambda: is_gone(postgres))


def test_a_second_server_on_one_data_folder_gets_one_line_and_harms_nothing(server):
    postgres = postgres_of(server)

    assert refusal(Server(server.data_dir)).startswith(f"Another Staffroom server is using {server.data_dir}.")
    assert not is_gone(postgres)


def test_a_busy_port_gets_one_line_and_leaves_no_database_running(new_data_dir):
    server = Server(new_data_dir())

    with socket.create_server(("127.0.0.1", server.port)):
        assert refusal(server) == f"Port {server.port} is in use by another program. Choose another with --port."

    assert not (server.data_dir / "postgres/postmaster.pid").exists()


def test_migrate_makes_the_embedded_database_and_stops_it(new_data_dir):
    command = Server(new_data_dir(), "migrate")

    assert command.run() == (0, "The database is up to date.\n")
    assert (command.data_dir / "postgres/PG_VERSION").read_text() == "18\n"
    assert not (command.data_dir / "postgres/postmaster.pid").exists()


@pytest.mark.parametrize(
    ("command", "settings", "advice"),
    [
        ("worker", {}, "need STAFFROOM_DATABASE_URL"),
        ("migrate", {"STAFFROOM_SECRET_KEY": "hunter2"}, "STAFFROOM_SECRET_KEY: "),
        ("migrate", {"STAFFROOM_ALLOWED_HOSTS": "a,b"}, "takes JSON"),
        ("migrate", {"STAFFROOM_DATABASE_URL": "postgresql://me:hunter2/x@127.0.0.1/db"}, "Percent-encode"),
        ("migrate", {"STAFFROOM_DATABASE_URL": "postgresql://me:hunter2@/db?host={folder}"}, "Cannot connect"),
    ],
)
def test_a_wrong_setting_gets_one_line_without_its_secret(new_data_dir, command, settings, advice):
    folder = new_data_dir()

    line = refusal(Server(folder, command, **{name: value.format(folder=folder) for name, value in settings.items()}))

    assert advice in line
    assert "hunter2" not in line
