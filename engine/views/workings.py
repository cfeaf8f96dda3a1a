"""What only the GM sees: the dice behind the weather, and rolls for its dangers."""

from dataclasses import dataclass
from itertools import chain, islice

from msgspec import structs

from engine.campaign.working_copy import Campaign, mornings
from engine.common.clock import DAY
from engine.common.dice import RecordingDice
from engine.systems.base import Morning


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
    morning = next(later)
    season, luck = morning.season, morning.dice
    witness = RecordingDice(luck.key)
    again, tomorrow = islice(
        system.roll(
            region.place,
            chain([Morning(number, season, witness)], later),
            day.overnight,
        ),
        2,
    )
    if again != structs.replace(
        day, tables_id="", terrain=again.terrain, since=0, earlier=()
    ):
        return None
    return Working(
        number,
        system.explain(region.place, season, day, tomorrow, state.units),
        witness.lines,
    )
