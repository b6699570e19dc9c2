import pytest

from tests.kit.site import Site


@pytest.fixture
def site():
    """At the one private address that the shared server may reach."""
    with Site() as running:
        yield running


@pytest.fixture
def intranet():
    """At an address that nobody allowed."""
    with Site("127.0.0.2") as running:
        yield running
