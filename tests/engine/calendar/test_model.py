import datetime
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.calendar import files
from engine.calendar.date_reader import read_date
from engine.calendar.dates import Dates
from engine.calendar.files import PRESETS, preset
from engine.calendar.model import Calendar, Date, Leap, Month, SeasonStart
from engine.calendar.seasons import midwinter, seasons_from
from engine.campaign import rolling
from engine.campaign.timeline import timeline
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS, standard_tables
from engine.views.climate import climate
from engine.weather.season import SEASONS
from tests.support.campaigns import make_campaign

leaps = st.builds(
    Leap,
    st.sampled_from(["1", "3", "4", "400,!100,4", "+5,!2"]),
    st.integers(1, 30),
    st.integers(-5, 5),
)
shapes = st.tuples(
    st.integers(0, 60),
    st.booleans(),
    st.booleans(),
    st.lists(leaps, max_size=1).map(tuple),
)
calendars = st.builds(
    lambda first, others, year: Calendar(
        "Random",
        year,
        (
            Month("First", first),
            *(Month(f"Month {chr(97 + n)}x", *shape) for n, shape in enumerate(others)),
        ),
    ),
    st.integers(1, 400),
    st.lists(shapes, max_size=12),
    st.integers(-3000, 3000),
)


def number(calendar, text):
    return calendar.number(read_date(Dates(calendar, 0), text, 0, "this year"))


def season(calendar, text, southern=False):
    return next(seasons_from(calendar, number(calendar, text), southern))


def phase(calendar, text, moon):
    return dict(Dates(calendar, 0).moon_phases(number(calendar, text)))[moon].name


@given(calendars, st.integers(-(10**5), 10**5))
def test_day_numbers_dates_and_their_written_forms_round_trip(calendar, day):
    date = calendar.date(day)
    assert (
        calendar.number(date) == day
        and 1 <= date.day <= calendar.lengths(date.year)[date.month]
    )
    assert calendar.date(day + 1) > date
    assert number(calendar, calendar.written(date)) == day
    assert files.as_toml(files.read_toml(files.as_toml(calendar))) == files.as_toml(
        calendar
    )


@given(calendars, st.sampled_from(list(SYSTEMS)))
@settings(max_examples=40)
def test_every_system_runs_under_any_calendar(calendar, system):
    campaign = make_campaign(system)
    campaign.use_calendar(
        "own", calendar, epoch=calendar.number(Date(calendar.year, 0, 1))
    )
    rolling.roll_again(campaign, [0])
    assert timeline(campaign, 0, 0, 500 * DAY)[-1].end == 500 * DAY
    year = sum(calendar.lengths(calendar.year))
    days = list(islice(campaign.dates.seasons(0, southern=False), year))
    assert all(1 <= day.month <= 12 and 0 <= day.position <= 12 for day in days)
    assert year < 12 or {day.name for day in days} == set(SEASONS)


@given(st.dates(datetime.date(1, 1, 1)))
def test_gregorian_agrees_with_the_standard_library(day):
    calendar, date = preset("gregorian"), Date(day.year, day.month - 1, day.day)
    assert calendar.number(date) - calendar.number(Date(1, 0, 1)) == day.toordinal() - 1
    assert calendar.weekday(date) == day.strftime("%A")


