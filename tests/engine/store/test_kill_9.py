"""The database after the process that was writing to it is killed outright."""

import random
import sqlite3
import subprocess
import sys
import time
from contextlib import aclosing, closing
from datetime import date

import pytest

from engine.common.clock import DAY
from engine.store import backup_file
from engine.store.database import Database
from engine.systems.place import Place
from engine.usecases.server import backups
from tests.engine.store import victim
from tests.support.campaigns import HOME, START_OF_PLAY, make_campaign
from tests.support.old_files import database_of_format_1
from tests.support.server import GM, opened


def run_and_kill(path, *, after_advances, then_seconds):
    """Kill a victim at some point in its work. Returns its last confirmed clock."""
    command = [sys.executable, "-m", "tests.engine.store.victim", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "starting\n"
        clocks = [process.stdout.readline() for _ in range(after_advances)]
        time.sleep(then_seconds)
        assert process.poll() is None, "the victim died before it could be killed"
        process.kill()
        clocks += process.stdout.read().split()
    if not clocks:
        return START_OF_PLAY
    return int(clocks[-1])


async def assert_whole(path, confirmed_clock):
    async with aclosing(await Database.open(path)) as database:
        assert await database.read("PRAGMA integrity_check") == [("ok",)]

        app = await victim.app_in_1970(database)
        request = await opened(app)
        # It may have been killed between saving an advance and saying so.
        assert request.party.clock in (confirmed_clock, confirmed_clock + victim.STEP)

        today = request.party.clock // DAY
        unharmed = make_campaign(place=Place(tamed=True), start=date(1970, 1, 1))
        assert request.campaign.days(HOME, 0, today) == unharmed.days(HOME, 0, today)

        export = await backups.export(app, GM)
        assert backup_file.read(export.data)


@pytest.mark.parametrize("seed", [0, 1])
async def test_a_kill_while_the_file_is_created_leaves_nothing_half_done(
    tmp_path, seed
):
    path = tmp_path / "test.db"
    seconds = random.Random(seed).uniform(0, 0.01)
    confirmed = run_and_kill(path, after_advances=0, then_seconds=seconds)
    await assert_whole(path, confirmed)


@pytest.mark.parametrize("seed", [2, 3, 4, 5])
async def test_a_kill_during_play_loses_nothing_that_was_confirmed(tmp_path, seed):
    path = tmp_path / "test.db"
    seconds = random.Random(seed).uniform(0, 0.6)
    confirmed = run_and_kill(path, after_advances=1, then_seconds=seconds)
    await assert_whole(path, confirmed)


def many_campaigns_of_format_1(path):
    """A database whose upgrade takes long enough to be interrupted."""
    with closing(sqlite3.connect(database_of_format_1(path))) as sql, sql:
        copies = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n LIMIT 150)"
        for table, columns in {
            "campaigns": "revision, state",
            "days": "region, block, data",
            "documents": "name, data",
            "journal": "author, summary, before",
        }.items():
            sql.execute(
                f"{copies} INSERT INTO {table} (guild, {columns}) "
                f"SELECT i, {columns} FROM n, {table}"
            )
    return path


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return list(sql.iterdump())


async def upgraded_contents(path):
    async with aclosing(await Database.open(path)):
        return contents(path)


async def test_a_kill_during_the_upgrade_from_format_1_loses_nothing(tmp_path):
    path = many_campaigns_of_format_1(tmp_path / "killed.db")
    before = contents(path)
    log = tmp_path / "killed.db-wal"

    command = [sys.executable, "-m", "tests.engine.store.victim", path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        # The log grows once the upgrade has written more than its cache holds.
        while not (log.exists() and log.stat().st_size):
            assert process.poll() is None
            time.sleep(0.001)
        process.kill()

    assert contents(path) == before
    unharmed = many_campaigns_of_format_1(tmp_path / "unharmed.db")
    assert await upgraded_contents(path) == await upgraded_contents(unharmed)
