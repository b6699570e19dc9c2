from types import SimpleNamespace
from uuid import uuid4

import psutil
import pytest

from staffroom_cloud.features.web.browser import pool as pooling
from staffroom_cloud.features.web.browser.program import Program
from staffroom_cloud.kit.outbound import Guard
from staffroom_shared.wire.web import Browse
from tests.kit.site import Site
from tests.kit.waiting import eventually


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


def family():
    return {child for child in psutil.Process().children(recursive=True) if child.is_running()}


@pytest.fixture
async def rig(site):
    """A browser whose names resolve through a fake, to this test's servers. Only site.test's one port is allowed."""
    looked_up, pool, program, before, tenant = [], pooling.Pool(), Program(), family(), uuid4()

    async def resolve(host):
        looked_up.append(host)
        if host not in ("site.test", "intranet.test", "localhost", "127.0.0.1", "127.0.0.2"):
            raise OSError
        return ["127.0.0.2" if host in ("intranet.test", "127.0.0.2") else "127.0.0.1"]

    async def make(move, chat=0, tenant=tenant, rehearsal=False):
        errand = Browse(conversation_id=uuid4(), move=move, rehearsal=rehearsal)
        return (await pool.serve(program, guard, pooling.Owner(tenant, (chat,)), errand, str)).text

    guard = Guard([f"site.test:{site.port}"], resolve, None)
    program.require(None)
    yield SimpleNamespace(
        make=make, url=f"http://site.test:{site.port}", looked_up=looked_up, started=lambda: family() - before
    )
    await pool.close()
    await eventually(lambda: not family() - before)
