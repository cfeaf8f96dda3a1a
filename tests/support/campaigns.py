"""Worlds in memory, and strategies for them."""

from datetime import date

from hypothesis import strategies as st
from msgspec import structs

from engine.campaign import rolling
from engine.campaign.advance import move_clocks
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS
from engine.views.player_view import region_view
from engine.weather.day import Day, Period
from engine.weather.span import span_at
from engine.weather.sun import Sun
from engine.weather.terrain import TERRAINS

places = st.builds(
    Place,
    terrain=st.sampled_from(TERRAINS),
    latitude=st.floats(-90, 90) | st.sampled_from([-90, 0, 40, 66.5, 90]),
    longitude=st.just(0) | st.floats(-180, 180),
    elevation=st.none() | st.floats(-1500, 30_000),
    current=st.sampled_from(["warm", "cold"]),
    sea=st.none() | st.sampled_from(["oceanic", "coastal", "continental"]),
    tamed=st.booleans(),
    extremes=st.booleans(),
)
systems = st.sampled_from(list(SYSTEMS))
seeds = st.integers(0, 10**6).map(str)
starts = st.dates(date(2023, 1, 1), date(2024, 12, 31))


def make_campaign(
    system="classic", place=None, seed="seed", start=date(2023, 5, 15), **settings
):
    campaign = Campaign(rolling.new_campaign(start, seed))
    campaign.change(**settings)
    campaign.change_region(0, system=system, place=place or Place())
    rolling.roll_again(campaign, [0])
    return campaign


def advance(campaign, clock):
    move_clocks(campaign, {0: clock})
    return campaign


def staged(*periods, now, air=60, yesterday=((0, "Clear", 0),), **settings):
    """The view at minute `now` of a second day with these periods, whose sun is up from 06:00 to 18:00."""

    def day(periods, air):
        hours = air if isinstance(air, list) else [air] * 24
        return Day(
            (0, 0),
            Sun(360, 1080),
            [Period(*each) for each in periods],
            hours,
            max(hours),
            min(hours),
            0,
            "N",
            "classic",
        )

    campaign = make_campaign(**settings)
    campaign.finished.add(0, 0, [day(yesterday, 60)], needed_soon=True)
    campaign.change_region(0, last_day=1, today=day(periods, air))
    campaign.change_party(0, clock=DAY + now)
    return region_view(campaign, 0, now=DAY + now, since=0)


def by_minute(spans, minutes):
    """What is lived at these minutes, however the stretches happen to be cut."""
    found = ((minute, span_at(spans, minute)) for minute in minutes)
    return [
        (
            s.name,
            s.temperature(minute),
            s.wind,
            s.wind_from,
            s.fall,
            structs.astuple(s.sun),
        )
        for minute, s in found
    ]
