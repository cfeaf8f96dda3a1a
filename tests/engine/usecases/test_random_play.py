"""Random play with several regions and parties.

Whatever a GM does, the played past never changes, a refusal changes nothing, and undo
puts back exactly what was there.
"""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from msgspec import structs

from engine.calendar.files import PRESETS
from engine.campaign.overrides.labels import override_labels
from engine.campaign.weather.ground_marks import ground_at
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.common.files.data_files import standard_file
from engine.store import backup_file
from engine.store.database import Database
from engine.usecases.app import App
from engine.usecases.inventing.invent import invent
from engine.usecases.inventing.options import InventOptions
from engine.usecases.play import advances, set_weather
from engine.usecases.play.set_options import SetOptions
from engine.usecases.play.undo import Undone, undo
from engine.usecases.play.unset import unset
from engine.usecases.server import backups
from engine.usecases.server.forget import ask_to_forget, forget
from engine.usecases.setup import parties, regions
from engine.usecases.setup.calendars import change_calendar
from engine.usecases.setup.own_files import change_tables
from engine.usecases.setup.place_options import PlaceOptions
from engine.usecases.setup.settings import SetupOptions, setup
from engine.views.public.player_view import route_view
from engine.weather.terrain import TERRAINS
from tests.support.campaigns import START_OF_PLAY, blank_announcement, moments
from tests.support.server import (
    GM,
    Attachment,
    Clock,
    OpenChannels,
    counted_seeds,
    gm_in,
    opened,
)
from tests.support.strategies import systems

# Tables that would rewrite the past, if it were ever read with them.
OWN_TABLES = (
    standard_file("classic")
    .replace("Light Rainstorm", "Ash")
    .replace("snow_up_to = 35", "snow_up_to = 60")
)

callers = st.sampled_from([gm_in(channel) for channel in (100, 101, 102)])
region_names = st.sampled_from(["A", "B", "Home"])
place_options = st.builds(
    PlaceOptions,
    system=st.none() | systems,
    terrain=st.none() | st.sampled_from(TERRAINS),
    tamed=st.none() | st.booleans(),
    sun=st.sampled_from([None, None, "never", "normal"]),
    shift=st.sampled_from([None, None, "-30F", "normal"]),
)
weather_to_set = st.sampled_from(
    [
        {"condition": "Clear"},
        {"condition": "blizzard"},
        {"temperature": "0"},
        {"wind": "0"},
        {"condition": "Gloom"},
    ]
)


class Snapshot(NamedTuple):
    """A campaign as it was before some change."""

    export: bytes
    lived: dict


