import os
import shutil
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from tests.kit.model import ModelServer
from tests.kit.office import Office
from tests.kit.server import Server

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")

# Most tests make a company of their own on one server, whose admin may name the scripted model's address.
SHARED_SERVER = {
    "STAFFROOM_ALLOWED_HOSTS": '["127.0.0.1"]',
    "STAFFROOM_PASSWORD_MEGABYTES": "1",
    "STAFFROOM_LEASE_SECONDS": "2",
    "STAFFROOM_PRESENCE_GRACE_SECONDS": "2",
}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A test may not be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def new_data_dir():
    """Not under pytest's own folder, whose permissions the embedded database would change when run as root."""
    parent = Path(tempfile.mkdtemp(prefix="staffroom-"))
    yield lambda: Path(tempfile.mkdtemp(dir=parent))
    shutil.rmtree(parent)


@pytest.fixture(scope="session")
def model_server():
    with ModelServer() as server:
        yield server


@pytest.fixture(scope="session")
def server(new_data_dir):
    with Server(new_data_dir(), **SHARED_SERVER) as running:
        running.root_token = running.set_up()
        yield running


@pytest.fixture
async def new_office(server, model_server):
    """A test fails if the model rejected a request, or if the server logged a traceback."""
    offices = []
    logged = len(server.output)

    async def open_office():
        offices.append(await stack.enter_async_context(Office(server, server.root_token, model_server.new_script())))
        return offices[-1]

    async with AsyncExitStack() as stack:
        yield open_office
    assert [problem for office in offices for problem in office.model.rejected] == []
    assert "Traceback" not in server.output[logged:], server.output[logged:]


@pytest.fixture
async def office(new_office):
    return await new_office()
