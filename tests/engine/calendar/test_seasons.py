"""Placing a calendar's days in four seasons, and in the twelve rows of a table."""

from itertools import islice

import pytest
from hypothesis import given, settings

from engine.calendar.files import preset
from engine.calendar.model import Calendar, Date
from engine.calendar.parts import Anniversary, Month, SeasonStart
from engine.calendar.seasons import midwinter, seasons_from
from engine.weather.season import SEASONS
from tests.support.calendars import day_number, shortest_day
from tests.support.strategies import calendars


def season_of(calendar, typed, *, southern=False):
    return next(seasons_from(calendar, day_number(calendar, typed), southern))


def seasons_of_first_year(calendar):
    first = calendar.number(Date(calendar.year, month=0, day=1))
    length = sum(calendar.lengths(calendar.year))
    return list(islice(seasons_from(calendar, first, southern=False), length))


@given(calendars())
@settings(max_examples=40)
def test_every_day_of_any_calendar_has_a_place_among_twelve_months(calendar):
    for season in seasons_of_first_year(calendar):
        assert 1 <= season.month <= 12
        assert 0 <= season.position <= 12


@given(calendars())
@settings(max_examples=40)
def test_any_year_of_twelve_days_or_more_has_all_four_seasons(calendar):
    seasons = seasons_of_first_year(calendar)
    if len(seasons) >= 12:
        assert {season.name for season in seasons} == set(SEASONS)


@pytest.mark.parametrize(
    ("name", "day", "row"),
    [
        ("harptos", "Midwinter 1492", 1),
        ("harptos", "1 Alturiak 1492", 2),  # the day after it
        ("harptos", "Shieldmeet 1492", 7),
        ("greyhawk", "3 Needfest 591", 12),
    ],
)
def test_a_festival_takes_the_row_of_the_month_before_it(name, day, row):
    assert season_of(preset(name), day).month == row


@pytest.mark.parametrize(
    ("day", "season"),
    [
        ("12 Dualahei", "winter"),
        ("13 Dualahei", "spring"),
        ("26 Unndilar", "summer"),
        ("3 Fessuran", "autumn"),
        ("2 Duscar", "winter"),
    ],
)
def test_exandria_keeps_its_own_seasons(day, season):
    assert season_of(preset("exandria"), f"{day} 835").name == season


def test_midwinter_is_half_way_through_a_calendars_winter():
    seasons = (
        SeasonStart(season="winter", month="Only", day=81),
        SeasonStart(season="summer", month="Only", day=41),
    )
    calendar = Calendar(
        "One", year=1, months=(Month("Only", days=100),), seasons=seasons
    )
    assert midwinter(calendar, 1) == Date(year=1, month=0, day=11)


@pytest.mark.parametrize(
    ("first_month", "day"),
    [
        (0, (0, 1)),  # the first month is in winter, so months and rows coincide
        (1, (2, 16)),
        (4, (5, 16)),
        (8, (9, 16)),
        (9, (10, 16)),  # the year opens with spring
        (10, (0, 1)),
        (11, (0, 1)),
    ],
)
def test_midwinter_is_in_winter_wherever_the_year_opens(first_month, day):
    months = tuple(Month(f"M{place}", days=30) for place in range(12))
    seasons = tuple(
        SeasonStart(f"M{(first_month + 3 * number) % 12}", season=season)
        for number, season in enumerate(SEASONS)
    )
    calendar = Calendar("Turned", year=1, months=months, seasons=seasons)
    assert midwinter(calendar, 1) == Date(1, *day)


def test_with_no_winter_midwinter_follows_the_shortest_day():
    months = (Month("Only", days=360),)
    calendar = Calendar(
        "One", year=1, months=months, shortest_day=Anniversary("Only", 100)
    )
    assert midwinter(calendar, 1) == Date(year=1, month=0, day=110)


@pytest.mark.parametrize(
    ("name", "day"),
    [("exandria", "2 Duscar"), ("greyhawk", "4 Needfest"), ("harptos", "20 Nightal")],
)
def test_a_preset_has_its_worlds_longest_night(name, day):
    calendar = preset(name)
    typed = f"{day} {calendar.year}"
    assert shortest_day(calendar) == day
    assert season_of(calendar, typed).since_winter_solstice == 0
    assert season_of(calendar, typed, southern=True).since_summer_solstice == 0


def test_southern_seasons_are_half_a_year_apart():
    season = season_of(preset("gregorian"), "15 January 2023", southern=True)
    assert season.name == "summer"
    assert season.month == 7
    assert season.position == 6


def test_a_season_can_start_in_a_festival():
    calendar = Calendar(
        name="Two",
        year=1,
        months=(
            Month("Dark", days=50),
            Month("Feast", days=5, festival=True),
            Month("Light", days=50),
        ),
        seasons=(
            SeasonStart(season="summer", month="Feast", day=3),
            SeasonStart(season="winter", month="Dark"),
        ),
    )
    assert season_of(calendar, "2 Feast 1").name == "winter"
    assert season_of(calendar, "3 Feast 1").name == "summer"


@pytest.mark.parametrize("count", [1, 13])
def test_an_odd_number_of_months_goes_by_the_fraction_of_the_year(count):
    months = tuple(Month(f"M{number}", days=156 // count) for number in range(count))
    calendar = Calendar("Odd", year=1, months=months)

    rows = [season.month for season in seasons_of_first_year(calendar)]
    thirteen_days_of_each = [row for row in range(1, 13) for _ in range(13)]
    assert rows == thirteen_days_of_each
