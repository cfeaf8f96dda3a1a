"""Weather that the GM sets."""

from msgspec import structs

from engine.campaign.state import Override
from engine.campaign.working_copy import World
from engine.common import limits
from engine.common.clock import DAY, HOUR, length_of_time
from engine.common.dice import Luck
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed
from engine.common.units import SPEED, TEMPERATURE
from engine.weather.conditions import Book, Condition


def find_condition(book: Book, typed: str) -> Condition:
    """By its whole name, or by words that only one name has."""
    words, weather = folded(typed).split(), book.weather.values()
    exact = [
        row for row in weather if "".join(folded(row.name).split()) == "".join(words)
    ]
    near = exact or [
        row
        for row in weather
        if all(f" {word}" in f" {folded(row.name)}" for word in words)
    ]
    if len(near) == 1:
        return near[0]
    options = listed((row.name for row in near or weather), "or")
    raise Refusal(
        f"{quoted(typed)} could be {options}."
        if near
        else f"There is no {quoted(typed)} here. Try {options}."
    )


def check_span(world: World, index: int, start: int, end: int) -> None:
    campaign, region = world.campaign, world.campaign.regions[index]
    if end <= start:
        raise Refusal("That would end before it starts. Try lasts: 6h or lasts: 2d.")
    if end - start > limits.OVERRIDE_DAYS * DAY:
        raise Refusal(f"Set weather can last at most {limits.OVERRIDE_DAYS} days.")
    if start > campaign.frontier + limits.ADVANCE_DAYS * DAY:
        raise Refusal(f"Weather can be set at most {limits.ADVANCE_DAYS:,} days ahead.")
    if campaign.played_until(index, start, end) or start < region.first * DAY:
        until = world.dates.moment(
            campaign.played_until(index, start, campaign.frontier) or region.first * DAY
        )
        raise Refusal(
            f"{region.label} has been played up to {until}, and the past stays as it was. Start from then."
        )


def lay(world: World, override: Override) -> list[str]:
    """Add an override. Returns what the GM should know of how it departs from the tables."""
    campaign, region, system = (
        world.campaign,
        world.campaign.regions[override.region],
        world.system(override.rules),
    )
    book, notes = system.book, []
    if (override.temperature is not None and not book.frost) or (
        override.wind is not None and not book.winds
    ):
        raise Refusal(
            "The weather system there has no temperature or wind. Set a condition alone."
        )
    if override.condition:
        condition, day = book.condition(override.condition), override.start // DAY
        if condition.wind:
            rolled = Luck.of(campaign.seed, day).roll(
                "wind that is set", condition.wind
            )
            adjustment = (
                0 if condition.steady_wind else system.wind_adjustment(region.place)
            )
            override = structs.replace(
                override, rolled_wind=max(rolled + adjustment, 0)
            )
        if condition.own_rain:
            raining = round((override.end - override.start) * condition.own_rain.part)
            override = structs.replace(override, rain_until=override.start + raining)
        if system.forbids(region.place, world.season(region, day), condition.name):
            notes.append(
                f"The tables never give {condition.name} in this place and season, but your word stands."
            )
        natural = world.rolled_at(override.region, override.start).air[
            override.start % DAY // HOUR :
        ][:1]
        for air in natural if override.temperature is None else [override.temperature]:
            if not condition.coldest <= air <= condition.warmest:
                outcome = (
                    "so the air is made to fit"
                    if override.temperature is None
                    else "but your word stands"
                )
                shown = campaign.units.show(TEMPERATURE, air)
                notes.append(
                    f"The tables never give {condition.name} at {shown}, {outcome}."
                )
    world.change(overrides=(*campaign.overrides, override))
    return notes


def liftable(world: World) -> list[Override]:
    """Those with some part still to be played, soonest first."""
    campaign = world.campaign
    earliest, regions = campaign.earliest, campaign.live_regions
    ahead = (o for o in campaign.overrides if o.end > earliest and o.region in regions)
    return sorted(
        (o for o in ahead if campaign.played_until(o.region, o.start, o.end) != o.end),
        key=lambda o: o.start,
    )


def lift(world: World, override: Override) -> None:
    """Remove an override, all but what has been played."""
    played = world.campaign.played_until(override.region, override.start, override.end)
    kept = [
        structs.replace(o, end=played or o.start) if o is override else o
        for o in world.campaign.overrides
    ]
    world.change(overrides=tuple(o for o in kept if o.end > o.start))


def describe(world: World, override: Override) -> str:
    campaign, units = world.campaign, world.campaign.units
    parts = (
        override.condition,
        None
        if override.temperature is None
        else units.show(TEMPERATURE, override.temperature),
        None if override.wind is None else f"wind {units.show(SPEED, override.wind)}",
    )
    where = (
        f" in {campaign.regions[override.region].label}"
        if len(campaign.live_regions) > 1
        else ""
    )
    start, length = (
        world.dates.moment(override.start, year=False),
        length_of_time(override.end - override.start),
    )
    return f"{', '.join(filter(None, parts))}{where} from {start}, for {length}"
