"""The special phenomena that are the GM's secret, with every printed detail rolled."""

import re
from itertools import count

from engine.common.clock import DAY, HOUR
from engine.common.dice import D100, DayDice, dice_in
from engine.common.roll_table import RollTable
from engine.systems.classic.rows import DICE_IN_TEXT, Weather
from engine.systems.classic.tables import ClassicTables
from engine.weather.day import Hazard

_MINUTES_AT_A_SPOT = HOUR
_MOST_IN_A_DAY = 6
_LONGEST_TEXT = 230  # which leaves a stored text room for its direction


def roll_hazards(
    tables: ClassicTables, weather: Weather, dice: DayDice, *, start: int, coldest: int
) -> tuple[Hazard, ...]:
    """A hazard, whatever it sets off, and its repeats."""
    if weather.if_above_freezing and coldest > tables.file.frost.snow_up_to:
        weather = tables.weather[weather.if_above_freezing]
    latest = roll_hazard(tables, weather, dice, start)
    found = [latest, *roll_sequel(tables, weather, dice, start)]
    chance = tables.special.continues if tables.special else 0
    while len(found) < _MOST_IN_A_DAY and dice.roll("continues", D100) <= chance:
        dice = dice.branch("again")
        latest = roll_hazard(tables, weather, dice, start=latest.end)
        found.append(latest)
    return tuple(hazard for hazard in found if hazard.start < 2 * DAY)


def roll_sequel(
    tables: ClassicTables, weather: Weather, dice: DayDice, start: int
) -> list[Hazard]:
    """The hazard that another sets off, if it sets off any."""
    sequel = weather.sequel
    if not sequel:
        return []
    delay = dice.roll(f"delay before the {sequel.name}", sequel.after.dice)
    begins = start + delay * sequel.after.unit
    row = tables.weather[sequel.name]
    return [roll_hazard(tables, row, dice.branch(sequel.name), begins)]


def roll_hazard(
    tables: ClassicTables, weather: Weather, dice: DayDice, start: int
) -> Hazard:
    """One hazard, with its length, its direction and its secrets."""
    minutes = _MINUTES_AT_A_SPOT
    if lasts := weather.duration:
        minutes = dice.roll(lasts.purpose, lasts.dice) * lasts.unit
    direction = tables.roll_direction(dice, "direction")

    seen_as = tables.weather[weather.seen_as or weather.name]
    sight = _with_figures(seen_as.sight or seen_as.name, "sight", dice)
    secrets = [
        _with_figures(text, f"secret {number}", dice)
        for number, text in enumerate(weather.secrets, start=1)
    ]
    if weather.d20:
        table = RollTable("d20", weather.d20, sides=20)
        secrets.append(table.roll(dice, "what is there").text)

    return Hazard(
        start=start,
        end=start + minutes,
        name=weather.name,
        sight=f"{sight} to the {direction}",
        secrets=tuple(secrets),
    )


def _with_figures(text: str, title: str, dice: DayDice) -> str:
    """A text with a roll in place of each of the dice in its braces."""
    numbers = count(1)

    def rolled(match: re.Match[str]) -> str:
        total = dice.roll(f"{title}, figure {next(numbers)}", dice_in(match[1]))
        return f"{total:,}"

    return DICE_IN_TEXT.sub(rolled, text)[:_LONGEST_TEXT]
