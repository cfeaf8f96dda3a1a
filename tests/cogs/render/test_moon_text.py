"""The line of moons, which must be short whatever the calendar."""

import pytest

from cogs.render import moon_text
from engine.calendar.dates import Dates
from engine.calendar.model import Calendar
from engine.calendar.parts import Month, Moon
from tests.support.calendars import dates_from


def with_moons(**days_since_new):
    """Dates on whose day 0 moons of 40 days are so far through their cycles."""
    moons = tuple(
        Moon(name, cycle=40, phase="new", year=0, month="Only", day=1.5 - days)
        for name, days in days_since_new.items()
    )
    months = (Month("Only", days=400),)
    return Dates(Calendar("Lamps", year=0, months=months, moons=moons), epoch=0)


def test_a_few_moons_each_have_their_phase():
    dates = dates_from("greyhawk", "4 Needfest 591")
    assert moon_text.phases(dates, 0) == ["🌑 Luna new", "🌕 Celene full"]


def test_of_many_moons_the_full_and_new_ones_are_named():
    dates = with_moons(Ash=20, Birch=5, Cedar=0, Elm=20, Fir=10, Oak=33)
    assert moon_text.phases(dates, 0) == ["🌕 Ash and Elm full", "🌑 Cedar new"]
    assert moon_text.peaks(dates, 0) == ["🌕 Ash and Elm full", "🌑 new Cedar"]
    assert moon_text.phases(dates, 3) == ["no moon is full or new"]


@pytest.mark.parametrize("words", [moon_text.phases, moon_text.peaks])
def test_moons_whose_names_would_not_fit_are_counted(words):
    dates = with_moons(**{letter * 60: 20 for letter in "abcdefghijklmnopqrst"})
    assert words(dates, 0) == ["🌕 20 moons full"]
