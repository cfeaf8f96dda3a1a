"""The database when it is full, read-only, in use or too new."""

import sqlite3
from contextlib import aclosing, closing

import pytest

from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.store.database import Database, DatabaseUnavailable
from engine.store.rows import campaigns, journal
from engine.usecases.play import advances
from tests.support.campaigns import blank_announcement
from tests.support.old_files import database_of_format_1
from tests.support.server import GM, opened


async def set_pragma(app, pragma):
    """Make SQLite behave as it would on a faulty disk, or stop doing so."""
    await app.database._writer.execute_fetchall(f"PRAGMA {pragma}")


async def advance_for_years(app, revision):
    return await advances.confirm(
        app, GM, blank_announcement, revision=revision, target=3000 * DAY, stop=False
    )


@pytest.mark.parametrize(
    ("fault", "cure", "reason"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ],
)
async def test_a_faulty_disk_changes_nothing_and_the_bot_recovers(
    app, fault, cure, reason
):
    await opened(app)
    before = campaigns.load(app.database, GM.guild)

    await set_pragma(app, fault)
    with pytest.raises(Refusal, match=f"Nothing was changed.*{reason}"):
        await advance_for_years(app, before.revision)
    assert campaigns.load(app.database, GM.guild) == before
    assert not journal.latest(app.database, GM.guild)

    await set_pragma(app, cure)
    advanced = await advance_for_years(app, before.revision)
    assert advanced.panel.now == 3000 * DAY


async def test_a_second_copy_of_the_bot_is_refused(tmp_path):
    path = tmp_path / "test.db"
    async with aclosing(await Database.open(path)):
        with pytest.raises(DatabaseUnavailable, match="Another copy"):
            await Database.open(path)


async def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    path = tmp_path / "new.db"
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()

    with pytest.raises(DatabaseUnavailable, match="newer Weatherwright"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_an_upgrade_with_no_room_says_so_and_leaves_the_data_whole(
    tmp_path, monkeypatch
):
    path = database_of_format_1(tmp_path / "old.db")
    connect = sqlite3.connect

    def on_a_full_disk(*arguments, **keywords):
        connection = connect(*arguments, **keywords)
        connection.execute("PRAGMA max_page_count = 1")  # or as many as it has
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", on_a_full_disk)
        with pytest.raises(DatabaseUnavailable, match=r"data is whole.*more room"):
            await Database.open(path)

    async with aclosing(await Database.open(path)) as database:
        assert await database.read("SELECT 1 FROM journal")
