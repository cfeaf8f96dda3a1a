"""Step 6, and the special phenomena that are the GM's secret, with every printed detail rolled."""

from engine.common.clock import DAY
from engine.common.dice import D100, DayDice, Dice, die
from engine.common.roll_table import RollTable
from engine.systems.classic.tables import DICE_IN_TEXT, Tables, Weather
from engine.weather.day import Hazard

_MOST_IN_A_DAY = 6


def roll_hazards(
    tables: Tables, weather: Weather, luck: DayDice, start: int, coldest: int
) -> tuple[Hazard, ...]:
    """The hazard, what it sets off, and its repeats."""
    if weather.if_above_freezing and coldest > tables.file.frost.snow_up_to:
        weather = tables.weather[weather.if_above_freezing]
    found = [hazard := _roll_one(tables, weather, luck, start)]
    if sequel := weather.sequel:
        after = (
            luck.roll(f"delay before the {sequel.name}", sequel.after.dice)
            * sequel.after.unit
        )
        found.append(
            _roll_one(
                tables,
                tables.weather[sequel.name],
                luck.branch(sequel.name),
                start + after,
            )
        )
    chance = tables.special_row.continues if tables.special_row else 0
    while len(found) < _MOST_IN_A_DAY and luck.roll("continues", D100) <= chance:
        luck = luck.branch("again")
        found.append(hazard := _roll_one(tables, weather, luck, hazard.end))
    return tuple(hazard for hazard in found if hazard.start < 2 * DAY)


def _roll_one(tables: Tables, weather: Weather, luck: DayDice, start: int) -> Hazard:
    def filled(text: str, title: str) -> str:
        pieces = DICE_IN_TEXT.split(text)  # words at the even places, dice at the odd
        for index in range(1, len(pieces), 2):
            pieces[index] = (
                f"{luck.roll(f'{title}, figure {index // 2 + 1}', Dice(pieces[index])):,}"
            )
        return "".join(pieces)[:230]

    lasts = weather.duration
    minutes = luck.roll(lasts.purpose, lasts.dice) * lasts.unit if lasts else DAY
    direction = tables.file.directions[luck.roll("direction", die(8)) - 1]
    seen = tables.weather[weather.seen_as or weather.name]
    sight = f"{filled(seen.sight or seen.name, 'sight')} to the {direction}"
    secrets = [
        filled(text, f"secret {number}")
        for number, text in enumerate(weather.secrets, 1)
    ]
    if weather.d20:
        secrets.append(
            RollTable("d20", weather.d20, sides=20).roll(luck, "what is there").text
        )
    return Hazard(start, start + minutes, weather.name, sight, tuple(secrets))
