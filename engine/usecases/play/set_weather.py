"""The GM's hand on the weather: setting it, and new dice."""

from collections import defaultdict
from dataclasses import dataclass

from msgspec import structs

from engine.calendar.dates import Dates
from engine.campaign.campaign import Campaign
from engine.campaign.overrides import covering, editing
from engine.campaign.overrides.labels import describe_setting
from engine.campaign.state import Override
from engine.campaign.weather import hazards, rolling
from engine.campaign.weather.timeline import weather_at
from engine.common.clock import DAY, midnight_after
from engine.common.errors import Refusal
from engine.common.text import counted, listed
from engine.common.units import Units
from engine.usecases.decorators import gm_change
from engine.usecases.play.set_options import SetOptions, read_override
from engine.usecases.request import Request
from engine.weather.span import WeatherSpan

_MOST_REMARKS = 6  # on a setting in all regions
_MOST_NAMED = 3  # regions, for each of those


@dataclass(frozen=True)
class WeatherSet:
    """An override that has been added, or a hazard that has been planted."""

    description: str
    units: Units
    opening: WeatherSpan | None  # an override's first minute
    has_begun: bool
    notes: list[str]  # on how it departs from the tables


@dataclass(frozen=True)
class Rerolled:
    """New dice, and the weather that the party now has."""

    dates: Dates
    units: Units
    since: int
    now: WeatherSpan


@gm_change
def set_weather(request: Request, options: SetOptions) -> WeatherSet:
    if not (options.condition or options.has_more_than_a_condition):
        raise Refusal(
            "Give a condition, a temperature, a shift, a wind or a text, "
            "such as /weather set condition: Blizzard lasts: 6h."
        )
    index = request.region_or_all(options.region)
    times = request.campaign.time_reader(
        request.party.region if index is None else index, request.party.clock
    )
    start = times.start(options.starts) if options.starts else times.now
    end = times.end(options.lasts, start) if options.lasts else midnight_after(start)
    looks_until = end if request.state.overrides else start  # for what it covers
    request.prepare_to_roll((looks_until - times.now) // DAY)

    if index is None:
        result = _set_everywhere(request, options, start, end)
    else:
        result = _set(
            request, options, read_override(request, options, index, start, end)
        )
    result.notes[:0] = times.notes_on_rounds(options.starts, options.lasts)
    request.save(f"setting {result.description}", in_secret=True)
    return result


def _set(request: Request, options: SetOptions, override: Override) -> WeatherSet:
    campaign = request.campaign
    if hazard := _hazard_in(campaign, override):
        description, *sequels = _plant(campaign, hazard, override, options)
        notes = [f"It sets off: {each}." for each in sequels]
        has_begun = override.start <= request.party.clock
        return WeatherSet(description, request.state.units, None, has_begun, notes)
    return _result(request, override, covering.add_with_notes(campaign, override))


def _set_everywhere(
    request: Request, options: SetOptions, start: int, end: int
) -> WeatherSet:
    """Set weather in each region that can have it, and name those that cannot."""
    request.wait_for_a_turn()
    campaign = request.campaign
    state = request.state
    batch = max((each.batch or 0 for each in state.overrides), default=0) + 1
    added = []
    remarks: dict[str, list[str]] = defaultdict(list)  # the regions that each is about
    refusals = []
    for index in sorted(state.live_regions, key=lambda n: n != request.party.region):
        label = state.regions[index].label
        try:
            override = read_override(request, options, index, start, end)
            if hazard := _hazard_in(campaign, override):
                raise Refusal(f"{hazard} is a secret hazard. Plant it in one region.")
            override = structs.replace(override, batch=batch)
            notes = covering.add_with_notes(campaign, override)
        except Refusal as refusal:
            refusals.append((label, refusal))
            continue
        added.append(override)
        for note in notes:
            remarks[note].append(label)
    if not added:
        raise refusals[0][1]
    notes = [*_skipped(refusals), *_by_region(remarks, len(added))]
    return _result(request, added[0], notes)


def _skipped(refusals: list[tuple[str, Refusal]]) -> list[str]:
    by_reason = defaultdict(list)
    for label, refusal in refusals:
        text = str(refusal)
        # Only its first sentence, which a name such as Mt. Doom does not end.
        stop = text.find(". ", len(label) if text.startswith(label) else 0)
        by_reason[text[:stop] if stop > 0 else text.removesuffix(".")].append(label)
    return [f"Not set in {listed(labels)}. {why}." for why, labels in by_reason.items()]


def _by_region(remarks: dict[str, list[str]], regions_set: int) -> list[str]:
    """The notes that are about the most regions, each with those if not all."""
    widest_first = sorted(remarks.items(), key=lambda remark: -len(remark[1]))
    notes = [
        note if len(labels) == regions_set else f"{_some_of(labels)}: {note}"
        for note, labels in widest_first[:_MOST_REMARKS]
    ]
    if more := widest_first[_MOST_REMARKS:]:
        notes.append(f"That leaves out {counted(len(more), 'more note')} like these.")
    return notes


def _some_of(labels: list[str]) -> str:
    if len(labels) <= _MOST_NAMED:
        return listed(labels)
    return f"{labels[0]} and {len(labels) - 1} other regions"


def _result(request: Request, override: Override, notes: list[str]) -> WeatherSet:
    campaign = request.campaign
    return WeatherSet(
        description=editing.describe(campaign, override),
        units=request.state.units,
        opening=weather_at(campaign, override.region, override.start),
        has_begun=override.start <= request.party.clock,
        notes=notes,
    )


def _hazard_in(campaign: Campaign, override: Override) -> str | None:
    weather = campaign.tables(override.tables_id).conditions.weather
    return None if override.condition in weather else override.condition


def _plant(
    campaign: Campaign, name: str, when: Override, options: SetOptions
) -> list[str]:
    """Plant a hazard and any that it sets off, and return their descriptions."""
    if options.has_more_than_a_condition:
        raise Refusal(
            f"{name} is a secret hazard, and the rest would be public. Set them apart."
        )
    tables = hazards.plantable(campaign, when.tables_id)[name]
    record, *sequels = hazards.rolled_for_planting(
        campaign, tables, name, region=when.region, start=when.start
    )
    if options.lasts:
        hazard = structs.replace(record.hazard, end=when.end)
        record = structs.replace(record, hazard=hazard)
    editing.check_times(campaign, record.region, record.start, record.end)
    for each in (record, *sequels):
        hazards.plant(campaign, each)
    return [describe_setting(campaign, each) for each in (record, *sequels)]


@gm_change
def reroll(request: Request) -> Rerolled:
    request.wait_for_a_turn()
    campaign = request.campaign
    rolling.reroll(campaign, request.app.new_seed())
    request.save("a reroll", in_secret=True)
    return Rerolled(
        dates=campaign.dates,
        units=request.state.units,
        since=request.state.latest_clock,
        now=weather_at(campaign, request.party.region, request.party.clock),
    )