class RandomPlay(RuleBasedStateMachine):
    """A GM who gives commands at random, in three channels."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        database = self.runner.run(Database.open(Path(self.folder.name) / "test.db"))
        self.app = self.runner.run(App.start(database, Clock(), counted_seeds()))
        self.call(setup, GM, PlaceOptions(), SetupOptions(name="Home"))
        self.call(regions.add_region, GM, "A", PlaceOptions(terrain="sea"))

        self.snapshots = []  # one for each change that can be undone
        self.lived = {}  # for each party, the weather at some minutes that it played

    def teardown(self):
        self.runner.run(self.app.database.aclose())
        self.runner.close()
        self.folder.cleanup()

    def call(self, use_case, caller, *args, **options):
        return self.runner.run(use_case(self.app, caller, *args, **options))

    def request(self, caller=GM):
        return self.runner.run(opened(self.app, caller))

    def export(self):
        return self.call(backups.export, GM).data

    def attempt(self, use_case, caller, *args, **options):
        """Give a command, which must make a change that can be undone, or none."""
        lived = {party: dict(weather) for party, weather in self.lived.items()}
        before = Snapshot(self.export(), lived)
        revision = self.request().revision
        try:
            self.call(use_case, caller, *args, **options)
        except Refusal as refusal:
            assert "read it back" not in str(refusal)

        if self.request().revision == revision:
            assert self.export() == before.export
        else:
            self.snapshots.append(before)

    # What the GM may do

    @rule(
        caller=callers,
        duration=st.sampled_from(["1 min", "50 min", "7h", "midnight", "1d", "13d"]),
        stop=st.booleans(),
    )
    def advance(self, caller, duration, stop):
        self.attempt(advances.advance, caller, blank_announcement, duration, stop=stop)

    @rule(caller=callers)
    def advance_past_a_block_of_stored_days(self, caller):
        request = self.request(caller)
        self.attempt(
            advances.confirm,
            caller,
            blank_announcement,
            revision=request.revision,
            target=request.party.clock + 100_000,
            stop=False,
        )

    @rule(
        caller=callers,
        region=st.none() | region_names | st.just("all"),
        weather=weather_to_set,
        starts=st.sampled_from([None, "2h", "2d", "yesterday"]),
        lasts=st.sampled_from([None, "30 min", "5d"]),
    )
    def set_weather(self, caller, region, weather, starts, lasts):
        options = SetOptions(region=region, starts=starts, lasts=lasts, **weather)
        self.attempt(set_weather.set_weather, caller, options)

    @rule()
    def unset_weather(self):
        for label in list(override_labels(self.request().campaign))[:1]:
            self.attempt(unset, GM, label)

    @rule(
        name=st.sampled_from(["Gloom", "Surge"]),
        options=st.builds(
            InventOptions,
            condition=st.sampled_from([None, "none", "Cloudy", "Heavy Fog"]),
            when=st.sampled_from([None, "none", "always", "night, clear", "January"]),
            every=st.sampled_from([None, "none", "2d"]),
            region=st.sampled_from([None, "A", "all"]),
        ),
    )
    def invent_weather(self, name, options):
        self.attempt(invent, GM, name, options)

    @rule()
    def retire_an_invention(self):
        self.attempt(unset, GM, "Retire Gloom")

    @rule()
    def reroll(self):
        self.attempt(set_weather.reroll, GM)

    @rule(
        caller=callers,
        place=place_options,
        date=st.sampled_from([None, "1500-01-05", "1500-07-05"]),
    )
    def set_up(self, caller, place, date):
        self.attempt(setup, caller, place, SetupOptions(date=date))

    @rule(preset=st.sampled_from(PRESETS))
    def use_calendar(self, preset):
        self.attempt(change_calendar, GM, preset=preset)

    @rule(reset=st.booleans())
    def upload_or_reset_tables(self, reset):
        if reset:
            self.attempt(change_tables, GM, reset=True)
        else:
            self.attempt(change_tables, GM, file=Attachment(OWN_TABLES.encode()))

    @rule(name=region_names, place=place_options)
    def add_region(self, name, place):
        self.attempt(regions.add_region, GM, name, place)

    @rule(name=region_names)
    def remove_region(self, name):
        self.attempt(regions.remove_region, GM, name)

    @rule(caller=callers, region=st.none() | region_names)
    def add_party(self, caller, region):
        self.attempt(
            parties.add_party, caller, OpenChannels(), f"Party {caller.channel}", region
        )

    @rule(caller=callers, region=region_names)
    def move_party(self, caller, region):
        self.attempt(parties.move_party, caller, region)

    @rule(caller=callers)
    def remove_party(self, caller):
        self.attempt(parties.remove_party, caller, name=None)

    @precondition(lambda self: self.request().state.earliest_clock > 31 * DAY)
    @rule(years=st.none() | st.just(1))
    def forget(self, years):
        with suppress(Refusal):
            question = self.call(ask_to_forget, GM, years)
            first_day = question.forgetting.first_day
            self.call(forget, GM, revision=question.revision, first_day=first_day)
            self.snapshots.clear()

    @precondition(lambda self: self.snapshots)
    @rule()
    def undo(self):
        before = self.snapshots.pop()
        assert isinstance(self.call(undo, GM, confirmed=True), Undone)
        assert self.export() == before.export
        self.lived = before.lived

    # What must hold after each step

    @invariant()
    def the_past_is_as_it_was_played_and_the_same_for_every_party(self):
        request = self.request()
        by_region_and_minute = {}
        for index, party in enumerate(request.state.parties):
            start = max(request.state.first_day * DAY, party.route[0].minute)
            lived = self.lived.setdefault(index, {})
            played = {*lived, *sample_of_played_minutes(party)}
            minutes = sorted(minute for minute in played if minute >= start)
            view = route_view(request.campaign, party, start, party.clock)

            found = moments(view.spans, minutes)
            for minute, weather in zip(minutes, found, strict=True):
                as_first_seen = lived.setdefault(minute, weather)
                assert weather == as_first_seen

                [stay] = party.stays(minute, minute + 1)
                where_and_when = (stay.region, minute)
                as_others_saw = by_region_and_minute.setdefault(where_and_when, weather)
                assert weather == as_others_saw

    @invariant()
    def ground_that_was_played_stays_as_it_was(self):
        """A party that is further behind may yet come to see it."""
        request = self.request()
        state = request.state
        for index, party in state.live_parties.items():
            lived = self.lived.setdefault(("ground", index), {})
            if party.clock - 1 >= max(party.arrived, state.began):
                lived.setdefault((party.region, party.clock - 1), None)
            for region, minute in list(lived):
                if minute < state.earliest_clock // DAY * DAY:
                    continue
                if region not in state.live_regions:
                    continue
                now = structs.astuple(ground_at(request.campaign, region, minute))
                first_seen = lived[region, minute] = lived[region, minute] or now
                assert now == pytest.approx(first_seen, abs=0.02)

    @invariant()
    def the_export_can_be_imported(self):
        backup = backup_file.read(self.export())
        assert backup.campaign.state == self.request().state


def sample_of_played_minutes(party):
    """A minute in every ten hours or so, and both ends of the latest hour."""
    latest_hour = max(party.clock - HOUR, START_OF_PLAY)
    return [
        *range(START_OF_PLAY, party.clock, 613),
        *range(latest_hour, party.clock, 59),
    ]


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=settings().max_examples // 3, stateful_step_count=25
)
