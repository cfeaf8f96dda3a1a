import asyncio
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import aclosing, closing
from dataclasses import replace
from datetime import date

import pytest

from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.store import backup_file, campaigns, database
from engine.store.database import Database, DatabaseUnavailable
from engine.usecases import (
    advances,
    backups,
)
from engine.usecases.app import App
from engine.usecases.undo import undo
from tests.support.campaigns import make_campaign
from tests.support.server import GM


def render(*_):
    return b"{}"


async def test_fifty_changes_at_once_are_all_kept(app):
    await asyncio.gather(*(advances.advance(app, GM, render, "1h") for _ in range(50)))
    assert (await app.open(GM)).party.clock == 58 * HOUR
    await asyncio.gather(*(undo(app, GM) for _ in range(50)))
    assert (await app.open(GM)).party.clock == 8 * HOUR


async def test_fifty_clicks_on_one_confirm_act_once(app):
    revision = (await app.open(GM)).revision
    clicks = (
        advances.confirm(
            app, GM, render, revision=revision, target=30 * DAY, stop=False
        )
        for _ in range(50)
    )
    assert (
        sum(
            isinstance(result, Refusal)
            for result in await asyncio.gather(*clicks, return_exceptions=True)
        )
        == 49
    )


async def test_one_servers_work_does_not_hold_up_another(app):
    async with app.change(GM):
        assert (
            await asyncio.wait_for(
                advances.advance(app, replace(GM, guild=2), render, "1d"), 30
            )
        ).reply_announcement
        assert (await asyncio.wait_for(app.open(GM), 30)).party.clock == 8 * HOUR


@pytest.mark.parametrize(
    ("fault", "cure", "reason"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ],
)
async def test_a_full_or_read_only_disk_changes_nothing_and_the_bot_recovers(
    app, fault, cure, reason
):
    await app.open(GM)
    before = campaigns.load(app.database, GM.guild)
    await app.database._writer.execute_fetchall(f"PRAGMA {fault}")
    with pytest.raises(Refusal, match=f"Nothing was changed.*{reason}"):
        await advances.confirm(
            app, GM, render, revision=before.revision, target=3000 * DAY, stop=False
        )
    assert campaigns.load(
        app.database, GM.guild
    ) == before and not await campaigns.latest_entry(app.database, GM.guild)
    await app.database._writer.execute_fetchall(f"PRAGMA {cure}")
    assert (
        await advances.confirm(
            app, GM, render, revision=before.revision, target=3000 * DAY, stop=False
        )
    ).panel.now == 3000 * DAY


async def test_a_second_copy_is_refused(app, tmp_path):
    with pytest.raises(DatabaseUnavailable, match="Another copy"):
        await Database.open(tmp_path / "test.db")


async def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = (tmp_path / "new.db").read_bytes()
    with pytest.raises(DatabaseUnavailable, match="newer Weatherwright"):
        await Database.open(tmp_path / "new.db")
    assert (tmp_path / "new.db").read_bytes() == before


async def test_a_migration_that_stops_half_way_leaves_nothing(tmp_path, monkeypatch):
    (broken := tmp_path / "broken.sql").write_text(
        "CREATE TABLE half (x); SELECT no_such_function();"
    )
    await (await Database.open(tmp_path / "test.db")).aclose()
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, broken])
        with pytest.raises(DatabaseUnavailable):
            await Database.open(tmp_path / "test.db")
    async with aclosing(await Database.open(tmp_path / "test.db")) as reopened:
        assert not await reopened.read(
            "SELECT 1 FROM sqlite_schema WHERE name = 'half'"
        )


@pytest.mark.parametrize("seed", range(6))
async def test_kill_9_loses_nothing_that_was_confirmed_and_leaves_nothing_half_done(
    tmp_path, seed
):
    path, dice = tmp_path / "test.db", random.Random(seed)
    with subprocess.Popen(
        [sys.executable, "-m", "tests.engine.store.victim", path],
        stdout=subprocess.PIPE,
        text=True,
    ) as victim:
        assert victim.stdout.readline() == "starting\n"
        time.sleep(
            dice.uniform(0, 0.01 if seed < 2 else 0.6)
        )  # the short ones fall in the migration
        victim.kill()
        confirmed = int([480, *victim.stdout.read().split()][-1])
    async with aclosing(await Database.open(path)) as reopened:
        app = App(reopened, lambda: 0, lambda: "seed")
        assert await reopened.read("PRAGMA integrity_check") == [("ok",)]
        request, exported = await app.open(GM), (await backups.export(app, GM)).data
        assert request.party.clock in (
            confirmed,
            confirmed + 200 * DAY,
        ) and backup_file.read(exported)
        today = request.party.clock // DAY
        assert request.campaign.days(0, 0, today) == make_campaign(
            start=date(1970, 1, 1)
        ).days(0, 0, today)
