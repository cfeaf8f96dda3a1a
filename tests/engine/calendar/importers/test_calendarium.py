"""Calendarium's `data.json`, and its exports."""

import pytest

from engine.common.errors import Refusal
from tests.support.calendars import (
    calendarium,
    days_with_phase,
    leap_years,
    read_export,
    season_starts,
    shortest_day,
    today_of,
)

FAIR = {"name": "Fair", "type": "intercalary", "length": 5}


@pytest.mark.parametrize(
    "document", [calendarium(), [calendarium()], {"calendars": [calendarium()]}]
)
def test_the_current_date_is_read_with_its_weekday(document):
    file = read_export(document)
    assert today_of(file) == "Flint 7 Mow 6"  # 557 weekdays after Slate
    assert not file.left_out


def test_a_vaults_default_calendar_is_chosen():
    other = calendarium() | {"id": "ID_other", "name": "Other"}
    vault = {"calendars": [other, calendarium()], "defaultCalendar": "ID_quarry"}
    file = read_export(vault)
    assert file.calendar.name == "Quarry Years"
    assert file.left_out == ("every calendar but Quarry Years",)


def test_a_vault_with_no_calendar_is_refused():
    with pytest.raises(Refusal, match="vault has no calendar"):
        read_export({"calendars": [], "autoParse": True})


@pytest.mark.parametrize(
    ("conditions", "years"),
    [
        ([(8, False), (4, True), (2, False)], [2, 6, 8, 10]),
        ([(2, False), (4, False), (8, True)], [2, 4, 6, 8, 10]),  # 8 bars only 4
        ([(5, True)], [1, 2, 3, 4, 6, 7, 8, 9]),
        ([], []),
    ],
)
def test_leap_years_follow_the_tools_own_test(conditions, years):
    interval = [{"interval": every, "exclusive": no} for every, no in conditions]
    file = read_export(calendarium(leapDays=[{"timespan": 0, "interval": interval}]))
    assert leap_years(file.calendar, range(1, 11)) == years


def test_an_intercalary_leap_day_has_no_weekday():
    leap = {"name": "Rest", "timespan": 1, "intercalary": True, "after": 6}
    file = read_export(calendarium(leapDays=[leap | {"interval": [{"interval": 2}]}]))
    assert today_of(file) == "Rest 7 Mow 6"


def test_after_an_era_that_ends_a_year_weeks_run_as_from_year_1():
    era = {"endsYear": True, "date": {"year": 5, "month": 0, "day": 9}}
    assert today_of(read_export(calendarium(eras=[era]))) == "Flint 7 Mow 6"
    era["date"]["year"] = 4
    assert today_of(read_export(calendarium(eras=[era]))) == "Slate 7 Mow 6"


def test_a_moon_counts_from_year_1():
    calendar = read_export(calendarium()).calendar
    assert days_with_phase(calendar, "new", year=6)[:3] == [2, 3, 4]  # 501 days on


@pytest.mark.parametrize("year", [6, 7, 10, 406])
def test_a_moon_counts_no_intercalary_days_in_any_year(year):
    sow, mow = calendarium()["static"]["months"]
    file = read_export(calendarium(months=[sow, FAIR, mow], leapDays=[]))
    # The months' 100 days are five cycles, so every year is alike. Opal is new on their
    # days 4, 24, 44, 64 and 84, and the last two come after the Fair's five.
    new = days_with_phase(file.calendar, "new", year=year)
    assert new[1::3] == [4, 24, 44, 69, 89]
    assert not file.left_out


def test_a_moon_counts_an_ordinary_leap_day_but_not_an_intercalary_one():
    every_year = {"timespan": 1, "intercalary": True, "interval": [{"interval": 1}]}
    leap_days = [*calendarium()["static"]["leapDays"], every_year]
    calendar = read_export(calendarium(leapDays=leap_days)).calendar
    assert days_with_phase(calendar, "new", year=9)[:3] == [1, 2, 3]  # 802 days on


def test_dated_seasons_are_known_by_their_kind():
    seasons = [
        {"name": "Dust", "kind": "Summer", "month": 0, "day": 30},
        {"name": "Mud", "kind": "Winter", "month": 1, "day": 30},
    ]
    file = read_export(
        calendarium() | {"seasonal": {"type": "Dated", "seasons": seasons}}
    )
    assert season_starts(file.calendar) == {"summer": "30 Sow", "winter": "30 Mow"}


def test_a_periodic_winter_starts_on_the_shortest_day():
    seasons = [{"name": name, "duration": 50} for name in ("Summer", "Winter")]
    seasonal = {"type": "Periodic", "offset": 9, "seasons": seasons}
    file = read_export(calendarium(leapDays=[]) | {"seasonal": seasonal})
    assert shortest_day(file.calendar) == "10 Mow"
