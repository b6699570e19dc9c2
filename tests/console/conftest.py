import pytest

from tests.kit.browser import chromium


@pytest.fixture
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
def console_of(office, browser):
    return lambda person, **options: browser.console(office.server.url, person.token, **options)


@pytest.fixture
async def mei(office, console_of):
    return await console_of(office.mei)


@pytest.fixture
async def manager(office, console_of):
    return await console_of(office.manager)