@pytest.mark.parametrize(
    ("name", "year", "days", "week", "months", "festivals"),
    [
        ("gregorian", 2027, 365, 7, 12, 0),
        ("greyhawk", 591, 364, 7, 12, 4),
        ("harptos", 1492, 366, 10, 12, 6),
        ("golarion", 4724, 366, 7, 12, 0),
        ("eberron", 998, 336, 7, 12, 0),
        ("exandria", 835, 328, 7, 11, 0),
    ],
)
def test_presets(name, year, days, week, months, festivals):
    calendar = preset(name)
    kinds = [month.festival for month in calendar.months]
    assert (calendar.year, sum(calendar.lengths(year)), calendar.week_length) == (
        year,
        days,
        week,
    )
    assert (kinds.count(False), kinds.count(True)) == (months, festivals)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_seasons_under_every_preset(name, system):
    north, south = (
        climate(standard_tables(system), Place(latitude=latitude), preset(name), 1500)
        for latitude in (40, -40)
    )
    if system == "expedition":
        assert {"Hard blizzard", "Light blizzard"} & set(north.storms) and any(
            "Lightning" in storm for storm in north.storms
        )
    else:
        assert (
            north.months[0].temperatures.high + 15 < north.months[6].temperatures.high
            and south.months[0].temperatures.high
            > south.months[6].temperatures.high + 15
        )


def test_celene_is_full_and_luna_new_in_the_middle_of_festivals():
    greyhawk = preset("greyhawk")
    for festival in "Needfest", "Growfest", "Richfest", "Brewfest":
        assert [
            phase(greyhawk, f"{day} {festival} 600", "Celene") for day in (1, 4, 7)
        ] == [
            "waxing gibbous",
            "full",
            "waning gibbous",
        ]
    assert phase(greyhawk, "4 Needfest 591", "Luna") == "new"


def test_other_moons():
    assert [
        phase(preset("harptos"), f"1 Hammer {year}", "Selûne") for year in (1372, 1492)
    ] == ["full", "full"]
    assert (
        phase(preset("gregorian"), "8 April 2024", "Moon") == "new"
    )  # a total eclipse of the sun


def test_a_festival_takes_the_row_of_the_month_before_it():
    assert [
        season(preset("harptos"), f"{day} 1492").month
        for day in ("Midwinter", "1 Alturiak", "Shieldmeet")
    ] == [
        1,
        2,
        7,
    ]
    assert season(preset("greyhawk"), "3 Needfest 591").month == 12


def test_exandria_keeps_its_own_seasons():
    days = ("12 Dualahei", "13 Dualahei", "26 Unndilar", "3 Fessuran", "2 Duscar")
    assert [season(preset("exandria"), f"{day} 835").name for day in days] == [
        "winter",
        "spring",
        "summer",
        "autumn",
        "winter",
    ]
    assert midwinter(preset("exandria"), 835) == Date(
        835, 0, 21
    )  # half way through 102 days of winter


def test_southern_seasons_are_half_a_year_apart():
    south = season(preset("gregorian"), "15 January 2023", southern=True)
    assert (south.name, south.month, south.position) == ("summer", 7, 6)


def test_a_season_can_start_in_a_festival():
    months = (Month("Dark", 50), Month("Feast", 5, festival=True), Month("Light", 50))
    calendar = Calendar(
        "Two",
        1,
        months,
        seasons=(
            SeasonStart("Feast", 3, season="summer"),
            SeasonStart("Dark", season="winter"),
        ),
    )
    assert [season(calendar, f"{day} Feast 1").name for day in (2, 3)] == [
        "winter",
        "summer",
    ]


@pytest.mark.parametrize("months", [1, 13])
def test_an_odd_number_of_months_goes_by_the_fraction_of_the_year(months):
    calendar = Calendar(
        "Odd", 1, tuple(Month(f"M{n}", 156 // months) for n in range(months))
    )
    assert [day.month for day in islice(seasons_from(calendar, 0, False), 156)] == [
        row for row in range(1, 13) for _ in range(13)
    ]


def test_a_festival_outside_the_week_does_not_use_up_a_weekday():
    months = (
        Month("One", 9),
        Month("Feast", 2, festival=True, outside_week=True),
        Month("Two", 9),
    )
    calendar = Calendar("Eight", 5, months, weekdays=tuple("ABCDEFGH"))
    start = calendar.number(Date(5, 0, 1))
    assert (
        "".join(
            calendar.weekday(calendar.date(start + day)) or "-" for day in range(23)
        )
        == "ABCDEFGHA--BCDEFGHABCDE"
    )
