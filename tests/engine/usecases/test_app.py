"""Commands that arrive at the same time."""

import asyncio
import threading
from dataclasses import replace

from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.usecases.app import StaleButton
from engine.usecases.channels import Location
from engine.usecases.play import advances
from engine.usecases.play.questions import check_unanswered
from engine.usecases.play.undo import undo
from tests.support.campaigns import blank_announcement
from tests.support.server import GM

PATIENCE = 30  # seconds, after which a command must be waiting for a lock


async def clock_of(app):
    request = await app.open(GM)
    return request.party.clock


async def advance_an_hour_fifty_times_at_once(app):
    commands = [advances.advance(app, GM, blank_announcement, "1h") for _ in range(50)]
    await asyncio.gather(*commands)


async def test_fifty_advances_at_once_are_all_kept(app):
    await advance_an_hour_fifty_times_at_once(app)
    assert await clock_of(app) == 58 * HOUR


async def test_fifty_undos_at_once_each_take_back_one_change(app):
    await advance_an_hour_fifty_times_at_once(app)
    await asyncio.gather(*[undo(app, GM) for _ in range(50)])
    assert await clock_of(app) == 8 * HOUR


async def test_fifty_clicks_on_one_confirm_act_once(app):
    request = await app.open(GM)

    def click():
        return advances.confirm(
            app,
            GM,
            blank_announcement,
            revision=request.revision,
            target=30 * DAY,
            stop=False,
        )

    clicks = [click() for _ in range(50)]
    results = await asyncio.gather(*clicks, return_exceptions=True)
    refusals = [result for result in results if isinstance(result, Refusal)]
    assert len(refusals) == 49


async def test_one_servers_change_does_not_hold_up_another_server(app):
    other_gm = replace(GM, location=Location(guild=2, channel=200), campaign=2)
    async with app.change(GM), asyncio.timeout(PATIENCE):
        advanced = await advances.advance(app, other_gm, blank_announcement, "1d")
    assert advanced.reply_announcement


async def test_a_change_does_not_hold_up_those_who_only_look(app):
    async with app.change(GM), asyncio.timeout(PATIENCE):
        assert await clock_of(app) == 8 * HOUR


async def test_heavy_work_in_every_shared_thread_does_not_hold_up_a_question(app):
    finished = threading.Event()
    loop = asyncio.get_running_loop()
    heavy_work = [loop.run_in_executor(None, finished.wait) for _ in range(40)]
    try:
        async with asyncio.timeout(PATIENCE):
            assert await clock_of(app) == 8 * HOUR
    finally:
        finished.set()
        await asyncio.gather(*heavy_work)


async def test_a_cancel_waits_for_a_confirm_that_is_at_work(app):
    request = await app.open(GM)
    confirm = advances.confirm(
        app,
        GM,
        blank_announcement,
        revision=request.revision,
        target=900 * DAY,
        stop=False,
    )
    cancel = check_unanswered(app, GM, request.revision)
    _, cancelled = await asyncio.gather(confirm, cancel, return_exceptions=True)
    assert isinstance(cancelled, StaleButton)
