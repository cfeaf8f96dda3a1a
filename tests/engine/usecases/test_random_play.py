"""Random play with several regions and parties: the played past never changes, and undo restores exactly."""

import asyncio
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from engine.calendar.files import PRESETS
from engine.campaign import overrides
from engine.common.data_files import standard_file
from engine.common.errors import Refusal
from engine.common.text import handle_for
from engine.store import backup_file
from engine.store.database import Database
from engine.usecases import (
    advances,
    backups,
    calendars,
    own_tables,
    parties,
    regions,
    set_weather,
)
from engine.usecases import settings as setting_up
from engine.usecases.app import App
from engine.usecases.place_options import PlaceOptions
from engine.usecases.set_weather import SetOptions
from engine.usecases.settings import SetupOptions
from engine.usecases.undo import Undone, undo
from engine.views.player_view import route_view
from engine.weather.terrain import TERRAINS
from tests.support.campaigns import by_minute, systems
from tests.support.server import GM, Attachment, Clock, counted_seeds

channels = st.sampled_from([100, 101, 102])
region_names = st.sampled_from(["A", "B", "Home"])
places = st.builds(
    PlaceOptions,
    system=st.none() | systems,
    terrain=st.none() | st.sampled_from(TERRAINS),
    tamed=st.none() | st.booleans(),
)


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.app = App(
            self.runner.run(Database.open(Path(self.folder.name) / "test.db")),
            Clock(),
            counted_seeds(),
        )
        self.runner.run(
            setting_up.setup(self.app, GM, PlaceOptions(), SetupOptions(name="Home"))
        )
        self.runner.run(
            regions.add_region(
                self.app, GM, "A", PlaceOptions(terrain="sea"), hidden=False
            )
        )
        self.before = []  # for each change that stands: the export, and the past, from before it
        self.past = {}  # (party, minute): what it lived then

    def teardown(self):
        self.runner.run(self.app.database.aclose())
        self.runner.close()
        self.folder.cleanup()

    def export(self):
        return self.runner.run(backups.export(self.app, GM)).data

    def request(self, channel=100):
        return self.runner.run(self.app.open(replace(GM, channel=channel)))

    def change(self, channel, use_case, *args, **options):
        snapshot, revision = (self.export(), dict(self.past)), self.request().revision
        with suppress(Refusal):
            self.runner.run(
                use_case(self.app, replace(GM, channel=channel), *args, **options)
            )
        if self.request().revision != revision:
            self.before.append(snapshot)
        else:
            assert self.export() == snapshot[0]

    @rule(
        channel=channels,
        duration=st.sampled_from(["1 min", "50 min", "7h", "midnight", "1d", "13d"]),
        stop=st.booleans(),
    )
    def advance(self, channel, duration, stop):
        self.change(channel, advances.advance, lambda *_: b"{}", duration, stop=stop)

    @rule(channel=channels)
    def advance_past_a_block(self, channel):
        request = self.request(channel)
        self.change(
            channel,
            advances.confirm,
            lambda *_: b"{}",
            revision=request.revision,
            target=request.party.clock + 100_000,
            stop=False,
        )

    @rule(
        channel=channels,
        region=st.none() | region_names,
        what=st.sampled_from(
            [
                {"condition": "Clear"},
                {"condition": "blizzard"},
                {"temperature": "0"},
                {"wind": "0"},
            ]
        ),
        starts=st.sampled_from([None, "2h", "2d", "yesterday"]),
        lasts=st.sampled_from([None, "30 min", "5d"]),
    )
    def set(self, channel, region, what, starts, lasts):
        self.change(
            channel,
            set_weather.set_weather,
            SetOptions(region=region, starts=starts, lasts=lasts, **what),
        )

    @rule()
    def unset(self):
        for override in overrides.standing(self.request().state)[:1]:
            self.change(100, set_weather.unset, handle_for(override))

    @rule()
    def reroll(self):
        self.change(100, set_weather.reroll)

    @rule(
        channel=channels,
        place=places,
        date=st.sampled_from([None, "1500-01-05", "1500-07-05"]),
    )
    def setup_place(self, channel, place, date):
        self.change(channel, setting_up.setup, place, SetupOptions(date=date))

    @rule(preset=st.sampled_from(PRESETS))
    def calendar(self, preset):
        self.change(100, calendars.change_calendar, preset=preset)

    @rule(reset=st.booleans())
    def tables(self, reset):
        own = (
            standard_file("classic")
            .replace("Light Rainstorm", "Ash")
            .replace("snow_up_to = 35", "snow_up_to = 60")
        )
        self.change(
            100,
            own_tables.change_tables,
            file=None if reset else Attachment(own.encode()),
            reset=reset,
        )

    @rule(name=region_names, place=places)
    def add_region(self, name, place):
        self.change(100, regions.add_region, name, place)

    @rule(name=region_names)
    def remove_region(self, name):
        self.change(100, regions.remove_region, name)

    @rule(channel=channels, region=st.none() | region_names)
    def add_party(self, channel, region):
        self.change(channel, parties.add_party, f"Party {channel}", region)

    @rule(channel=channels, region=region_names)
    def move_party(self, channel, region):
        self.change(channel, parties.move_party, region)

    @rule(channel=channels)
    def remove_party(self, channel):
        self.change(channel, parties.remove_party, None)

    @precondition(lambda self: self.before)
    @rule()
    def undo(self):
        exported, self.past = self.before.pop()
        assert isinstance(self.runner.run(undo(self.app, GM)), Undone)
        assert self.export() == exported

    @invariant()
    def the_past_is_as_it_was_played_and_the_same_for_all(self):
        request, places = self.request(), {}
        for index, party in enumerate(request.state.parties):
            minutes = {
                *range(480, party.clock, 613),
                *range(max(party.clock - 60, 480), party.clock, 59),
            }
            minutes = sorted(
                minutes | {minute for whose, minute in self.past if whose == index}
            )
            lived = by_minute(
                route_view(request.campaign, party, 0, party.clock).spans, minutes
            )
            for minute, weather in zip(minutes, lived, strict=True):
                assert self.past.setdefault((index, minute), weather) == weather
                [(region, _, _)] = party.stays(minute, minute + 1)
                assert places.setdefault((region, minute), weather) == weather

    @invariant()
    def the_export_imports(self):
        assert backup_file.read(self.export()).campaign.state == self.request().state


TestPlay = Play.TestCase
TestPlay.settings = settings(
    max_examples=settings().max_examples // 3, stateful_step_count=25
)
