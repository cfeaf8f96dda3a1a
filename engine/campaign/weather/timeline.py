"""A region's weather as it is lived: natural days, inventions, and what is set."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.inventions.invention import Invention
from engine.campaign.inventions.laying import under_inventions
from engine.campaign.minute_sets import Layer, MinuteSet
from engine.campaign.overrides.layer_stack import (
    hazards_in_force,
    overrides_by_day,
    overrides_on_top,
)
from engine.campaign.overrides.rules import apply_overrides
from engine.campaign.party import Stay
from engine.campaign.state import HazardRecord, Override
from engine.common.clock import DAY, HOUR, midnight_after, midnight_before
from engine.weather.day import Day
from engine.weather.span import RevealedHazard, WeatherSpan, spans_of_day, within


class Known(NamedTuple):
    """How much someone may know of the GM's hand."""

    until: float  # overrides and revealed hazards count if they have begun by then
    inventions: Container[int] | None  # the originals of those that count, or all

    def includes(self, invention: Invention) -> bool:
        return self.inventions is None or invention.original in self.inventions


EVERYTHING = Known(until=math.inf, inventions=None)


def timeline(
    campaign: Campaign, region: int, start: int, end: int, *, known: Known = EVERYTHING
) -> list[WeatherSpan]:
    """A region's weather between two minutes."""
    spans = weather_between(campaign, region, start, end, known=known)
    return with_hazards(campaign, region, spans, known_at=known.until)


def weather_between(
    campaign: Campaign, region: int, start: int, end: int, *, known: Known = EVERYTHING
) -> list[WeatherSpan]:
    """The same with no hazards, which leave no mark on the ground."""
    state = campaign.state
    start = max(start, state.regions[region].first_day * DAY)
    first = start // DAY
    last = (end - 1) // DAY
    touching = [
        each
        for each in _touching(state.overrides, region, start, end, known.until)
        if each.invention is None or known.includes(state.inventions[each.invention])
    ]
    overrides = overrides_by_day(touching, range(first, last + 1))
    days = campaign.days(region, first, last)
    invention = cache(campaign.invention)

    spans: list[WeatherSpan] = []
    for number, day in enumerate(days, start=first):
        for roll, until in day.rolls():
            table = campaign.tables(roll.tables_id).conditions
            found = spans_of_day(roll, number, table)
            if day.earlier:
                found = within(found, number * DAY + roll.since, number * DAY + until)
            if roll.invented:
                occurrences = [
                    each
                    for each in roll.invented
                    if known.includes(state.inventions[each.invention])
                ]
                found = under_inventions(found, roll, occurrences, invention)
            if number in overrides:
                found = _overridden(campaign, found, roll, overrides[number])
            spans += found
    return within(spans, start, end)


def with_hazards(
    campaign: Campaign, region: int, spans: list[WeatherSpan], *, known_at: float
) -> list[WeatherSpan]:
    """A region's weather, with the hazards that have been revealed in it."""
    revealed = [each for each in campaign.state.hazards if each.verdict == "revealed"]
    if not revealed or not spans:
        return spans
    start = spans[0].start
    end = spans[-1].end
    records = _by_day(_touching(revealed, region, start, end, known_at), start, end)

    marked = []
    for span in spans:
        todays = records.get(span.start // DAY)
        if not todays:
            marked.append(span)
            continue
        for part, in_force in _cut_by([span], todays, hazards_in_force):
            seen = tuple(as_players_see_it(campaign, record) for record in in_force)
            marked.append(structs.replace(part, hazards=seen))
    return marked


def along(
    stays: Sequence[Stay], weather_of: Callable[[int, int, int], list[WeatherSpan]]
) -> list[list[WeatherSpan]]:
    """The weather of each stay. A region is asked once, however many it has."""
    starts = {stay.region: stay.start for stay in reversed(stays)}
    ends = {stay.region: stay.end for stay in stays}
    weather = {index: weather_of(index, starts[index], ends[index]) for index in starts}
    return [within(weather[stay.region], stay.start, stay.end) for stay in stays]


def weather_at(campaign: Campaign, region: int, minute: int) -> WeatherSpan:
    """A region's weather for one minute."""
    [span] = timeline(campaign, region, minute, minute + 1)
    return span


def as_players_see_it(campaign: Campaign, record: HazardRecord) -> RevealedHazard:
    """A hazard without its secrets. A mirage, for one, passes for an oasis."""
    table = campaign.tables(record.tables_id).conditions
    condition = table.condition(record.hazard.name)
    if condition.seen_as:
        condition = table.condition(condition.seen_as)
    return RevealedHazard(condition, record.hazard.sight)


def _touching(
    layers: Sequence[Layer], region: int, start: int, end: int, known_at: float
) -> list[Layer]:
    """A region's known layers that reach past a minute, and begin by another's day."""
    latest_start = min(known_at, midnight_after(end - 1) - 1)
    return [
        layer
        for layer in layers
        if layer.end > start and layer.region == region and layer.start <= latest_start
    ]


def _by_day(
    records: list[HazardRecord], start: int, end: int
) -> dict[int, list[HazardRecord]]:
    """The hazards that touch each day between two minutes, lowest first."""
    by_day = defaultdict(list)
    for record in records:
        first = max(record.start, start) // DAY
        last = (min(record.end, end) - 1) // DAY
        for number in range(first, last + 1):
            by_day[number].append(record)
    return by_day


def _overridden(
    campaign: Campaign, spans: list[WeatherSpan], day: Day, overrides: list[Override]
) -> list[WeatherSpan]:
    """One day's spans under its overrides."""
    return [
        apply_overrides(campaign, part, day, in_force)
        for part, in_force in _cut_by(spans, overrides, overrides_on_top)
    ]


def _cut_by(
    spans: list[WeatherSpan],
    layers: list[Layer],
    lying_on: Callable[[list[Layer], list[int]], Iterator[list[Layer]]],
) -> Iterator[tuple[WeatherSpan, list[Layer]]]:
    """Spans cut wherever a layer changes, each with the layers that lie on it."""
    edges = _edges(layers, spans[0].start, spans[-1].end)
    stacks = lying_on(layers, edges[:-1])
    for (start, end), in_force in zip(pairwise(edges), stacks, strict=True):
        for part in within(spans, start, end):
            yield part, in_force


def _edges(layers: list[Layer], start: int, end: int) -> list[int]:
    """Two minutes, and each between them at which a layer changes, in order."""
    edges = {start, end}
    shifts = []
    for layer in layers:
        edges.update((layer.start, layer.end))
        if isinstance(layer, Override) and layer.rain_until:
            edges.add(layer.rain_until)
        if isinstance(layer, Override) and layer.shift is not None:
            shifts.append(layer)
    if shifts:
        shifted = MinuteSet(shifts)
        hours = range(midnight_before(start), end, HOUR)
        edges.update(hour for hour in hours if hour in shifted)
    return sorted(edge for edge in edges if start <= edge <= end)
