"""Two campaigns that take turns in one server are each as they would be alone."""

import asyncio
import tempfile
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaign.gms import Gms
from engine.common.errors import Refusal
from engine.common.files.data_files import standard_file
from engine.store.database import Database
from engine.usecases.app import App
from engine.usecases.play import advances, set_weather, ticks
from engine.usecases.play.undo import undo
from engine.usecases.posting import gm_notices
from engine.usecases.server import backups, forget, separate_campaigns
from engine.usecases.server.choose_gms import choose_gms
from engine.usecases.setup import parties, real_time, regions
from engine.usecases.setup.calendars import change_calendar
from engine.usecases.setup.own_files import change_tables
from engine.usecases.setup.place_options import PlaceOptions
from engine.usecases.setup.settings import SetupOptions, set_announcements, setup
from tests.support.campaigns import blank_announcement
from tests.support.server import (
    SECONDS_A_DAY,
    Attachment,
    Clock,
    OpenChannels,
    counted_seeds,
    gm_in,
    opened,
)

CHANNELS = {"main": 100, "separate": 200}
OWN_TABLES = standard_file("classic").replace("Light Rainstorm", "Ash").encode()
ANYWHERE = OpenChannels()


async def advance_far(app, gm):
    proposal = await advances.advance(app, gm, blank_announcement, "70d")
    await advances.confirm(
        app,
        gm,
        blank_announcement,
        revision=proposal.revision,
        target=proposal.target,
        stop=False,
    )


async def delete(app, gm):
    question = await backups.ask_to_delete(app, gm)
    await backups.delete(app, gm, question.revision)


async def export_and_import(app, gm):
    question = await backups.ask_to_delete(app, gm)
    await backups.restore(
        app, gm, ANYWHERE, question.revision, Attachment(question.backup)
    )


async def forget_half(app, gm):
    question = await forget.ask_to_forget(app, gm, years=None)
    first_day = question.forgetting.first_day
    await forget.forget(app, gm, revision=question.revision, first_day=first_day)


COMMANDS = {
    "advance": lambda app, gm: advances.advance(app, gm, blank_announcement, "30h"),
    "advance far": advance_far,
    "undo": lambda app, gm: undo(app, gm, confirmed=True),
    "reroll": set_weather.reroll,
    "set": lambda app, gm: set_weather.set_weather(
        app, gm, set_weather.SetOptions(condition="Clear", starts="1d")
    ),
    "setup": lambda app, gm: setup(
        app, gm, PlaceOptions(system="levels"), SetupOptions()
    ),
    "calendar": lambda app, gm: change_calendar(app, gm, preset="harptos"),
    "tables": lambda app, gm: change_tables(app, gm, file=Attachment(OWN_TABLES)),
    "add region": lambda app, gm: regions.add_region(app, gm, "Fen", PlaceOptions()),
    "remove region": lambda app, gm: regions.remove_region(app, gm, "Fen"),
    "add party": lambda app, gm: parties.add_party(app, gm, OpenChannels(), "Scouts"),
    "add gm": lambda app, gm: choose_gms(app, gm, member=gm.channel),
    "announce": lambda app, gm: set_announcements(app, gm, ANYWHERE, channel=300),
    "real time": lambda app, gm: real_time.configure(
        app, gm, ANYWHERE, at="13:00", timezone="UTC"
    ),
    "delete": delete,
    "import": export_and_import,
    "forget": forget_half,
}
A_DAY_PASSES = ("both", "wait")

steps = st.lists(
    st.tuples(st.sampled_from([*CHANNELS]), st.sampled_from([*COMMANDS]))
    | st.just(A_DAY_PASSES),
    min_size=10,
    max_size=30,
)


async def play(script, names):
    """What each of these campaigns was told and ends as, if only they take part."""
    with tempfile.TemporaryDirectory() as folder:
        async with aclosing(await Database.open(Path(folder) / "test.db")) as database:
            clock = Clock()
            app = await App.start(database, clock, new_seed=lambda: "first")
            gms = {name: await begin(app, name) for name in names}
            seeds = {name: counted_seeds(name) for name in names}
            seen = {name: [] for name in names}

            for name, command in script:
                if (name, command) == A_DAY_PASSES:
                    clock.seconds += SECONDS_A_DAY
                    await ticks.tick(
                        app,
                        1,
                        ticks.Renderers(blank_announcement, blank_announcement),
                        lambda _: None,
                    )
                elif name in names:
                    app.new_seed = seeds[name]
                    seen[name].append(await outcome(COMMANDS[command](app, gms[name])))
                    await opened(
                        app, gms[name]
                    )  # a deleted one is begun with its own seed
            return {name: (seen[name], await ending(app, gms[name])) for name in names}


async def begin(app, name):
    gm = gm_in(CHANNELS[name])
    if name == "separate":
        started = await separate_campaigns.start_campaign(
            app, gm, ANYWHERE, "Other", gms=Gms(), scope="channel"
        )
        gm = replace(gm, campaign=started.claim.campaign)
    await opened(app, gm)
    return gm


async def outcome(command):
    try:
        await command
    except Refusal as refusal:
        return str(refusal)
    return "done"


async def ending(app, gm):
    """A campaign's backup, notices and waiting posts, and the same after each undo."""
    found = []
    while True:
        export = await backups.export(app, gm)
        notices = [notice.text for notice in await gm_notices.waiting(app, gm)]
        posts = await app.database.read(
            "SELECT channel, withdrawn FROM posts WHERE campaign = ? ORDER BY post",
            gm.campaign,
        )
        found.append((export.data, notices, posts))
        if await outcome(undo(app, gm, confirmed=True)) != "done":
            return found


@given(steps)
@settings(max_examples=settings().max_examples // 5)
def test_each_of_two_interleaved_campaigns_is_as_it_would_be_alone(script):
    together = asyncio.run(play(script, ["main", "separate"]))
    for name in CHANNELS:
        alone = asyncio.run(play(script, [name]))
        assert together[name] == alone[name]
