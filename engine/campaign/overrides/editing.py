"""Adding and lifting weather that the GM sets. See also `rules.py`."""

from collections.abc import Collection, Sequence

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.minute_sets import still_to_play
from engine.campaign.state import CampaignState, HazardRecord, Override
from engine.campaign.weather import ground_marks
from engine.campaign.weather.timeline import weather_at
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.dice import DayDice
from engine.common.errors import Refusal, quoted
from engine.common.text import counted, folded, join_present, listed, starts_a_word
from engine.common.units import SPEED, TEMPERATURE
from engine.weather.conditions import Condition


def find_condition(
    names: Collection[str], typed: str, hazards: Sequence[str] = ()
) -> str:
    """The condition with this whole name, or with words that only its name has.

    Failing any, it may be one of these hazards.
    """
    matches = matching_names(typed, names) or matching_names(typed, hazards)
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise Refusal(f"{quoted(typed)} could be {listed(matches, 'or')}.")
    options = listed([*names, *hazards], "or")
    raise Refusal(f"There is no {quoted(typed)} here. Try {options}.")


def matching_names(typed: str, names: Collection[str]) -> list[str]:
    """Those that are typed whole; or else all that the words could be meant for."""
    words = folded(typed).split()
    whole = [name for name in names if "".join(folded(name).split()) == "".join(words)]
    return whole or [
        name for name in names if all(_is_part_of(word, folded(name)) for word in words)
    ]


def _is_part_of(word: str, name: str) -> bool:
    # "Storm" is as likely to mean a thunderstorm as a tropical one.
    return starts_a_word(word, name) or (word == "storm" and word in name)


def check_times(campaign: Campaign, index: int, start: int, end: int) -> None:
    """Refuse an override that is too long, too far off, or over the played past."""
    state = campaign.state
    region = state.regions[index]
    if end <= start:
        raise Refusal("That would end before it starts. Try lasts: 6h or lasts: 2d.")
    if end - start > limits.OVERRIDE_DAYS * DAY:
        raise Refusal(f"Set weather can last at most {limits.OVERRIDE_DAYS:,} days.")
    if start > state.latest_clock + limits.ADVANCE_DAYS * DAY:
        raise Refusal(f"Weather can be set at most {limits.ADVANCE_DAYS:,} days ahead.")

    region_began = region.first_day * DAY
    if state.played_until(index, start, end) or start < region_began:
        played = state.played_until(index, start, state.latest_clock) or region_began
        raise Refusal(
            f"{region.label} has been played up to {campaign.dates.moment(played)}, "
            "and the past stays as it was. Start from then."
        )


def add(campaign: Campaign, override: Override) -> list[str]:
    """Add an override, and return notes on how it departs from the tables."""
    day = campaign.rolled_at(override.region, override.start)
    table = campaign.tables(day.tables_id).conditions
    lacks_temperature = override.sets_the_air and not table.has_temperature
    lacks_wind = override.sets_the_wind and not table.has_wind
    if lacks_temperature or lacks_wind:
        raise Refusal(
            "The weather system there has no temperature or wind. "
            "Set a condition alone."
        )

    notes = []
    if override.invention is not None:
        override = with_invention(campaign, override, override.invention)
    elif override.condition:
        condition = campaign.tables(override.tables_id).conditions.condition(
            override.condition
        )
        override = _with_rolled_figures(campaign, override, condition)
        notes = _departures(campaign, override, condition)
    ground_marks.prepare_for_change(campaign, override)
    campaign.change(overrides=(*campaign.state.overrides, override))
    return notes


def with_invention(campaign: Campaign, override: Override, number: int) -> Override:
    """An override that brings on an invention, and the condition that it behaves as."""
    invention = campaign.invention(number)
    stored = invention.stored
    if override.condition and override.condition == stored.condition:
        return structs.replace(override, invention=number)
    override = structs.replace(
        override,
        invention=number,
        condition=stored.condition,
        tables_id=stored.tables_id or override.tables_id,
        rolled_wind=None,
        rain_until=0,
    )
    if not invention.lent:
        return override
    return _with_rolled_figures(campaign, override, invention.lent)


