"""A region's weather as it is lived: natural days, with the GM's layers on top."""

import math
from collections import defaultdict
from itertools import pairwise

from msgspec import structs

from engine.campaign.override_rules import apply_overrides
from engine.campaign.state import HazardRecord, Override
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY
from engine.weather.day import Day
from engine.weather.span import RevealedHazard, WeatherSpan, spans_of_day, within

_Layer = Override | HazardRecord  # what can lie on top of natural weather

NOTHING_KNOWN = -1  # as `known_at`, this leaves natural weather alone


def timeline(
    campaign: Campaign,
    region: int,
    start: int,
    end: int,
    *,
    known_at: float = math.inf,
) -> list[WeatherSpan]:
    """A region's weather between two minutes.

    Overrides and revealed hazards count only if they have begun by `known_at`.
    """
    start = max(start, campaign.state.regions[region].first_day * DAY)
    layers = _layers_by_day(campaign, region, start, end, known_at)
    first = start // DAY
    days = campaign.days(region, first, (end - 1) // DAY)

    spans: list[WeatherSpan] = []
    for number, day in enumerate(days, start=first):
        for roll, until in day.rolls():
            found = natural_spans(campaign, roll, number)
            if day.earlier:
                found = within(found, number * DAY + roll.since, number * DAY + until)
            if number in layers:
                found = _covered(campaign, found, roll, layers[number])
            spans += found
    return within(spans, start, end)


def weather_at(campaign: Campaign, region: int, minute: int) -> WeatherSpan:
    """A region's weather for one minute."""
    [span] = timeline(campaign, region, minute, minute + 1)
    return span


def natural_spans(campaign: Campaign, day: Day, number: int) -> list[WeatherSpan]:
    """A day as it was rolled, read with the tables that it was rolled on."""
    return spans_of_day(day, number, campaign.tables(day.tables_id).conditions)


def as_players_see_it(campaign: Campaign, record: HazardRecord) -> RevealedHazard:
    """A hazard without its secrets. A mirage, for one, passes for an oasis."""
    table = campaign.tables(record.tables_id).conditions
    condition = table.condition(record.hazard.name)
    if condition.seen_as:
        condition = table.condition(condition.seen_as)
    return RevealedHazard(condition, record.hazard.sight)


def _layers_by_day(
    campaign: Campaign, region: int, start: int, end: int, known_at: float
) -> dict[int, list[_Layer]]:
    """The layers that touch each day between two minutes, lowest first."""
    state = campaign.state
    revealed = [record for record in state.hazards if record.verdict == "revealed"]
    layers: list[_Layer] = [*state.overrides, *revealed]

    by_day: dict[int, list[_Layer]] = defaultdict(list)
    for layer in layers:
        if layer.end <= start or layer.region != region or layer.start > known_at:
            continue
        first = max(layer.start, start) // DAY
        last = (min(layer.end, end) - 1) // DAY
        for number in range(first, last + 1):
            by_day[number].append(layer)
    return by_day


def _covered(
    campaign: Campaign, spans: list[WeatherSpan], day: Day, layers: list[_Layer]
) -> list[WeatherSpan]:
    """One day's spans, cut wherever a layer changes, with the layers applied."""
    edges = {spans[0].start, spans[-1].end}
    for layer in layers:
        edges.update((layer.start, layer.end))
        if isinstance(layer, Override) and layer.rain_until:
            edges.add(layer.rain_until)

    covered = []
    for start, end in pairwise(sorted(edges)):
        in_force = [layer for layer in layers if layer.start <= start < layer.end]
        overrides = [layer for layer in in_force if isinstance(layer, Override)]
        hazards = tuple(
            as_players_see_it(campaign, layer)
            for layer in in_force
            if isinstance(layer, HazardRecord)
        )
        for span in within(spans, start, end):
            overridden = apply_overrides(campaign, span, day, overrides)
            covered.append(structs.replace(overridden, hazards=hazards))
    return covered
