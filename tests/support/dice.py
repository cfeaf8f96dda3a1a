"""Scripted dice, and days rolled with them.

A script is a dict of one day's rolls. Each key is a roll's purpose, as `/weather why`
shows it. Each value is the total, or a list of totals if the roll comes up again.
"""

from datetime import date, timedelta
from itertools import islice

from engine.calendar.files import preset
from engine.calendar.model import Date
from engine.calendar.seasons import seasons_from
from engine.common.clock import time_of_day
from engine.common.dice import DayDice
from engine.systems.base import Morning
from engine.systems.place import Place
from engine.systems.table_files import standard_tables

# For each system, the totals that make nothing happen, where the least would not do.
UNEVENTFUL = {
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
        "wetness": 10,
    },
    "levels": {
        "front": 6,
        "humidity drifts": 6,
        "wind drifts": 6,
        "direction drifts": 6,
        "direction": 7,
        "fog or storm": 100,
    },
}


class ScriptedDice(DayDice):
    """Dice that follow a script. Any other roll is uneventful, or else its least."""

    def __init__(self, script, uneventful):
        self.asked = {}  # the dice that were rolled for each purpose, such as "d20"
        self._uneventful = uneventful
        self._to_come = {}
        for purpose, totals in script.items():
            if not isinstance(totals, list):
                totals = [totals]
            self._to_come[purpose] = list(totals)

    @property
    def unused(self):
        """The purposes of the scripted rolls that have not been made."""
        return [purpose for purpose, totals in self._to_come.items() if totals]

    def roll(self, purpose, dice):
        self.asked[purpose] = str(dice)
        if self._to_come.get(purpose):
            total = self._to_come[purpose].pop(0)
        else:
            total = self._uneventful.get(purpose, dice.least)
        assert total in dice.totals, f"{purpose}: {dice} cannot give {total}"
        return total

    def branch(self, name):
        return self


class ScriptedSystem:
    """A weather system that is rolled by script. Every scripted roll must be made."""

    def __init__(self, name, tables=None):
        self._system = (tables or standard_tables(name)).system
        self._uneventful = UNEVENTFUL[name]

    def day(self, script, **options):
        """The day that one script gives."""
        [day] = self.days(script, **options)
        return day

    def days(self, *scripts, **options):
        """A day for each script. The options are those of `_roll`."""
        dice = [ScriptedDice(script, self._uneventful) for script in scripts]
        return self._roll(dice, **options)

    def dice_asked_for(self, *scripts, **options):
        """For each script, the dice that its day rolled, by purpose."""
        dice = [ScriptedDice(script, self._uneventful) for script in scripts]
        self._roll(dice, **options)
        return [each.asked for each in dice]

    def _roll(self, dice, *, on="05-15", first_number=1, first_minute=0, **place):
        """Days from a month and day on. Other keywords are fields of a `Place`."""
        place = Place(**place)
        spare = ScriptedDice({}, self._uneventful)  # classic looks a day ahead
        mornings = []
        for later, day_dice in enumerate([*dice, spare]):
            season = season_on(on, days_later=later, southern=place.southern)
            mornings.append(Morning(first_number + later, season, day_dice))

        overnight = self._system.first_overnight(first_minute)
        rolling = self._system.roll(place, iter(mornings), overnight)
        days = list(islice(rolling, len(dice)))
        for day_dice in dice:
            assert not day_dice.unused, f"never rolled: {day_dice.unused}"
        return days


def season_on(month_and_day, *, days_later=0, southern=False):
    """The season of a day of 2023 that is written like `05-15`."""
    day = date.fromisoformat(f"2023-{month_and_day}") + timedelta(days_later)
    calendar = preset("gregorian")
    number = calendar.number(Date(day.year, day.month - 1, day.day))
    return next(seasons_from(calendar, number, southern))


def outline(day):
    """Each change of condition in a day, such as `14:00 Mist`."""
    lines = []
    previous = None
    for period in day.periods:
        name = period.condition
        if period.companion:
            name += f" + {period.companion}"
        if name != previous:
            lines.append(f"{time_of_day(period.start)} {name}")
        previous = name
    return lines
