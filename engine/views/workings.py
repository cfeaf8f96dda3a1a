"""What only the GM sees: the dice behind the weather, and rolls for its dangers."""

from dataclasses import dataclass
from itertools import chain, islice

from msgspec import structs

from engine.campaign.state import Encounter
from engine.campaign.working_copy import World, mornings
from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.dice import D100, Luck, Witness
from engine.common.text import signed
from engine.views.answers import notes
from engine.weather.conditions import Note
from engine.weather.span import Stretch

_MOST_ROLLS = 6


@dataclass(frozen=True)
class Working:
    day: int
    rules: list[str]
    rolls: list[str]


def working(world: World, index: int, minute: int) -> Working | None:
    """Roll the day again before a witness. None if the settings or dice that gave it have since been changed."""
    campaign, region, number = (
        world.campaign,
        world.campaign.regions[index],
        minute // DAY,
    )
    day = world.rolled_at(index, minute)
    if day.rules != campaign.rules(region.system):
        return None
    system, later = (
        world.system_of(region),
        mornings(world.dates, region.place, campaign.seed, number),
    )
    _, season, luck = next(later)
    witness = Witness(luck.key)
    again, tomorrow = islice(
        system.roll(
            region.place, chain([(number, season, witness)], later), day.carried
        ),
        2,
    )
    if again != structs.replace(
        day, rules="", terrain=again.terrain, since=0, earlier=()
    ):
        return None
    return Working(
        number,
        system.explain(region.place, season, day, tomorrow.carried, campaign.units),
        witness.lines,
    )


@dataclass(frozen=True)
class Rolled:
    danger: Note
    results: list[str]  # only of the rolls that hit


def roll_dangers(
    world: World, weather: Stretch, now: int, hazards: list[Encounter]
) -> list[Rolled]:
    """Each danger's next rolls, for up to an hour. They are keyed, so asking again changes nothing."""
    hidden = [
        note
        for e in hazards
        for note in world.system(e.rules).book.condition(e.hazard.name).notes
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
            luck = Luck.of(world.campaign.seed, minute // DAY).branch(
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


def _total(danger: Note, weather: Stretch, luck: Luck) -> int:
    if not danger.dice:
        return 0
    excess = (weather.wind or 0) - (danger.above_wind or 0)
    times = min(int(excess // danger.per_wind), 100) if danger.per_wind else 1
    total = sum(luck.roll(f"dice {number}", danger.dice) for number in range(times))
    return total * weather.detail if danger.per_detail else total
