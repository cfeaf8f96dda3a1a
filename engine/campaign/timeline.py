"""Laying overrides and revealed hazards over natural days."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from engine.campaign.state import Encounter, Layer, Override
from engine.campaign.working_copy import World
from engine.common.clock import DAY, HOUR
from engine.weather.conditions import SKY, Book, Condition, nearest
from engine.weather.day import Day
from engine.weather.span import Sighting, Stretch, within

_SWING = 3  # air that is made to fit a condition keeps a third of its rise and fall, so that it looks natural


def timeline(
    world: World, region: int, start: int, end: int, known_at: float = math.inf
) -> list[Stretch]:
    """The region's weather. Whatever the GM has laid on top is left out unless it has begun by `known_at`."""
    campaign = world.campaign
    start = max(start, campaign.regions[region].first * DAY)
    layers: dict[int, list[Layer]] = {}
    for layer in campaign.layers:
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

    stretches: list[Stretch] = []
    for number, day in enumerate(
        world.days(region, start // DAY, (end - 1) // DAY), start // DAY
    ):
        for part, until in day.parts() if day.earlier else ((day, DAY),):
            found = natural(number * DAY, part, world.system(part.rules).book)
            if day.earlier:
                found = within(found, number * DAY + part.since, number * DAY + until)
            stretches += (
                _covered(world, found, part, layers[number])
                if number in layers
                else found
            )
    return within(stretches, start, end)


def weather_at(world: World, region: int, minute: int) -> Stretch:
    [stretch] = timeline(world, region, minute, minute + 1)
    return stretch


def natural(midnight: int, day: Day, book: Book) -> list[Stretch]:
    extent = None if day.low is None or day.high is None else (day.low, day.high)
    stretches, end = [], DAY
    for period in reversed(day.periods):
        start, companion = (
            period.start,
            book.condition(period.companion) if period.companion else None,
        )
        stretches.append(
            Stretch(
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
    stretches.reverse()
    return stretches


def _covered(
    world: World, stretches: list[Stretch], day: Day, layers: list[Layer]
) -> list[Stretch]:
    rain_stops = {
        layer.rain_until
        for layer in layers
        if isinstance(layer, Override) and layer.rain_until
    }
    edges = (
        rain_stops
        | {edge for layer in layers for edge in (layer.start, layer.end)}
        | {stretches[0].start, stretches[-1].end}
    )
    covered = []
    for start, end in pairwise(sorted(edges)):
        here = [layer for layer in layers if layer.start <= start < layer.end]
        above = [layer for layer in here if isinstance(layer, Override)]
        sightings = tuple(
            sighting(world, layer) for layer in here if isinstance(layer, Encounter)
        )
        for stretch in within(stretches, start, end):
            covered.append(
                structs.replace(
                    _overridden(world, stretch, day, above), sightings=sightings
                )
            )
    return covered


def sighting(world: World, encounter: Encounter) -> Sighting:
    book = world.system(encounter.rules).book
    truth = book.condition(encounter.hazard.name)
    return Sighting(
        book.condition(truth.seen_as) if truth.seen_as else truth,
        encounter.hazard.sight,
    )


def _overridden(
    world: World, stretch: Stretch, day: Day, overrides: list[Override]
) -> Stretch:
    """Each of condition, temperature and wind comes from the latest override that has it. The rest gives way."""
    book, stretch = stretch.book, structs.replace(stretch)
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
        stretch.air, stretch.extent = [temperatures[-1][1]] * len(stretch.air), None
    if chosen and chosen.condition:
        condition = book.conditions.get(chosen.condition) or world.system(
            chosen.rules
        ).book.condition(chosen.condition)
        _become(stretch, condition)
        if day.wind is not None:
            stretch.wind = (
                day.wind if chosen.rolled_wind is None else chosen.rolled_wind
            )
        if day.air and not (temperatures and temperatures[-1][0] >= set_at):
            fitted = _fitted(
                stretch.air, stretch.air if temperatures else day.air, condition, book
            )
            stretch.air, stretch.extent = (
                fitted,
                stretch.extent if fitted == stretch.air else None,
            )
        if condition.own_rain and stretch.start < chosen.rain_until:
            rain = book.condition(condition.own_rain.name)
            stretch.companion = book.form(
                rain, min(stretch.air if temperatures else day.air, default=0)
            )
            stretch.fall = condition.own_rain.inches_an_hour
    if winds and (winds[-1][0] >= set_at or not chosen or chosen.rolled_wind is None):
        stretch.wind = winds[-1][1]
        if winds[-1][0] > set_at:
            _reform(
                stretch,
                [
                    _calmed(condition, winds[-1][1], book)
                    for condition in stretch.conditions
                ],
            )
    if temperatures and temperatures[-1][0] > set_at:
        _reform(
            stretch,
            [
                book.form(condition, temperatures[-1][1])
                for condition in stretch.conditions
            ],
        )
    return stretch


def _become(
    stretch: Stretch, condition: Condition, companion: Condition | None = None
) -> None:
    stretch.condition, stretch.companion, stretch.rainbow = condition, companion, False
    stretch.fall = max(condition.fall, companion.fall if companion else 0)
    stretch.detail = round(condition.detail.mean) if condition.detail else 0


def _reform(stretch: Stretch, forms: list[Condition | None]) -> None:
    if forms != list(stretch.conditions):
        spells = {form.name: form for form in forms if form and form.kind not in SKY}
        _become(stretch, *spells.values() or [stretch.book.overcast])


def _calmed(condition: Condition, wind: float, book: Book) -> Condition:
    too_calm = condition.wind and wind < condition.wind.least
    return (
        book.condition(condition.calms_to)
        if too_calm and condition.calms_to
        else condition
    )


def _fitted(
    air: Sequence[float], whole_day: Sequence[float], condition: Condition, book: Book
) -> list[float]:
    coldest, warmest = condition.coldest, condition.warmest
    if steps := [
        step for step in book.temperature_scale if coldest <= step.about <= warmest
    ]:
        return [
            degrees if coldest <= degrees <= warmest else nearest(steps, degrees).about
            for degrees in air
        ]
    low, high = min(whole_day), max(whole_day)
    cooled = (min(degrees, warmest - (high - degrees) // _SWING) for degrees in air)
    warmed = (
        max(degrees, coldest + max(degrees - low, 0) // _SWING) for degrees in cooled
    )
    return [min(degrees, warmest) for degrees in warmed]
