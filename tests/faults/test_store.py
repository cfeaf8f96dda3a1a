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
from engine.store.database import Database, Unavailable
from engine.usecases import advances, backups
from engine.usecases.app import Game
from tests.support.server import GM
from tests.support.worlds import make_world


def herald(*_):
    return b"{}"


async def test_fifty_changes_at_once_are_all_kept(game):
    await asyncio.gather(*(advances.advance(game, GM, herald, "1h") for _ in range(50)))
    assert (await game.look(GM)).party.clock == 58 * HOUR
    await asyncio.gather(*(advances.undo(game, GM) for _ in range(50)))
    assert (await game.look(GM)).party.clock == 8 * HOUR


async def test_fifty_clicks_on_one_confirm_act_once(game):
    revision = (await game.look(GM)).revision
    clicks = (
        advances.confirm(game, GM, herald, revision, 30 * DAY, False) for _ in range(50)
    )
    assert (
        sum(
            isinstance(result, Refusal)
            for result in await asyncio.gather(*clicks, return_exceptions=True)
        )
        == 49
    )


async def test_one_servers_work_does_not_hold_up_another(game):
    async with game.change(GM):
        assert (
            await asyncio.wait_for(
                advances.advance(game, replace(GM, guild=2), herald, "1d"), 30
            )
        ).unposted
        assert (await asyncio.wait_for(game.look(GM), 30)).party.clock == 8 * HOUR


@pytest.mark.parametrize(
    ("fault", "cure", "reason"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ],
)
async def test_a_full_or_read_only_disk_changes_nothing_and_the_bot_recovers(
    game, fault, cure, reason
):
    before = await campaigns.load(game.database, (await game.look(GM)).guild)
    await game.database._writer.execute_fetchall(f"PRAGMA {fault}")
    with pytest.raises(Refusal, match=f"Nothing was changed.*{reason}"):
        await advances.confirm(game, GM, herald, before.revision, 3000 * DAY, False)
    assert await campaigns.load(
        game.database, GM.guild
    ) == before and not await campaigns.latest_entry(game.database, GM.guild)
    await game.database._writer.execute_fetchall(f"PRAGMA {cure}")
    assert (
        await advances.confirm(game, GM, herald, before.revision, 3000 * DAY, False)
    ).visit.party.clock == 3000 * DAY


async def test_a_second_copy_is_refused(game, tmp_path):
    with pytest.raises(Unavailable, match="Another copy"):
        await Database.open(tmp_path / "test.db")


async def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = (tmp_path / "new.db").read_bytes()
    with pytest.raises(Unavailable, match="newer Weatherwright"):
        await Database.open(tmp_path / "new.db")
    assert (tmp_path / "new.db").read_bytes() == before


async def test_a_migration_that_stops_half_way_leaves_nothing(tmp_path, monkeypatch):
    (broken := tmp_path / "broken.sql").write_text(
        "CREATE TABLE half (x); SELECT no_such_function();"
    )
    await (await Database.open(tmp_path / "test.db")).aclose()
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, broken])
        with pytest.raises(Unavailable):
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
        [sys.executable, "-m", "tests.faults.victim", path],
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
        game = Game(reopened, lambda: 0, lambda: "seed")
        assert await reopened.read("PRAGMA integrity_check") == [("ok",)]
        visit, exported = await backups.export(game, GM)
        assert visit.party.clock in (
            confirmed,
            confirmed + 200 * DAY,
        ) and backup_file.read(exported)
        await visit.recall(0, 0, visit.party.clock)
        today = visit.party.clock // DAY
        assert visit.days(0, 0, today) == make_world(start=date(1970, 1, 1)).days(
            0, 0, today
        )
