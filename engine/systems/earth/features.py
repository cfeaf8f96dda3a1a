"""What can be told of a climate from its six keys, and the estimates that go by it."""

import math
from collections.abc import Iterable, Sequence
from itertools import repeat
from statistics import fmean

from engine.systems.earth.months import (
    SUMMER,
    WINTER,
    a_day,
    day_ranges,
    monthly_means,
    within,
)
from engine.systems.earth.tables import Feature, Term
from engine.weather.climate import Climate, Months

Features = dict[Feature, Months]

_AUTUMN = tuple(-math.sin(month / 12 * math.tau) for month in range(12))
_WINTER = tuple(math.cos(month / 12 * math.tau) for month in range(12))
_SUBTROPICS = 33  # degrees of latitude, where the great deserts meet the sea
_SUBTROPICS_WIDTH = 9


def features_of(climate: Climate) -> Features:
    """Each feature for each month, held within the range of real stations."""
    yearly = yearly_features(climate)
    return {name: (each,) * 12 for name, each in yearly.items()} | _monthly(climate)


def estimate(terms: Iterable[Term], features: Features) -> Months:
    """The sum of some terms, for each month."""
    products = []
    for term in terms:
        factors = [features[name] for name in term.of]
        products.append(map(math.prod, zip(repeat(term.weight), *factors)))
    return tuple(map(sum, zip((0.0,) * 12, *products, strict=False)))


def yearly_features(climate: Climate) -> dict[Feature, float]:
    latitude = min(abs(climate.latitude), 72)
    means = monthly_means(climate)
    year_mean = fmean(means)
    year_range = max(means) - min(means)
    wet = a_day(climate, climate.wet_days)
    rain = a_day(climate, climate.millimetres)

    # What a place would have, roughly, if it were far inland and at sea level.
    inland_range = 4 + 0.55 * latitude
    lowland_mean = 28 - 0.006 * latitude**2
    # The sea is slow to warm and to cool, so its autumn is warmer than its spring.
    lag = (fmean(means[8:11]) - fmean(means[2:5])) / max(year_range, 5)
    return {
        "latitude": latitude / 10,
        "south": climate.latitude < 0,
        "tropical": within((30 - latitude) / 20, 0, 1),
        "subtropical": math.exp(-(((latitude - _SUBTROPICS) / _SUBTROPICS_WIDTH) ** 2)),
        "maritime": within(1 - year_range / inland_range, 0, 0.8),
        "lag": within(lag, -0.3, 0.5),
        "chill": within(lowland_mean - year_mean, -5, 15) / 10,
        "year_range": min(year_range, 50) / 10,
        "year_mean": within(year_mean, -12, 30) / 10,
        "year_day_range": within(fmean(day_ranges(climate)), 3, 19) / 10,
        "year_wet": min(fmean(wet), 0.7),
        "year_intensity": _intensity(fmean(rain), fmean(wet)),
        "summer_high": within(max(climate.highs), 8, 44) / 10,
        "cool_summer": within((22 - max(climate.highs)) / 12, 0, 1),
        "winter_low": within(min(climate.lows), -35, 24) / 10,
        "summer_wet": min(_mean_of(wet, SUMMER), 0.7),
        "winter_wet": min(_mean_of(wet, WINTER), 0.7),
    }


def _monthly(climate: Climate) -> Features:
    means = monthly_means(climate)
    year_mean = fmean(means)
    wet = a_day(climate, climate.wet_days)
    return {
        "winter": _WINTER,
        "autumn": _AUTUMN,
        "season": tuple(within(each - year_mean, -25, 25) / 10 for each in means),
        "mean": tuple(within(each, -32, 37) / 10 for each in means),
        "day_range": tuple(within(each, 3, 21) / 10 for each in day_ranges(climate)),
        "wet": tuple(min(each, 0.85) for each in wet),
        "intensity": tuple(map(_intensity, a_day(climate, climate.millimetres), wet)),
    }


def _intensity(mm_a_day: float, wet: float) -> float:
    return math.log(within((mm_a_day + 0.1) / (wet + 0.02), 2, 35))


def _mean_of(figures: Months, months: Sequence[int]) -> float:
    return fmean([figures[month] for month in months])
