from contextlib import aclosing

import pytest
from hypothesis import HealthCheck, settings

from engine.store.database import Database
from engine.usecases.app import App
from tests.support.server import Clock, counted_seeds, open_server

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=900
)
settings.load_profile("quick")


@pytest.fixture
async def server(tmp_path):
    async with open_server(tmp_path / "test.db") as found:
        yield found


@pytest.fixture
async def app(tmp_path):
    async with aclosing(await Database.open(tmp_path / "test.db")) as database:
        yield App(database, Clock(), counted_seeds())
