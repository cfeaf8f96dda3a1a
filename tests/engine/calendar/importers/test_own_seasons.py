"""A calendar's own seasons, from each tool that gives them dates."""

import pytest

from engine.calendar.seasons import midwinter
from tests.support.calendars import (
    calendaria,
    calendarium,
    keyed,
    read_export,
    season_starts,
    seasons_and_stars,
    simple_calendar,
)

NAMES = "Seed Bloom Leaf Hay Blaze Corn Press Gold Mist Rime Deep Sleet"
MONTHS = NAMES.split()


def from_calendarium(starts):
    months = [{"name": name, "length": 30} for name in MONTHS]
    seasons = [{"name": name, "month": month} for name, month in starts]
    seasonal = {"type": "Dated", "seasons": seasons}
    return calendarium(months=months, leapDays=[]) | {"seasonal": seasonal}


def from_calendaria(starts):
    months = keyed(*({"name": name, "days": 30} for name in MONTHS))
    seasons = keyed(*({"name": name, "monthStart": month} for name, month in starts))
    return calendaria() | {"months": {"values": months}, "seasons": {"values": seasons}}


def from_simple_calendar(starts):
    months = [{"name": name, "numberOfDays": 30} for name in MONTHS]
    seasons = [{"name": name, "startingMonth": month} for name, month in starts]
    return {"calendar": simple_calendar() | {"months": months, "seasons": seasons}}


def from_seasons_and_stars(starts):
    months = [{"name": name, "days": 30} for name in MONTHS]
    seasons = [{"name": name, "startMonth": month + 1} for name, month in starts]
    return seasons_and_stars() | {"months": months, "seasons": seasons}


@pytest.fixture(
    params=[
        from_calendarium,
        from_calendaria,
        from_simple_calendar,
        from_seasons_and_stars,
    ]
)
def with_seasons(request):
    """Imports a year of twelve months of 30 days, which some seasons share equally."""

    def read(names):
        starts = zip(names.split(), range(0, 12, 12 // len(names.split())), strict=True)
        return read_export(request.param(list(starts)))

    return read


def midwinter_of(file):
    calendar = file.calendar
    return calendar.written(midwinter(calendar, calendar.year), year=False)


@pytest.mark.parametrize(
    "names",
    [
        "Spring Summer Autumn Winter",
        "Frühling Sommer Herbst Winter",
        "Sowing Highsun Harvest Winter",
        "Sowing Summer Harvest Longnight",
    ],
)
def test_four_seasons_are_known_by_any_one_of_their_names(with_seasons, names):
    file = with_seasons(names)
    assert season_starts(file.calendar) == {
        "spring": "1 Seed",
        "summer": "1 Hay",
        "autumn": "1 Press",
        "winter": "1 Rime",
    }
    assert midwinter_of(file) == "16 Deep"
    assert not file.possible_winters


@pytest.mark.parametrize("names", ["Winter Mud Summer", "Winter Mud Dust"])
def test_winter_ends_where_the_next_season_starts(with_seasons, names):
    file = with_seasons(f"Rains Fogs {names} Gales")  # so winter is Blaze and Corn
    assert midwinter_of(file) == "1 Corn"


def test_where_no_name_is_known_each_season_is_offered_as_winter(with_seasons):
    file = with_seasons("Sowing Highsun Harvest Longnight")
    assert [(name, day.day, day.month) for name, day in file.possible_winters] == [
        ("Sowing", 1, "Seed"),
        ("Highsun", 16, "Blaze"),
        ("Harvest", 16, "Gold"),
        ("Longnight", 16, "Deep"),
    ]
