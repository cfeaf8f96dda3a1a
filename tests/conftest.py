"""Hypothesis's profiles, and the two ways in to the bot: `server` and `app`."""

import shutil
from contextlib import aclosing

import pytest
from hypothesis import HealthCheck, settings

from engine.calendar import files as calendar_files
from engine.campaign import editions
from engine.common.files import data_files
from engine.store.database import Database
from engine.systems import table_files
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
def ship(tmp_path, monkeypatch):
    """Edits a file of `tables/`, as a new release might: `ship(name, old, new)`."""
    folder = tmp_path / "tables"
    shutil.copytree(data_files.TABLES_FOLDER, folder)
    monkeypatch.setattr(data_files, "TABLES_FOLDER", folder)

    def forget_what_was_read():
        table_files.standard_tables.cache_clear()
        table_files.standard_names.cache_clear()
        editions.current.cache_clear()
        calendar_files.preset.cache_clear()
        calendar_files.presets_by_id.cache_clear()

    def edit(name, old, new):
        path = folder / f"{name}.toml"
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")
        forget_what_was_read()

    yield edit
    forget_what_was_read()


@pytest.fixture
async def app(tmp_path):
    """The engine on an empty database, with no Discord."""
    async with aclosing(await Database.open(tmp_path / "test.db")) as database:
        yield await App.start(database, Clock(), counted_seeds())
