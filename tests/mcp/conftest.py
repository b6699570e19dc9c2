import pytest

from tests.kit.mcp_server import HttpPeer


@pytest.fixture
async def new_peer():
    """Not yet started."""
    peers = []

    def make(*tools, **options):
        peers.append(HttpPeer(*tools, **options))
        return peers[-1]

    yield make
    for peer in peers:
        await peer.close()


@pytest.fixture
async def peer(new_peer):
    return await new_peer().start()
