import pytest

from tests.kit.cable import Cable
from tests.kit.laptop import Laptop


@pytest.fixture
async def assistant(office):
    """The employee on Mei's laptop, whom anyone can talk to."""
    return await office.manager.hires("Assistant", host="desktop", owner=office.mei, visibility="company")


@pytest.fixture
async def cable(office):
    async with Cable(office.server.port) as cable:
        yield cable


@pytest.fixture
async def enrolled(assistant, cable, tmp_path):
    async with Laptop(tmp_path, assistant.key) as laptop:
        await laptop.runs("enroll", "--server", cable.url)
        yield laptop


@pytest.fixture
async def laptop(enrolled):
    await enrolled.start()
    return enrolled
