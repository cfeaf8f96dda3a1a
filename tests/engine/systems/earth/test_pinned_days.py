"""Days that must stay as they are, whichever NumPy is installed.

These values are not from any outside record: they are what edition 2 of the earth
system rolls. If they change, so does every forecast, and earth needs a new edition.
"""

import zlib
from itertools import groupby, islice

import pytest
from msgspec import json

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.model import Date
from engine.systems.base import mornings
from engine.systems.place import Place
from engine.systems.table_files import standard_tables

GREGORIAN = preset("gregorian")
DATES = Dates(GREGORIAN, epoch=GREGORIAN.number(Date(2001, 0, 1)))
PLACES = {
    "Edinburgh": Place(like="Edinburgh", latitude=56, longitude=3),
    "Yakutsk": Place(like="Yakutsk", latitude=62, longitude=-130),
    "Singapore": Place(like="Singapore", latitude=0),
    "Sydney": Place(like="Sydney", latitude=-34, longitude=-151),
    "Patagonia": Place(like="Patagonia", latitude=-52, elevation=3000),
}


def test_the_edition_is_the_one_that_is_pinned():
    assert standard_tables("earth").system.edition == 2


def year_in(name):
    place = PLACES[name]
    seasons = DATES.seasons(0, southern=place.southern)
    earth = standard_tables("earth").system
    days = earth.roll(place, mornings(seasons, seed="pinned", first=0), ())
    return list(islice(days, 365))


def in_brief(day):
    """Its low and high in °F, its midday wind, and its conditions in order."""
    conditions = groupby(period.condition for period in day.periods)
    names = ", ".join(name for name, _ in conditions)
    return f"{min(day.air)} to {max(day.air)}; {day.wind_from} {day.wind}; {names}"


def checksum(days):
    """Of named fields only, so that a day may gain others."""
    figures = []
    for day in days:
        figures += [day.air, day.dew]
        for each in day.periods:
            figures += [each.start, each.condition, each.wind, each.wind_from]
            figures.append(round(each.fall * 1000))
    return zlib.crc32(json.encode(figures))


@pytest.mark.parametrize(
    ("name", "number", "pinned"),
    [
        ("Edinburgh", 16, "28 to 38; NW 10; Partly cloudy, Overcast"),
        ("Edinburgh", 180, "51 to 71; W 16; Clear, Partly cloudy, Overcast"),
        ("Yakutsk", 1, "-24 to -16; S 6; Partly cloudy, Overcast"),
        ("Yakutsk", 180, "38 to 65; N 6; Clear"),
        ("Singapore", 8, "75 to 89; NE 8; Partly cloudy, Overcast"),
        (
            "Singapore",
            181,
            "78 to 89; S 4; Partly cloudy, Overcast, Partly cloudy, Overcast",
        ),
        ("Sydney", 2, "71 to 84; NE 10; Overcast, Thunderstorm, Overcast"),
        ("Sydney", 180, "51 to 67; W 6; Overcast, Partly cloudy"),
        ("Patagonia", 5, "40 to 68; N 24; Clear, Partly cloudy, Overcast"),
        ("Patagonia", 184, "13 to 26; SW 24; Overcast, Partly cloudy"),
    ],
)
def test_a_day_is_as_this_edition_rolls_it(name, number, pinned):
    assert in_brief(year_in(name)[number]) == pinned


@pytest.mark.parametrize(
    ("name", "pinned"),
    [
        ("Edinburgh", 3800800381),
        ("Yakutsk", 613031294),
        ("Singapore", 1493713728),
        ("Sydney", 91593074),
        ("Patagonia", 4219864703),
    ],
)
def test_every_hour_of_a_year_is_as_this_edition_rolls_it(name, pinned):
    assert checksum(year_in(name)) == pinned