def _with_rolled_figures(
    campaign: Campaign, override: Override, condition: Condition
) -> Override:
    """An override with its condition's wind and rain fixed, so that they never move."""
    dice = DayDice.of(campaign.state.seed, override.start // DAY)
    place = campaign.state.regions[override.region].place
    wind = campaign.tables(override.tables_id).system.roll_wind(condition, place, dice)
    override = structs.replace(override, rolled_wind=wind)
    if condition.own_rain:
        minutes = round((override.end - override.start) * condition.own_rain.part)
        override = structs.replace(override, rain_until=override.start + minutes)
    return override


def _departures(
    campaign: Campaign, override: Override, condition: Condition
) -> list[str]:
    """What the tables would not have allowed of a condition that is being set."""
    region = campaign.state.regions[override.region]
    season = campaign.season(region, override.start // DAY)
    system = campaign.tables(override.tables_id).system
    notes = []
    if system.forbids(region.place, season, condition.name):
        notes.append(
            f"The tables never give {condition.name} in this place and season, "
            "but your word stands."
        )

    air = override.temperature
    outcome = "but your word stands"
    if air is None:
        span = weather_at(campaign, override.region, override.start)
        air = span.temperature(override.start)
        outcome = "so the air is made to fit"
    if air is not None and not condition.coldest <= air <= condition.warmest:
        shown = campaign.state.units.show(TEMPERATURE, air)
        notes.append(f"The tables never give {condition.name} at {shown}, {outcome}.")
    return notes


def standing(state: CampaignState) -> list[Override]:
    """The overrides that have some part still to be played, soonest first."""
    return still_to_play(state, state.overrides)


def set_with(state: CampaignState, override: Override) -> list[Override]:
    """An override, and those that one command set with it in other regions."""
    if override.batch is None:
        return [override]
    return [each for each in state.overrides if each.batch == override.batch]


def lift(campaign: Campaign, override: Override) -> None:
    """Remove an override, all but what has been played of it."""
    played = campaign.state.played_until(override.region, override.start, override.end)
    lifted = structs.replace(override, start=played or override.start)
    ground_marks.prepare_for_change(campaign, lifted)
    kept = []
    for each in campaign.state.overrides:
        if each is not override:
            kept.append(each)
        elif played:
            kept.append(structs.replace(override, end=played))
    campaign.change(overrides=tuple(kept))


def describe(campaign: Campaign, override: Override) -> str:
    """An override in words: `Gale, 40°F from 3 May, 14:00, for 6 hours`."""
    state = campaign.state
    parts = []
    if override.invention is not None:
        parts.append(state.inventions[override.invention].name)
    elif override.condition:
        parts.append(override.condition)
    if override.temperature is not None:
        parts.append(state.units.show(TEMPERATURE, override.temperature))
    if override.sets_the_wind:
        speed = (
            None if override.wind is None else state.units.show(SPEED, override.wind)
        )
        parts.append(join_present(" ", "wind", speed, override.wind_from))
    if override.shift is not None:
        parts.append(f"a shift of {state.units.warmer(override.shift)}")
    if override.text:
        parts.append(quoted(override.text))
    return placed(campaign, ", ".join(parts), override)


def placed(campaign: Campaign, what: str, layer: Override | HazardRecord) -> str:
    """Something that is set, with where and when it is."""
    state = campaign.state
    regions = {layer.region}
    if isinstance(layer, Override):
        regions = {each.region for each in set_with(state, layer)}
    if len(regions) > 1:
        is_all = regions.issuperset(state.live_regions)
        what += (
            " in all regions" if is_all else f" in {counted(len(regions), 'region')}"
        )
    elif len(state.live_regions) > 1:
        what += f" in {state.regions[layer.region].label}"

    days_away = abs(layer.start - state.latest_clock) / DAY
    is_far_off = days_away > campaign.dates.calendar.mean_year / 2
    start = campaign.dates.moment(layer.start, year=is_far_off)
    return f"{what} from {start}, for {length_of_time(layer.end - layer.start)}"
