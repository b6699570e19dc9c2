import pytest

from tests.kit.screen import screen  # noqa: F401
from tests.kit.window import window  # noqa: F401


@pytest.fixture
async def assistant(office):
    return await office.manager.hires("Mei's laptop", host="desktop", owner=office.mei)


@pytest.fixture
async def app(window, assistant):  # noqa: F811
    """Connected as Mei's laptop."""
    await window.connects(assistant)
    return window


@pytest.fixture
def reports(tmp_path):
    folder = tmp_path / "Reports"
    folder.mkdir()
    (folder / "q3.md").write_text("Revenue rose 12%.")
    return folder
