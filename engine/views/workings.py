"""What only the GM sees: the dice behind the weather, and rolls for its dangers."""

from dataclasses import dataclass
from itertools import chain, islice

from msgspec import structs

from engine.campaign.state import HazardRecord
from engine.campaign.working_copy import Campaign, mornings
from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.dice import D100, DayDice, RecordingDice
from engine.common.text import signed
from engine.views.answers import notes
from engine.weather.conditions import Note
from engine.weather.span import WeatherSpan

_MOST_ROLLS = 6


@dataclass(frozen=True)
class Working:
    day: int
    rules: list[str]
    rolls: list[str]


def working(campaign: Campaign, index: int, minute: int) -> Working | None:
    """Roll the day again before a witness. None if the settings or dice that gave it have since been changed."""
    state, region, number = (
        campaign.state,
        campaign.state.regions[index],
        minute // DAY,
    )
    day = campaign.rolled_at(index, minute)
    if day.tables_id != state.tables_id(region.system):
        return None
    system, later = (
        campaign.system_of(region),
        mornings(campaign.dates, region.place, state.seed, number),
    )
    _, season, luck = next(later)
    witness = RecordingDice(luck.key)
    again, tomorrow = islice(
        system.roll(
            region.place, chain([(number, season, witness)], later), day.overnight
        ),
        2,
    )
    if again != structs.replace(
        day, tables_id="", terrain=again.terrain, since=0, earlier=()
    ):
        return None
    return Working(
        number,
        system.explain(region.place, season, day, tomorrow.overnight, state.units),
        witness.lines,
    )


@dataclass(frozen=True)
class Rolled:
    danger: Note
    results: list[str]  # only of the rolls that hit


def roll_dangers(
    campaign: Campaign, weather: WeatherSpan, now: int, hazards: list[HazardRecord]
) -> list[Rolled]:
    """Each danger's next rolls, for up to an hour. They are keyed, so asking again changes nothing."""
    hidden = [
        note
        for e in hazards
        for note in campaign.system(e.tables_id).book.condition(e.hazard.name).notes
    ]
    rolled = []
    for danger in (note for note in notes(weather, now, hidden) if note.outcome):
        minutes = (
            range(now, now + HOUR, danger.every)[:_MOST_ROLLS]
            if danger.every
            else [now]
        )
        results = []
        for minute in minutes:
            # One chance roll serves every case of a danger, such as "Lightning" and "Lightning, under trees".
            luck = DayDice.of(campaign.state.seed, minute // DAY).branch(
                f"{danger.name.partition(',')[0]} {minute}"
            )
            if luck.roll("chance", D100) <= danger.chance:
                outcome = danger.outcome.replace(
                    "{}", signed(_total(danger, weather, luck)).lstrip("+")
                )
                results.append(
                    f"{outcome} at {time_of_day(minute)}" if danger.every else outcome
                )
        rolled.append(Rolled(danger, results))
    return rolled


def _total(danger: Note, weather: WeatherSpan, luck: DayDice) -> int:
    if not danger.dice:
        return 0
    excess = (weather.wind or 0) - (danger.above_wind or 0)
    times = min(int(excess // danger.per_wind), 100) if danger.per_wind else 1
    total = sum(luck.roll(f"dice {number}", danger.dice) for number in range(times))
    return total * weather.detail if danger.per_detail else total
