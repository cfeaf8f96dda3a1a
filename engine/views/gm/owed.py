"""What the GM is told that a party owes, and what gear would change that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec import structs

from engine.campaign.journeys.road import Road
from engine.effects.rules.exposure import Endured
from engine.effects.travel.table import Gear


@dataclass(frozen=True)
class Owed:
    """The rolls for some time outdoors."""

    rolls: Sequence[Endured] = ()
    # For each gear that the GM has not been asked about: what they would be with it.
    with_gear: dict[Gear, list[Endured]] = field(default_factory=dict)


def owed_on(road: Road, add_up: Callable[[Road], list[Endured]]) -> Owed:
    """The rolls that a function finds, with and without any gear that could help."""
    party = road.party
    if not road.campaign.rule_file().has_rolls_to_owe:
        return Owed()
    rolls = [each for each in add_up(road) if each.owed]
    helpful = {gear for each in rolls for gear in each.effect.by_gear}
    with_gear = {}
    for gear in sorted(helpful - {*party.gear, *party.gear_asked_about}):
        equipped = structs.replace(party, gear=(*party.gear, gear))
        with_gear[gear] = [
            each for each in add_up(Road(road.campaign, equipped)) if each.owed
        ]
    return Owed(rolls, with_gear)
