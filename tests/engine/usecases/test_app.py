"""Commands that arrive at the same time."""

import asyncio
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from engine.campaign.gms import Gms
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.usecases.channels import Location
from engine.usecases.play import advances
from engine.usecases.play.questions import check_unanswered
from engine.usecases.play.undo import undo
from engine.usecases.request import StaleButton
from engine.usecases.server import backups, separate_campaigns
from engine.usecases.setup import parties
from engine.usecases.setup.calendars import change_calendar
from engine.usecases.setup.own_files import change_tables
from tests.support.campaigns import blank_announcement
from tests.support.server import GM, OpenChannels, gm_in, opened

PATIENCE = 30  # seconds, after which a command must be waiting for a lock


async def clock_of(app):
    request = await opened(app)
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
    request = await opened(app)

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


@asynccontextmanager
async def in_the_middle_of_a_change(app):
    begun = threading.Event()
    finish = threading.Event()
    change = asyncio.create_task(app.change(GM, lambda _: begun.set() or finish.wait()))
    try:
        await asyncio.to_thread(begun.wait)
        async with asyncio.timeout(PATIENCE):
            yield
    finally:
        finish.set()
        await change


async def test_one_servers_change_does_not_hold_up_another_server(app):
    other_gm = replace(GM, location=Location(guild=2, channel=200), campaign=2)
    async with in_the_middle_of_a_change(app):
        advanced = await advances.advance(app, other_gm, blank_announcement, "1d")
    assert advanced.minutes == DAY


async def test_a_change_does_not_hold_up_those_who_only_look(app):
    async with in_the_middle_of_a_change(app):
        assert await clock_of(app) == 8 * HOUR


@pytest.mark.parametrize(
    "upload",
    [
        lambda app, file: change_tables(app, GM, file=file),
        lambda app, file: change_calendar(app, GM, file=file),
        lambda app, file: backups.ask_to_import(app, GM, file),
        lambda app, file: backups.restore(app, GM, OpenChannels(), 0, file),
    ],
    ids=["tables", "calendar", "import", "its Confirm"],
)
async def test_a_slow_upload_holds_up_no_change_in_its_server(app, upload):
    class Endless:
        size = 1
        begun = asyncio.Event()

        async def read(self):
            self.begun.set()
            await asyncio.Future()

    uploading = asyncio.create_task(upload(app, Endless()))
    async with asyncio.timeout(PATIENCE):
        await Endless.begun.wait()
        await advances.advance(app, GM, blank_announcement, "1h")
    uploading.cancel()
    assert await clock_of(app) == 9 * HOUR


async def test_a_campaign_of_another_server_is_out_of_reach(app):
    await opened(app)
    stranger = replace(GM, location=Location(guild=2, channel=200))
    with pytest.raises(Refusal, match="erased"):
        await opened(app, stranger)
    with pytest.raises(Refusal, match="erased"):
        await advances.advance(app, stranger, blank_announcement, "1h")


async def test_heavy_work_in_every_shared_thread_does_not_hold_up_a_question(app):
    await opened(app)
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
    request = await opened(app)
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


async def test_a_slow_question_about_a_campaign_that_is_erased_meanwhile_is_answered(
    app,
):
    revision = (await opened(app)).revision
    has_begun = threading.Event()

    def slow(request):
        has_begun.set()
        request.wait_for_a_turn()
        return request.revision

    async with app.queue.turn(GM.guild):
        asking = asyncio.create_task(app.ask(GM, slow))
        await asyncio.to_thread(has_begun.wait)
        await backups.delete(app, GM, revision)
    assert await asking != revision


async def test_a_channel_that_comes_into_use_during_a_claim_is_not_taken(app):
    class Overtaken(OpenChannels):
        async def look_up(self, channel):
            await parties.add_party(app, gm_in(300), OpenChannels(), "Late")
            return await super().look_up(channel)

    await parties.add_party(app, gm_in(200), OpenChannels(), "Scouts")
    host = replace(gm_in(300), user=11, manager=False, manages_channel=True)
    with pytest.raises(Refusal, match="Try again"):
        await separate_campaigns.start_campaign(
            app, host, Overtaken(), "Mine", gms=Gms(members=(11,)), scope="channel"
        )
