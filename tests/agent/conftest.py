"""What an employee can do is the same on both hosts, so most of these tests run on each."""

import pytest

from tests.kit.laptop import Laptop


class Colleague:
    """An employee that Mei owns, and her conversation with it."""

    def __init__(self, office, employee, laptop=None):
        self.office, self.employee, self.laptop = office, employee, laptop
        self.mei, self.model = office.mei, office.model

    async def hears(self, text):
        return await self.mei.tells(self.employee, text)

    async def gets_file(self, path, text):
        if self.laptop:
            self.laptop.file(path, text)
        else:
            await self.employee.gets_file(path, text.encode())

    async def file(self, path):
        """Its bytes, or None."""
        if self.laptop:
            return self.laptop.file(path).read_bytes() if self.laptop.file(path).exists() else None
        return await self.mei.reads(self.employee.volume, path)

    async def is_set(self, **settings):
        await self.office.manager.patch(f"/agents/{self.employee.id}", **settings)

    async def has_a_small_model(self, **settings):
        """With room for 6,000 tokens."""
        [model] = await self.office.manager.items("/models")
        await self.office.manager.patch(f"/models/{model['id']}", context_tokens=8000, **settings)

    async def notices(self):
        return [line["code"] for line in await self.mei.lines() if line["role"] == "notice"]


@pytest.fixture
async def in_the_cloud(office):
    return Colleague(office, await office.mei.hires("Clerk"))


@pytest.fixture
async def on_a_laptop(office, tmp_path):
    employee = await office.manager.hires("Clerk", host="desktop", owner=office.mei, visibility="company")
    async with Laptop(tmp_path, employee.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        await laptop.start()
        yield Colleague(office, employee, laptop)


@pytest.fixture(params=["in_the_cloud", "on_a_laptop"])
def clerk(request):
    return request.getfixturevalue(request.param)
