"""The database after the process that was writing to it is killed outright."""

import random
import subprocess
import sys
import time
from contextlib import aclosing
from datetime import date

import pytest

from engine.common.clock import DAY
from engine.store import backup_file
from engine.store.database import Database
from engine.usecases import backups
from tests.engine.store import victim
from tests.support.campaigns import HOME, START_OF_PLAY, make_campaign
from tests.support.server import GM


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

        app = victim.app_in_1970(database)
        request = await app.open(GM)
        # It may have been killed between saving an advance and saying so.
        assert request.party.clock in (confirmed_clock, confirmed_clock + victim.STEP)

        today = request.party.clock // DAY
        unharmed = make_campaign(start=date(1970, 1, 1))
        assert request.campaign.days(HOME, 0, today) == unharmed.days(HOME, 0, today)

        export = await backups.export(app, GM)
        assert backup_file.read(export.data)


@pytest.mark.parametrize("seed", [0, 1])
async def test_a_kill_during_the_migration_leaves_nothing_half_done(tmp_path, seed):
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
