import pytest

from playground import web
from playground.simulation import furnish


@pytest.fixture
async def playground(server):
    await furnish(server.playground)
    return server.playground


@pytest.fixture
async def address(playground):
    """Where the page is being served."""
    async with web.serve(playground) as address:
        yield address
