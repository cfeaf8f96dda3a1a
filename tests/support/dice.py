"""Scripted dice, and days rolled with them."""

from datetime import date, timedelta
from itertools import chain, islice, repeat

from engine.calendar.files import preset
from engine.calendar.model import Date
from engine.calendar.seasons import seasons_from
from engine.common.clock import time_of_day
from engine.common.dice import DayDice
from engine.systems.base import Morning
from engine.systems.place import Place
from engine.systems.table_files import standard_tables


class Script(DayDice):
    """Gives the total written for each purpose, or the next of a list. Any other roll is the one in `quiet`."""

    def __init__(self, rolls, quiet):
        self.rolls = {
            purpose: list(totals) if isinstance(totals, list) else [totals]
            for purpose, totals in rolls.items()
        }
        self.quiet, self.asked = quiet, {}

    def roll(self, purpose, dice):
        self.asked[purpose] = str(dice)
        total = (
            self.rolls[purpose].pop(0)
            if self.rolls.get(purpose)
            else self.quiet.get(purpose, dice.least)
        )
        assert total in dice.totals, f"{purpose}: {dice} cannot give {total}"
        return total

    def branch(self, name):
        return self


QUIET = {
    "classic": {
        "precipitation": 100,
        "continues": 100,
        "rainbow": 100,
        "temperature extreme": 50,
    },
    "expedition": {"weather": 10},
    "province": {
        "weather": 3,
        "night": 6,
        "if prevailing": 5,
        "freezes when cool": 100,
    },
    "levels": {
        "humidity drifts": 6,
        "wind drifts": 6,
        "direction drifts": 6,
        "direction": 7,
    },
}


def season_of(day, southern=False):
    calendar = preset("gregorian")
    return next(
        seasons_from(
            calendar, calendar.number(Date(day.year, day.month - 1, day.day)), southern
        )
    )


def roll(
    name, *days, on="05-15", first=1, minute=0, system=None, scripts=None, **place
):
    """One `Day` for each dict of rolls. Every roll in them must be used."""
    system, place, start = (
        system or standard_tables(name).system,
        Place(**place),
        date.fromisoformat(f"2023-{on}"),
    )
    lucks = [Script(rolls, QUIET[name]) for rolls in days]
    mornings = (
        Morning(
            first + number,
            season_of(start + timedelta(number), place.latitude < 0),
            luck,
        )
        for number, luck in enumerate(chain(lucks, repeat(Script({}, QUIET[name]))))
    )
    rolled = list(
        islice(system.roll(place, mornings, system.first_overnight(minute)), len(days))
    )
    assert not [
        purpose for luck in lucks for purpose, left in luck.rolls.items() if left
    ], "some rolls were not made"
    if scripts is not None:
        scripts += lucks
    return rolled


def outline(day):
    """Each change of condition, such as `14:00 Mist`."""
    names = [
        (p.start, f"{p.condition} + {p.companion}" if p.companion else p.condition)
        for p in day.periods
    ]
    return [
        f"{time_of_day(start)} {name}"
        for n, (start, name) in enumerate(names)
        if not n or names[n - 1][1] != name
    ]
