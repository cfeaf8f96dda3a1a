"""Rolls for the weather's dangers, such as lightning and gusts."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.dice import D100, DayDice
from engine.common.text import signed
from engine.effects.model import Note
from engine.weather.span import WeatherSpan

_MOST_ROLLS = 6  # of one danger
_MOST_WIND_STEPS = 100


@dataclass(frozen=True)
class RolledDanger:
    """A danger, with the outcome of each roll that hit."""

    danger: Note
    outcomes: list[str]


def roll_dangers(
    notes: Sequence[Note], weather: WeatherSpan, *, seed: str, now: int
) -> list[RolledDanger]:
    """Each danger's next rolls, for up to an hour.

    They are keyed, so asking again changes nothing.
    """
    return [
        RolledDanger(note, _outcomes(note, weather, seed, now))
        for note in notes
        if note.outcome
    ]


def _outcomes(danger: Note, weather: WeatherSpan, seed: str, now: int) -> list[str]:
    minutes: Sequence[int] = [now]
    if danger.every:
        first = now
        if danger.topic == "exposure":  # which falls due by the clock
            first += danger.every - now % danger.every
        minutes = range(first, first + HOUR, danger.every)[:_MOST_ROLLS]
    # "Lightning" and "Lightning, under trees" are one danger, and share their dice.
    family = danger.name.partition(",")[0]

    outcomes = []
    for minute in minutes:
        dice = DayDice.of(seed, minute // DAY).branch(f"{family} {minute}")
        if dice.roll("chance", D100) > danger.chance:
            continue
        total = signed(_total(danger, weather, dice)).lstrip("+")
        outcome = danger.outcome.replace("{}", total)
        if danger.every:
            outcome += f" at {time_of_day(minute)}"
        outcomes.append(outcome)
    return outcomes


def _total(danger: Note, weather: WeatherSpan, dice: DayDice) -> int:
    if not danger.dice:
        return 0
    times = 1
    if danger.per_wind:
        excess = (weather.wind or 0) - (danger.above_wind or 0)
        times = min(int(excess // danger.per_wind), _MOST_WIND_STEPS)
    total = sum(dice.roll(f"dice {number}", danger.dice) for number in range(times))
    if danger.per_detail:
        total *= weather.detail
    return total
