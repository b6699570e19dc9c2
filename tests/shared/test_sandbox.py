"""Each kind of sandbox, with small programs that end by themselves."""

import asyncio
import os
import pickle
import shutil
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

import psutil
import pytest

import staffroom_shared
from staffroom_shared.sandbox.bubblewrap import Bubblewrap
from staffroom_shared.sandbox.container import Docker
from staffroom_shared.sandbox.job import MB, Job, Limits
from staffroom_shared.sandbox.monty import MontyInterpreter
from staffroom_shared.sandbox.pool import NoSandbox, Pool
from staffroom_shared.sandbox.survey import survey
from tests.kit.docker_engine import DockerEngine
from tests.kit.sleepers import Sleeper
from tests.kit.waiting import eventually

ALL = ("bubblewrap", "unprivileged", "docker", "monty")
CONTAINERS, BUBBLEWRAP = ALL[:3], ALL[:2]

_ONE_JOB = """
import pickle, sys, threading
from staffroom_shared.sandbox.bubblewrap import Bubblewrap
pickle.dump(Bubblewrap().run(pickle.load(sys.stdin.buffer), threading.Event()), sys.stdout.buffer)
"""


class Unprivileged:
    """Bubblewrap under a host that is not root, although the tests are."""

    def run(self, job, _):
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(Path(staffroom_shared.__file__).parent / "sandbox", f"{folder}/staffroom_shared/sandbox")
            Path(folder).chmod(0o755)
            user = {"user": 65534, "group": 65534, "extra_groups": []}
            command = ["/usr/bin/python3", "-c", _ONE_JOB]
            return pickle.loads(subprocess.check_output(command, input=pickle.dumps(job), cwd=folder, **user))


@pytest.fixture(autouse=True)
def engine(monkeypatch):
    """No test here can reach the machine's own engine."""
    with DockerEngine() as engine:
        monkeypatch.setenv("DOCKER_HOST", engine.url)
        monkeypatch.delenv("STAFFROOM_SANDBOX", raising=False)
        yield engine
        assert engine.containers == {}


@pytest.fixture
def run(request):
    plain = Unprivileged if os.geteuid() == 0 else Bubblewrap
    backend = dict(zip(ALL, (Bubblewrap, plain, Docker, MontyInterpreter), strict=True))[request.param]()

    def run(code, files=None, language="python", read_only=(), **limits):
        return backend.run(Job(language, code, files or {}, read_only, Limits(**limits)), threading.Event())

    return run


def on(kinds):
    return pytest.mark.parametrize("run", kinds, indirect=True)


@on(ALL)
def test_what_changed_comes_back_and_nothing_else(run):
    files = {"销售/q3.csv": b"1,2", "same.bin": bytes(range(256)) * 8000, "old.txt": b"", "edit.txt": b"aa"}
    code = """
from pathlib import Path
print("合计", sum(int(n) for n in Path("销售/q3.csv").read_text().split(",")))
Path("edit.txt").write_text("bb")
Path("old.txt").unlink()
Path("out/deep").mkdir(parents=True)
Path("out/deep/a.bin").write_bytes(b"\\x00\\xff")
Path("/tmp/scratch").write_text("x")
Path("big").write_text("x" * 2000)
raise ValueError("at the end")
"""
    outcome = run(code, files, saved_file_bytes=1000)

    assert str(outcome.output).startswith("合计 3\nTraceback")
    assert "ValueError: at the end" in str(outcome.output)
    assert (outcome.exit_code, outcome.removed, outcome.skipped) == (1, ["old.txt"], ["big"])
    assert outcome.written == {"edit.txt": b"bb", "out/deep/a.bin": b"\0\xff"}


@on(ALL)
def test_time_and_output_are_limited(run):
    slow = run("import time\ntime.sleep(20)", seconds=0.3)
    loud = run("import time\nfor n in range(3000): print(n, 'x' * 100)\ntime.sleep(20)", output_bytes=100_000)

    assert (slow.halt, loud.halt) == ("time", "output")
    assert str(loud.output).startswith("0 xxx")
    assert 100_000 <= loud.output.size < 320_000


@on([*BUBBLEWRAP, "monty"])
def test_memory_and_disk_are_limited(run):
    greedy = run("x = 'x' * 200_000_000", memory_bytes=64 * MB)
    hoarder = run(
        "for n in range(10):\n  with open(f'/tmp/{n}', 'w') as f: f.write('x' * 1_000_000)", disk_bytes=4 * MB
    )
    litter = run("import time\nfor n in range(500): open(str(n), 'w').close()\ntime.sleep(20)", disk_entries=100)

    assert "MemoryError" in str(greedy.output)
    assert "No space left" in str(hoarder.output)
    assert litter.halt == "disk" or "No space left" in str(litter.output)


@on(BUBBLEWRAP)
def test_processes_are_limited_in_number_and_in_their_memory_together(run):
    forks = "import os, time\nfor n in range({}):\n  if not os.fork(): x = b'x' * {}; time.sleep(20); os._exit(0)\n"

    many = run(forks.format(40, 1), processes=16)
    large = run(forks.format(4, 30 * MB) + "time.sleep(20)", memory_bytes=64 * MB)
    sharing = run(f"y = b'y' * {30 * MB}\n" + forks.format(4, 1) + "time.sleep(0.2)", memory_bytes=64 * MB)

    assert "BlockingIOError" in str(many.output)
    assert large.halt == "memory"
    assert (sharing.halt, sharing.exit_code) == (None, 0)


