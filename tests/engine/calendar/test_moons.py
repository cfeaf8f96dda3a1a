"""The presets' moons, on days whose phases are on record."""

import pytest

from engine.calendar.model import Calendar, Date
from engine.calendar.moons import is_at_its_peak, read_moon
from engine.calendar.parts import Month, Moon
from tests.support.calendars import dates_from


def phase(moon, preset_name, *, on):
    phases = dict(dates_from(preset_name, on).moon_phases(0))
    return phases[moon].name


@pytest.mark.parametrize("festival", ["Needfest", "Growfest", "Richfest", "Brewfest"])
def test_celene_is_full_in_the_middle_of_each_festival(festival):
    assert phase("Celene", "greyhawk", on=f"1 {festival} 600") == "waxing gibbous"
    assert phase("Celene", "greyhawk", on=f"4 {festival} 600") == "full"
    assert phase("Celene", "greyhawk", on=f"7 {festival} 600") == "waning gibbous"


def test_luna_is_new_in_the_middle_of_needfest():
    assert phase("Luna", "greyhawk", on="4 Needfest 591") == "new"


@pytest.mark.parametrize("year", [1372, 1492])
def test_selune_is_full_as_a_leap_year_opens(year):
    assert phase("Selûne", "harptos", on=f"1 Hammer {year}") == "full"


def test_our_moon_is_new_at_a_total_eclipse_of_the_sun():
    assert phase("Moon", "gregorian", on="8 April 2024") == "new"


@pytest.mark.parametrize("cycle", [7, 12, 28, 30])
def test_a_peak_at_midnight_belongs_to_one_day(cycle):
    moon = Moon(name="Eye", cycle=cycle, phase="full", year=1, month="Only", day=1)
    months = (Month(name="Only", days=300),)
    calendar = Calendar(name="Plain", year=1, months=months, moons=(moon,))
    full = read_moon(calendar, "full")
    first = calendar.number(Date(1, 0, 1))
    peaks = [day for day in range(300) if is_at_its_peak(calendar, full, first + day)]
    assert peaks[0] == 0
    assert peaks == list(range(0, 300, cycle))
