"""The main job again, by programs that were installed as a user installs them, away from this checkout."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit.server import Server, environment
from tests.story.main_job import main_job

CHECKOUT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
SERVER_LIBRARIES = {"alembic", "argon2-cffi", "asyncpg", "fastapi", "procrastinate", "psycopg", "sqlalchemy", "uvicorn"}

pytestmark = pytest.mark.timeout(600)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """This checkout as it would be committed."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        run("git", *command, cwd=copy)
    run(UV, "export", "--frozen", "--all-extras", "--no-emit-project", "--no-hashes", "-o", "locked.txt", cwd=copy)
    return copy


def install(folder, requirement, repository):
    run(UV, "venv", "--python", sys.executable, folder)
    run(UV, "pip", "install", "--python", folder, "--constraints", repository / "locked.txt", requirement)
    return folder / "bin"


class InstalledApp:
    """The real tray app as a process, connected and given its folder from the command line."""

    def __init__(self, programs, screen, folder):
        self.workspace = folder / "workspace"
        self._program = programs / "staffroom-desktop"
        self._options = {"env": environment(STAFFROOM_DESKTOP_DIR=str(folder)), "cwd": screen.home}

    def __enter__(self):
        self._process = subprocess.Popen([self._program], **self._options)
        return self

    def __exit__(self, *_):
        self._process.terminate()
        assert self._process.wait(30) == 0

    async def pastes(self, link):
        await self._types("enroll", input=link, start_new_session=True)

    async def shares(self, path, employee):
        await self._types("watch", path, "--share-with", employee.name)

    async def _types(self, *arguments, **options):
        await asyncio.to_thread(run, self._program, *arguments, **self._options, **options)


@pytest.fixture
def works(new_data_dir, model_server, screen, tmp_path, monkeypatch):
    async def with_programs(cloud, desktop):
        monkeypatch.setattr("tests.kit.server.PROGRAMS", cloud)
        with Server(new_data_dir()) as server, InstalledApp(desktop, screen, tmp_path / "desktop") as app:
            await main_job(server, model_server.new_script(), app, screen, tmp_path / "Reports")

    return with_programs


async def test_from_a_wheel_with_no_server_library_on_the_laptop(repository, works, new_data_dir, tmp_path):
    run(UV, "build", "--python", sys.executable, "--out-dir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    cloud = install(new_data_dir(), f"{wheel}[cloud]", repository)
    desktop = install(tmp_path / "laptop", f"{wheel}[desktop]", repository)

    installed = {line.split("==")[0] for line in run(UV, "pip", "freeze", "--python", desktop.parent).splitlines()}
    assert "watchdog" in installed
    assert not installed & SERVER_LIBRARIES
    await works(cloud, desktop)


async def test_from_a_git_url(repository, works, new_data_dir):
    both = install(new_data_dir(), f"staffroom[cloud,desktop] @ git+{repository.as_uri()}", repository)

    await works(both, both)
