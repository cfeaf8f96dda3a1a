"""Hypothesis's profiles, and the two ways in to the bot: `server` and `app`."""

from contextlib import aclosing

import pytest
from hypothesis import HealthCheck, settings

from engine.store.database import Database
from engine.usecases.app import App
from tests.support.server import Clock, counted_seeds, open_server

# The same examples in every run.
settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
# More examples, and new ones: pytest --hypothesis-profile long
settings.register_profile(
    "long",
    parent=settings.get_profile("quick"),
    derandomize=False,
    max_examples=900,
)
settings.load_profile("quick")


@pytest.fixture
async def server(tmp_path):
    """The whole bot in a simulated server. It must never read on the event loop."""
    async with open_server(tmp_path / "test.db") as server:
        yield server


@pytest.fixture
async def app(tmp_path):
    """The engine on an empty database, with no Discord."""
    async with aclosing(await Database.open(tmp_path / "test.db")) as database:
        yield App(database, Clock(), counted_seeds())
