"""Laying overrides and revealed hazards over natural days."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from engine.campaign.state import HazardRecord, Layer, Override
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY, HOUR
from engine.weather.conditions import SKY, Condition, ConditionTable, nearest_step
from engine.weather.day import Day
from engine.weather.span import RevealedHazard, WeatherSpan, within

_SWING = 3  # air that is made to fit a condition keeps a third of its rise and fall, so that it looks natural


def timeline(
    campaign: Campaign, region: int, start: int, end: int, known_at: float = math.inf
) -> list[WeatherSpan]:
    """The region's weather. Whatever the GM has laid on top is left out unless it has begun by `known_at`."""
    state = campaign.state
    start = max(start, state.regions[region].first * DAY)
    layers: dict[int, list[Layer]] = {}
    for layer in state.layers:
        in_force = isinstance(layer, Override) or layer.verdict == "revealed"
        if (
            layer.end > start
            and layer.region == region
            and layer.start <= known_at
            and in_force
        ):
            for number in range(
                max(layer.start, start) // DAY, (min(layer.end, end) - 1) // DAY + 1
            ):
                layers.setdefault(number, []).append(layer)

    spans: list[WeatherSpan] = []
    for number, day in enumerate(
        campaign.days(region, start // DAY, (end - 1) // DAY), start // DAY
    ):
        for part, until in day.parts() if day.earlier else ((day, DAY),):
            found = natural(number * DAY, part, campaign.system(part.tables_id).book)
            if day.earlier:
                found = within(found, number * DAY + part.since, number * DAY + until)
            spans += (
                _covered(campaign, found, part, layers[number])
                if number in layers
                else found
            )
    return within(spans, start, end)


def weather_at(campaign: Campaign, region: int, minute: int) -> WeatherSpan:
    [span] = timeline(campaign, region, minute, minute + 1)
    return span


def natural(midnight: int, day: Day, book: ConditionTable) -> list[WeatherSpan]:
    extent = None if day.low is None or day.high is None else (day.low, day.high)
    spans, end = [], DAY
    for period in reversed(day.periods):
        start, companion = (
            period.start,
            book.condition(period.companion) if period.companion else None,
        )
        spans.append(
            WeatherSpan(
                midnight + start,
                midnight + end,
                book.condition(period.condition),
                companion,
                period.wind,
                day.wind_from,
                period.fall,
                period.detail,
                period.rainbow,
                day.air[start // HOUR : -(-end // HOUR)],
                extent,
                day.sun,
                book,
                day.terrain,
            )
        )
        end = start
    spans.reverse()
    return spans


def _covered(
    campaign: Campaign, spans: list[WeatherSpan], day: Day, layers: list[Layer]
) -> list[WeatherSpan]:
    rain_stops = {
        layer.rain_until
        for layer in layers
        if isinstance(layer, Override) and layer.rain_until
    }
    edges = (
        rain_stops
        | {edge for layer in layers for edge in (layer.start, layer.end)}
        | {spans[0].start, spans[-1].end}
    )
    covered = []
    for start, end in pairwise(sorted(edges)):
        here = [layer for layer in layers if layer.start <= start < layer.end]
        above = [layer for layer in here if isinstance(layer, Override)]
        sightings = tuple(
            sighting(campaign, layer)
            for layer in here
            if isinstance(layer, HazardRecord)
        )
        for span in within(spans, start, end):
            covered.append(
                structs.replace(
                    _overridden(campaign, span, day, above), sightings=sightings
                )
            )
    return covered


def sighting(campaign: Campaign, encounter: HazardRecord) -> RevealedHazard:
    book = campaign.system(encounter.tables_id).book
    truth = book.condition(encounter.hazard.name)
    return RevealedHazard(
        book.condition(truth.seen_as) if truth.seen_as else truth,
        encounter.hazard.sight,
    )


def _overridden(
    campaign: Campaign, span: WeatherSpan, day: Day, overrides: list[Override]
) -> WeatherSpan:
    """Each of condition, temperature and wind comes from the latest override that has it. The rest gives way."""
    book, span = span.book, structs.replace(span)
    named = [number for number, override in enumerate(overrides) if override.condition]
    chosen = overrides[named[-1]] if named else None
    temperatures = [
        (n, o.temperature)
        for n, o in enumerate(overrides)
        if o.temperature is not None and day.air
    ]
    winds = [
        (n, o.wind)
        for n, o in enumerate(overrides)
        if o.wind is not None and day.wind is not None
    ]
    set_at = named[-1] if named else -1

    if temperatures:
        span.air, span.extent = [temperatures[-1][1]] * len(span.air), None
    if chosen and chosen.condition:
        condition = book.conditions.get(chosen.condition) or campaign.system(
            chosen.tables_id
        ).book.condition(chosen.condition)
        _become(span, condition)
        if day.wind is not None:
            span.wind = day.wind if chosen.rolled_wind is None else chosen.rolled_wind
        if day.air and not (temperatures and temperatures[-1][0] >= set_at):
            fitted = _fitted(
                span.air, span.air if temperatures else day.air, condition, book
            )
            span.air, span.extent = (
                fitted,
                span.extent if fitted == span.air else None,
            )
        if condition.own_rain and span.start < chosen.rain_until:
            rain = book.condition(condition.own_rain.name)
            span.companion = book.form(
                rain, min(span.air if temperatures else day.air, default=0)
            )
            span.fall = condition.own_rain.inches_an_hour
    if winds and (winds[-1][0] >= set_at or not chosen or chosen.rolled_wind is None):
        span.wind = winds[-1][1]
        if winds[-1][0] > set_at:
            _reform(
                span,
                [
                    _calmed(condition, winds[-1][1], book)
                    for condition in span.conditions
                ],
            )
    if temperatures and temperatures[-1][0] > set_at:
        _reform(
            span,
            [
                book.form(condition, temperatures[-1][1])
                for condition in span.conditions
            ],
        )
    return span


def _become(
    span: WeatherSpan, condition: Condition, companion: Condition | None = None
) -> None:
    span.condition, span.companion, span.rainbow = condition, companion, False
    span.fall = max(condition.fall, companion.fall if companion else 0)
    span.detail = round(condition.detail.mean) if condition.detail else 0


def _reform(span: WeatherSpan, forms: list[Condition | None]) -> None:
    if forms != list(span.conditions):
        spells = {form.name: form for form in forms if form and form.kind not in SKY}
        _become(span, *spells.values() or [span.book.overcast])


def _calmed(condition: Condition, wind: float, book: ConditionTable) -> Condition:
    too_calm = condition.wind and wind < condition.wind.least
    return (
        book.condition(condition.calms_to)
        if too_calm and condition.calms_to
        else condition
    )


def _fitted(
    air: Sequence[float],
    whole_day: Sequence[float],
    condition: Condition,
    book: ConditionTable,
) -> list[float]:
    coldest, warmest = condition.coldest, condition.warmest
    if steps := [
        step for step in book.temperature_scale if coldest <= step.about <= warmest
    ]:
        return [
            degrees
            if coldest <= degrees <= warmest
            else nearest_step(steps, degrees).about
            for degrees in air
        ]
    low, high = min(whole_day), max(whole_day)
    cooled = (min(degrees, warmest - (high - degrees) // _SWING) for degrees in air)
    warmed = (
        max(degrees, coldest + max(degrees - low, 0) // _SWING) for degrees in cooled
    )
    return [min(degrees, warmest) for degrees in warmed]
