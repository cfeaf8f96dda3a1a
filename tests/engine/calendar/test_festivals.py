"""Festivals on ordinary days: which days they have, and what a file may say of them."""

import calendar as real_calendar

import pytest
from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.festivals import Festival
from engine.calendar.files import as_toml, preset, read_toml
from engine.calendar.model import Date
from engine.common.errors import Refusal
from tests.support.calendars import dates_from, festival_dates

MARSH = """
name = "Marsh"
year = 8
weekdays = ["Ash", "Birch", "Cedar"]
months = [
  { name = "Rime", days = 9, holidays = [{ name = "Moot", after = 2 }] },
  { name = "Lull", days = 1, festival = true, outside_week = true },
  { name = "Thaw", days = 9 },
]
"""


def marsh(row):
    return read_toml(f'{MARSH}festivals = [{{ name = "Fair", {row} }}]')


def gregorian_with(**row):
    return structs.replace(preset("gregorian"), festivals=(Festival("Fair", **row),))


def test_a_festival_runs_on_past_its_month():
    calendar = marsh('month = "rime", day = 10, days = 3')
    assert festival_dates(calendar) == {"Fair": ["10 Rime", "Lull", "1 Thaw"]}


def test_a_festival_runs_on_into_the_next_year():
    calendar = marsh('month = "Thaw", day = 9, days = 2')
    assert festival_dates(calendar) == {"Fair": ["1 Rime", "9 Thaw"]}


def test_one_on_a_leap_day_comes_only_in_leap_years():
    calendar = gregorian_with(month="February", day=29)
    assert festival_dates(calendar, 2024) == {"Fair": ["29 February"]}
    assert festival_dates(calendar, 2025) == {}


@pytest.mark.parametrize("nth", [1, 4, 5, -1, -2])
def test_the_nth_weekday_agrees_with_the_real_calendar(nth):
    calendar = gregorian_with(month="February", weekday="thursday", nth=nth)
    for year in range(2000, 2030):
        weeks = real_calendar.monthcalendar(year, 2)
        thursdays = [week[3] for week in weeks if week[3]]
        days = thursdays[nth - 1 : nth] if nth > 0 else [thursdays[nth]]
        found = festival_dates(calendar, year).get("Fair", [])
        assert found == [f"{day} February" for day in days]


def test_the_nth_weekday_passes_over_a_holiday():
    # Ash, Birch, the Moot, Cedar, Ash
    calendar = marsh('month = "Rime", weekday = "Ash", nth = 2')
    assert festival_dates(calendar) == {"Fair": ["5 Rime"]}


def test_festivals_survive_a_download():
    calendar = marsh('month = "Thaw", weekday = "Ash", nth = -1, days = 2')
    assert read_toml(as_toml(calendar)).festivals == calendar.festivals


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('month = "Thaw"', "a 'day' or a 'weekday'"),
        ('month = "Thaw", day = 1, weekday = "Ash"', "not both"),
        ('month = "Thaw", day = 1, nth = 2', "goes with a 'weekday'"),
        ('month = "Thaw", day = 10', "Thaw has no day 10"),
        ('month = "Thor", day = 1', "Thor"),
        ('month = "Thaw", day = 1, days = 21', "longer than a year"),
        ('month = "Thaw", weekday = "Elm"', "Elm"),
        ('month = "Lull", weekday = "Ash"', "Lull has no named weekdays"),
        ('month = "Thaw", weekday = "Ash", nth = 4', "never has 4"),
        ('month = "Thaw", weekday = "Ash", nth = 0', "-1 for its last"),
    ],
)
def test_a_faulty_festival_is_refused_with_its_cause(row, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        marsh(row)
    assert "Fair" in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "day", "festival"),
    [
        ("eberron", "20 Olarune 998", "Day of Mourning"),
        ("eberron", "28 Vult 998", "Long Shadows"),
        ("exandria", "20 Duscar 835", "Winter's Crest"),
        ("golarion", "2 Calistril 4724", "Merrymead"),
        ("gregorian", "31 October 2027", "Halloween"),
        ("greyhawk", "11 Readying 591", "Great Moon's Glory"),
        ("harptos", "20 Nightal 1492", "Winter Solstice"),
    ],
)
def test_the_presets_have_festivals(name, day, festival):
    assert dates_from(name, day).festivals(0) == [festival]


def test_each_of_eberrons_moons_is_full_in_its_own_month_of_998():
    calendar = preset("eberron")
    dates = Dates(calendar, calendar.number(Date(998, 0, 1)))
    at_home = {
        each.moon.name
        for day in range(336)
        for each in dates.moon_peaks(day)
        if each.phase == "full" and each.moon.name == dates.month_name(day)
    }
    assert len(at_home) == 12
    assert sorted(moon.cycle for moon in calendar.moons) == list(range(28, 106, 7))