@on(ALL)
def test_the_hosts_files_and_environment_are_out_of_sight(run, tmp_path, monkeypatch):
    monkeypatch.setenv("SOME_KEY", "hunter2")
    (tmp_path / "key").write_text("hunter2")
    code = f"import os, pathlib\nprint([pathlib.Path(p).exists() for p in {[str(tmp_path), __file__]}], os.environ)"

    printed = str(run(code).output)

    assert printed.startswith("[False, False]")
    assert "hunter2" not in printed


@on(BUBBLEWRAP)
def test_there_is_no_network_and_no_other_place_to_write(run):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        code = f"""
(echo >/dev/tcp/127.0.0.1/{ours.getsockname()[1]}) 2>/dev/null && echo connected
for place in /x /dev/x /opt/x mirrors/a/new mirrors/a/b; do (echo >$place) 2>/dev/null && echo wrote $place; done
unshare --user true 2>/dev/null && echo made a namespace
python3 -c 'import os; os.memfd_create("x")' 2>/dev/null && echo made a file in memory
echo end >/dev/stderr
"""
        outcome = run(code, {"mirrors/a/b": b"x"}, "bash", read_only={"mirrors/a/b"})

    assert str(outcome.output) == "end\n"


@on(CONTAINERS)
def test_only_plain_files_come_back(run):
    code = "ln -s /usr/bin/env link; ln -s /usr folder; mkfifo pipe; truncate -s 100M sparse; echo a >plain"

    outcome = run(code, {"n" * 300: b""}, "bash")

    assert outcome.written == {"plain": b"a\n"}
    assert sorted(outcome.skipped) == ["folder", "link", "pipe", "sparse"]
    assert (outcome.unplaced, outcome.removed) == (["n" * 300], [])


@on(CONTAINERS)
def test_a_sleeping_grandchild_ends_with_the_job(run):
    sleeper = Sleeper()

    assert run(f"{sleeper.detach}; sleep 0.1", language="bash").exit_code == 0
    assert sleeper.count() == 0
    outcome = run(sleeper.code, language="bash", seconds=1)
    assert (outcome.halt, str(outcome.output), sleeper.count()) == ("time", "begun\n", 0)


@on(["bubblewrap"])
def test_node_and_the_libraries(run):
    files = {"a.json": b"[7]"}
    sheet = "import openpyxl, PIL.Image\nopenpyxl.Workbook().save('a.xlsx')\nPIL.Image.new('L', (1, 1)).save('a.png')"

    assert str(run("console.log(require('./a.json')[0])", files, "node").output) == "7\n"
    assert str(run("import fs from 'fs'\nconsole.log(fs.readdirSync('.')[0])", files, "node").output) == "a.json\n"
    assert sorted(run(sheet).written) == ["a.png", "a.xlsx"]


@on(["docker"])
def test_what_docker_is_asked_for(run, engine):
    run("pass", processes=9, memory_bytes=100 * MB, disk_bytes=10 * MB)

    (config,) = engine.created
    wanted = {
        "NetworkMode": "none",
        "ReadonlyRootfs": True,
        "CapDrop": ["ALL"],
        "SecurityOpt": ["no-new-privileges"],
        "Memory": 110 * MB,
        "MemorySwap": 110 * MB,
        "PidsLimit": 9,
        "AutoRemove": True,
    }
    assert {name: config["HostConfig"][name] for name in wanted} == wanted
    assert (config["User"], config["StdinOnce"], config["HostConfig"].get("Binds")) == ("65534:65534", True, None)
    assert f"size={10 * MB}" in config["HostConfig"]["Tmpfs"]["/workspace"]


def test_the_strongest_that_works_is_taken(engine, monkeypatch, tmp_path):
    def found():
        seen = survey(threading.Event())
        return seen.sandbox and seen.sandbox.kind, [reason.obstacle for reason in seen.passed_over.values()]

    assert found() == ("docker", [])
    engine.info["PidsLimit"] = False
    assert found() == ("bubblewrap", ["failed"])
    engine.images.clear()
    assert found() == ("bubblewrap", ["no_image"])
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert found() == ("monty", ["no_engine", "not_installed"])
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho No permission to create a namespace >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    assert str(survey(threading.Event()).passed_over["bubblewrap"]) == "No permission to create a namespace"
    monkeypatch.setenv("STAFFROOM_SANDBOX", "docker")
    assert found() == (None, ["no_engine", "not_chosen", "not_chosen"])


async def test_a_choice_that_does_not_work_runs_nothing(monkeypatch):
    monkeypatch.setenv("STAFFROOM_SANDBOX", "host")

    with pytest.raises(NoSandbox, match="STAFFROOM_SANDBOX is 'host'"):
        await Pool(1).sandbox()


@pytest.mark.parametrize("kind", ["bubblewrap", "docker", "monty"])
async def test_jobs_take_turns_and_a_cancelled_one_leaves_nothing(kind, monkeypatch):
    monkeypatch.setenv("STAFFROOM_SANDBOX", kind)
    pool, sleeper = Pool(2), Sleeper()
    job = Job("python", "import time\ntime.sleep(50)") if kind == "monty" else Job("bash", sleeper.code)
    sandbox, before = await pool.sandbox(), set(psutil.Process().children())

    def running():
        return len(set(psutil.Process().children()) - before)

    async def run():
        async with pool.slot():
            await pool.run(sandbox, job)

    tasks = [asyncio.create_task(run()) for _ in range(4)]
    await eventually(lambda: running() == 2 and (kind == "monty" or sleeper.count() == 2))
    await asyncio.sleep(0.1)
    assert running() == 2
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)

    assert (running(), sleeper.count()) == (0, 0)
