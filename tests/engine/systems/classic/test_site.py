"""What a place makes of the tables: its settings and its sun."""

import pytest

from engine.systems.classic.site import ClassicSettings
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather.sun import MIDNIGHT_SUN, POLAR_NIGHT, Sun
from tests.support.campaigns import at
from tests.support.dice import season_on

CLASSIC = standard_tables("classic").system

# As printed, for the 15th at 24°N.
JANUARY = Sun(rise=at("07:05"), set=at("16:45"))
FEBRUARY = Sun(rise=at("06:39"), set=at("17:20"))
MARCH = Sun(rise=at("05:56"), set=at("17:53"))
MAY = Sun(rise=at("04:29"), set=at("18:54"))


def sun_on(month_and_day, **place):
    place = Place(**place)
    return CLASSIC.sun(place, season_on(month_and_day, southern=place.southern))


def days_with(sun, *, month, latitude):
    """The days of a month, up to the 30th, that have this sun."""
    return [
        day
        for day in range(1, 31)
        if sun_on(f"{month:02}-{day:02}", latitude=latitude) == sun
    ]


def test_the_plains_take_only_the_two_optional_rules():
    place = Place(elevation=5000, current="cold", tamed=True, extremes=True)
    assert CLASSIC.settings(place) == ClassicSettings(
        elevation=None, current=None, tamed=True, extremes=True
    )


def test_the_optional_rules_are_off_by_default():
    assert CLASSIC.settings(Place()).in_use() == {"tamed": False, "extremes": False}


@pytest.mark.parametrize(("given", "used"), [(None, 3000), (0, 0), (8000, 8000)])
def test_mountains_have_a_usual_elevation_until_one_is_given(given, used):
    assert CLASSIC.settings(Place("mountains", elevation=given)).elevation == used


@pytest.mark.parametrize("terrain", ["coast", "sea"])
def test_the_current_counts_by_the_sea_and_is_warm_by_default(terrain):
    assert CLASSIC.settings(Place(terrain)).current == "warm"
    assert CLASSIC.settings(Place(terrain, current="cold")).current == "cold"


def test_the_printed_sun_holds_on_the_15th_at_the_baseline():
    assert sun_on("01-15", latitude=24) == JANUARY


@pytest.mark.parametrize(
    ("place", "minutes_later"),
    [
        ({"latitude": 40}, 16),
        ({"latitude": 19}, -2),
        ({"latitude": 24, "longitude": 10}, 40),
    ],
)
def test_latitude_and_longitude_move_sunrise_and_sunset_alike(place, minutes_later):
    sun = sun_on("05-15", **place)
    assert sun.rise == MAY.rise + minutes_later
    assert sun.set == MAY.set + minutes_later


def test_the_sun_moves_evenly_from_one_15th_to_the_next():
    sun = sun_on("03-01", latitude=24)  # 14 of 28 days along
    assert sun.rise == round((FEBRUARY.rise + MARCH.rise) / 2)
    assert sun.set == round((FEBRUARY.set + MARCH.set) / 2)


def test_the_south_has_januarys_sun_in_july():
    assert sun_on("07-15", latitude=-24) == JANUARY


@pytest.mark.parametrize(
    ("latitude", "days"),
    [
        (66.4, []),
        (66.5, [21]),
        (67.5, [20, 21, 22, 23]),
        (68.9, [18, 19, 20, 21, 22, 23, 24]),
    ],
)
def test_polar_days_and_nights_gather_round_the_solstices(latitude, days):
    assert days_with(MIDNIGHT_SUN, month=6, latitude=latitude) == days
    assert days_with(POLAR_NIGHT, month=12, latitude=latitude) == days
    assert days_with(POLAR_NIGHT, month=6, latitude=-latitude) == days


@pytest.mark.parametrize("latitude", [0, 24, 50, -50])
def test_the_tamed_sun_is_the_printed_one_up_to_50_degrees(latitude):
    assert sun_on("06-15", tamed=True, latitude=latitude) == sun_on(
        "06-15", latitude=latitude
    )


@pytest.mark.parametrize(("day", "minutes"), [("06-21", 998), ("12-21", 470)])
def test_beyond_that_a_tamed_day_is_as_long_as_a_real_one(day, minutes):
    # London has 16 h 38 min in midsummer, and 7 h 50 min in midwinter.
    sun = sun_on(day, tamed=True, latitude=51.5)
    assert sun.set - sun.rise == pytest.approx(minutes, abs=2)


def test_the_tamed_arctic_has_a_midnight_sun():
    assert sun_on("06-21", tamed=True, latitude=70) == MIDNIGHT_SUN
