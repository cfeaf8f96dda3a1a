"""What holds in every system, for any place and seed."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render.public import announcements, card, effects
from cogs.render.public.message import PublicMessage
from engine.campaign import rolling
from engine.campaign.timeline import timeline
from engine.common.clock import DAY
from engine.common.units import Units
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS, standard_tables
from engine.views import workings
from engine.views.player_view import News, Question, region_view
from engine.weather import summary
from engine.weather.conditions import RAIN, SNOW
from engine.weather.day import decode_day, encode_day
from tests.support.campaigns import advance, make_campaign, places, seeds, starts
from tests.support.limits import assert_fits

each_system = pytest.mark.parametrize("system", SYSTEMS)
BANNED = {
    "plains": {"Monsoon", "Tropical Storm"},
    "desert": {
        "Heavy Fog",
        "Light Fog",
        "Mist",
        "Blizzard",
        "Heavy Blizzard",
        "Hailstorm",
        "Monsoon",
        "Tropical Storm",
        "Gale",
        "Hurricane or Typhoon",
    },
}


@each_system
@given(places, seeds, starts)
@settings(max_examples=60)
def test_weather_is_always_possible(system, place, seed, start):
    campaign = make_campaign(system, place, seed, start)
    spans = timeline(campaign, 0, 0, 500 * DAY)
    assert spans[0].start == 0 and spans[-1].end == 500 * DAY
    assert all(
        one.start < one.end == following.start for one, following in pairwise(spans)
    )
    for span in spans:
        assert (span.wind or 0) >= 0 and span.fall >= 0
        for condition in span.conditions:
            assert not condition.hazard and condition.name in span.table.conditions
            assert condition.kind not in SNOW or max(span.air, default=0) <= 35
            assert condition.kind not in RAIN or min(span.air, default=99) >= 25
            assert system != "classic" or condition.name not in BANNED.get(
                place.terrain, ()
            )


@each_system
@given(places, seeds, st.lists(st.integers(1, 20 * DAY), min_size=1, max_size=6))
@settings(max_examples=40)
def test_any_split_of_an_advance_gives_the_forecast(system, place, seed, steps):
    stepped, whole = (
        make_campaign(system, place, seed),
        make_campaign(system, place, seed),
    )
    end = stepped.state.latest_clock + sum(steps)
    forecast = whole.days(0, 0, end // DAY + 5)
    for step in steps:
        advance(stepped, stepped.state.latest_clock + step)
        stepped.change_region(
            0, today=decode_day(encode_day(stepped.state.regions[0].today))
        )  # as if stored
    assert stepped.state == advance(whole, end).state
    assert stepped.days(0, 0, end // DAY + 5) == forecast


@each_system
@given(
    places,
    seeds,
    starts,
    st.integers(1, 40 * DAY),
    st.sampled_from(Units),
    st.sampled_from(["day", "now"]),
)
@settings(max_examples=60)
def test_every_card_and_embed_fits(system, place, seed, start, later, units, reveal):
    campaign = advance(
        make_campaign(system, place, seed, start, units=units, reveal=reveal),
        480 + later,
    )
    view = region_view(campaign, 0, now=480 + later, since=0)
    for message in (
        card.card(view),
        effects.effects(view, None, Question(24, 60, 300)),
        PublicMessage.unpack(announcements.announcement(News("A party", 480, view), 1)),
    ):
        assert_fits(message)
        assert not any(embed["description"].endswith("…") for embed in message.embeds)
    assert workings.workings(campaign, 0, 480 + later).rolls


@each_system
def test_a_region_that_is_added_later_falls_in_with_its_twin(system):
    campaign = advance(make_campaign(system), 200 * DAY)
    twin = rolling.add_region(campaign, "Twin", system, Place())
    assert [day.periods for day in campaign.days(twin, 200, 230)] == [
        day.periods for day in campaign.days(0, 200, 230)
    ]


def test_neighbours_share_their_storms():
    campaign = make_campaign()
    hills = rolling.add_region(campaign, "Hills", "classic", Place("hills"))
    days = zip(campaign.days(0, 0, 3000), campaign.days(hills, 0, 3000), strict=True)
    storms = [
        (plain, hill)
        for plain, hill in days
        if len(plain.overnight) == len(hill.overnight) == 3 and len(plain.periods) > 1
    ]
    same = sum(
        len(hill.periods) > 1
        and hill.periods[1].condition == plain.periods[1].condition
        for plain, hill in storms
    )
    assert (
        len(storms) > 500 and same / len(storms) > 0.7
    )  # the rest are storms that the plains ban


@pytest.mark.parametrize(
    ("terrain", "latitude", "wet_days"),
    [("plains", 40, 179), ("forest", 40, 204), ("jungle", 10, 266), ("desert", 24, 41)],
)
def test_classic_is_as_wet_as_an_independent_simulation(terrain, latitude, wet_days):
    spans = timeline(
        make_campaign("classic", Place(terrain, latitude)), 0, 0, 60 * 365 * DAY
    )
    skies = standard_tables("classic").system.tables.file.skies
    found = sum(
        any(each.name not in skies for each in day) for _, day in summary.by_day(spans)
    )
    assert found / 60 == pytest.approx(wet_days, rel=0.05)


def test_no_cog_names_a_system():
    for path in Path("cogs").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not [
            name
            for name in SYSTEMS
            if re.search(f'"{name}"(?!:)', source) or f"systems.{name}" in source
        ], path
