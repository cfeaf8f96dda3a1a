"""The line for slow work."""

import asyncio

import pytest

from engine.usecases.play import advances
from engine.usecases.play.set_options import SetOptions
from engine.usecases.play.set_weather import reroll, set_weather
from engine.usecases.setup.calendars import change_calendar
from engine.usecases.work_queue import WorkQueue
from tests.support.campaigns import blank_announcement
from tests.support.server import GM

PATIENCE = 30  # seconds, after which a command must be waiting for a turn


async def test_short_jobs_go_one_by_one_and_a_busy_server_takes_one_turn_in_a_round():
    queue = WorkQueue()
    started = []
    running = set()
    most_at_once = 0

    async def job(guild):
        nonlocal most_at_once
        async with queue.turn(guild):
            started.append(guild)
            running.add(guild)
            most_at_once = max(most_at_once, len(running))
            await asyncio.sleep(0)
            running.remove(guild)

    await asyncio.gather(*map(job, [1, 1, 1, 2, 3, 4]))
    assert started == [1, 2, 3, 4, 1, 1]
    assert most_at_once == 1


async def test_a_long_job_does_not_stop_the_line():
    queue = WorkQueue()
    finished = []
    async with queue.turn(1), asyncio.timeout(PATIENCE):
        for guild in (2, 3):
            async with queue.turn(guild):
                finished.append(guild)
    assert finished == [2, 3]


async def test_a_short_advance_does_not_wait_in_line_but_a_long_one_does(app):
    async with app.queue.turn(2), app.queue.turn(3), asyncio.timeout(PATIENCE):
        await advances.advance(app, GM, blank_announcement, "1h")
        asked = await advances.advance(app, GM, blank_announcement, "1 year")
        long_advance = asyncio.create_task(
            advances.confirm(
                app,
                GM,
                blank_announcement,
                revision=asked.revision,
                target=asked.target,
                stop=False,
            )
        )
        done, _ = await asyncio.wait([long_advance], timeout=0.5)
        assert not done
    assert (await long_advance).minutes == asked.target - asked.now


async def test_weather_set_for_now_does_not_wait_in_line(app):
    async with app.queue.turn(2), app.queue.turn(3), asyncio.timeout(PATIENCE):
        result = await set_weather(app, GM, SetOptions(condition="Clear"))
    assert result.description.startswith("Clear")


@pytest.mark.parametrize(
    "change",
    [
        lambda app: set_weather(app, GM, SetOptions(condition="Clear", starts="300d")),
        lambda app: reroll(app, GM),
        lambda app: change_calendar(app, GM, preset="harptos"),
    ],
    ids=["set far ahead", "reroll", "calendar"],
)
async def test_a_change_that_may_roll_many_days_waits_in_line(app, change):
    async with app.queue.turn(2), app.queue.turn(3):
        task = asyncio.create_task(change(app))
        done, _ = await asyncio.wait([task], timeout=0.3)
        assert not done
    assert await task
