"""Weather that the GM sets."""

from msgspec import structs

from engine.campaign.state import Override
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.clock import DAY, HOUR, length_of_time
from engine.common.dice import DayDice
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed
from engine.common.units import SPEED, TEMPERATURE
from engine.weather.conditions import Condition, ConditionTable


def find_condition(book: ConditionTable, typed: str) -> Condition:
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


def check_span(campaign: Campaign, index: int, start: int, end: int) -> None:
    state, region = campaign.state, campaign.state.regions[index]
    if end <= start:
        raise Refusal("That would end before it starts. Try lasts: 6h or lasts: 2d.")
    if end - start > limits.OVERRIDE_DAYS * DAY:
        raise Refusal(f"Set weather can last at most {limits.OVERRIDE_DAYS} days.")
    if start > state.latest_clock + limits.ADVANCE_DAYS * DAY:
        raise Refusal(f"Weather can be set at most {limits.ADVANCE_DAYS:,} days ahead.")
    if state.played_until(index, start, end) or start < region.first * DAY:
        until = campaign.dates.moment(
            state.played_until(index, start, state.latest_clock) or region.first * DAY
        )
        raise Refusal(
            f"{region.label} has been played up to {until}, and the past stays as it was. Start from then."
        )


def lay(campaign: Campaign, override: Override) -> list[str]:
    """Add an override. Returns what the GM should know of how it departs from the tables."""
    state, region, system = (
        campaign.state,
        campaign.state.regions[override.region],
        campaign.system(override.tables_id),
    )
    book, notes = campaign.tables(override.tables_id).conditions, []
    if (override.temperature is not None and not book.has_temperature) or (
        override.wind is not None and not book.has_wind
    ):
        raise Refusal(
            "The weather system there has no temperature or wind. Set a condition alone."
        )
    if override.condition:
        condition, day = book.condition(override.condition), override.start // DAY
        if condition.wind:
            rolled = DayDice.of(state.seed, day).roll(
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
        if system.forbids(region.place, campaign.season(region, day), condition.name):
            notes.append(
                f"The tables never give {condition.name} in this place and season, but your word stands."
            )
        natural = campaign.rolled_at(override.region, override.start).air[
            override.start % DAY // HOUR :
        ][:1]
        for air in natural if override.temperature is None else [override.temperature]:
            if not condition.coldest <= air <= condition.warmest:
                outcome = (
                    "so the air is made to fit"
                    if override.temperature is None
                    else "but your word stands"
                )
                shown = state.units.show(TEMPERATURE, air)
                notes.append(
                    f"The tables never give {condition.name} at {shown}, {outcome}."
                )
    campaign.change(overrides=(*state.overrides, override))
    return notes


def liftable(campaign: Campaign) -> list[Override]:
    """Those with some part still to be played, soonest first."""
    state = campaign.state
    earliest, regions = state.earliest_clock, state.live_regions
    ahead = (o for o in state.overrides if o.end > earliest and o.region in regions)
    return sorted(
        (o for o in ahead if state.played_until(o.region, o.start, o.end) != o.end),
        key=lambda o: o.start,
    )


def lift(campaign: Campaign, override: Override) -> None:
    """Remove an override, all but what has been played."""
    played = campaign.state.played_until(override.region, override.start, override.end)
    kept = [
        structs.replace(o, end=played or o.start) if o is override else o
        for o in campaign.state.overrides
    ]
    campaign.change(overrides=tuple(o for o in kept if o.end > o.start))


def describe(campaign: Campaign, override: Override) -> str:
    state, units = campaign.state, campaign.state.units
    parts = (
        override.condition,
        None
        if override.temperature is None
        else units.show(TEMPERATURE, override.temperature),
        None if override.wind is None else f"wind {units.show(SPEED, override.wind)}",
    )
    where = (
        f" in {state.regions[override.region].label}"
        if len(state.live_regions) > 1
        else ""
    )
    start, length = (
        campaign.dates.moment(override.start, year=False),
        length_of_time(override.end - override.start),
    )
    return f"{', '.join(filter(None, parts))}{where} from {start}, for {length}"
