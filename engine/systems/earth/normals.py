"""A climate as it is at one latitude and elevation, with every figure filled in."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import add, mul
from statistics import fmean

from engine.common.units import LENGTH
from engine.systems.earth.features import estimate, features_of
from engine.systems.earth.months import (
    MONTH_DAYS,
    a_day,
    day_ranges,
    from_midwinter,
    monthly_means,
    within,
)
from engine.systems.earth.tables import Adjustments, File, Term
from engine.weather.climate import Climate, Months
from engine.weather.compass import POINTS

_COLDEST = -80  # °C, a month's mean low, however far a climate is moved
_WARMEST = 60
_DAMPEST = 26  # °C, a month's mean dew point
_SEASONS_FADE_DOWN_TO = 10  # degrees of latitude
_TRADE_WINDS_UP_TO = 27
_WESTERLIES_UP_TO = 68
_DUSTY_UNDER_MM = 250  # a year
_MM_FOR_A_DUSTY_DAY = 35
_CYCLONE_WARMTH = 23  # °C, a month's mean
_FOG_FADES_FROM = -3  # °C, a month's mean
_FOG_IS_GONE_BY = -20


@dataclass(frozen=True)
class Normals:
    """Each figure for each month, from midwinter. A chance is for one day."""

    latitude: float  # from the equator
    high: Months
    low: Months
    rain: Months  # mm a day
    wet: Months  # the chance of 1 mm or more
    spread: Months
    night_spread: Months
    dew: Months
    cloud: Months  # the share of the sky
    wind: Months
    thunder: Months
    fog: Months
    dust: Months
    cyclones: Months

    wind_from: tuple[float, float]  # bearings in winter and in summer
    partly_cloudy: float
    hot_skew: float
    cold_skew: float
    persistence: float
    rain_persistence: float
    rain_hours: float
    rain_shape: float

    @property
    def wet_days(self) -> float:
        return fmean(self.wet) * sum(MONTH_DAYS)


def normals_of(
    climate: Climate, file: File, *, latitude: float, feet: float
) -> Normals:
    """A climate's figures, moved to a place that is so far from the equator."""
    features = features_of(climate)
    estimates = file.estimates
    kilometres = (feet - climate.feet) * LENGTH.ratio / 1000
    warmer = _warmer(file.adjustments, climate, latitude, kilometres)
    wetter = 1 + file.adjustments.wetter_a_km * within(kilometres, -2, 2)
    windier = 1 + file.adjustments.windier_a_km * within(kilometres, -2, 5)

    def scaled(terms: Sequence[Term], mean: float | None, most: float) -> Months:
        """A figure that is estimated as a logarithm, and so is never negative."""
        found = [math.exp(within(each, -9, 9)) for each in estimate(terms, features)]
        scale = 1 if mean is None else mean / fmean(found)
        return tuple(min(each * scale, most) for each in found)

    def shifted(terms: Sequence[Term], mean: float | None) -> Months:
        found = estimate(terms, features)
        shift = 0 if mean is None else mean - fmean(found)
        return tuple(each + shift for each in found)

    def yearly(terms: Sequence[Term], given: float | None, *bounds: float) -> float:
        found = fmean(estimate(terms, features)) if given is None else given
        return within(found, *bounds)

    low = _each(add, from_midwinter(climate, climate.lows), warmer)
    low = tuple(within(each, _COLDEST, _WARMEST) for each in low)
    high = _each(add, low, day_ranges(climate))
    rain = a_day(climate, climate.millimetres)
    wet = tuple(min(each, 1) for each in a_day(climate, climate.wet_days))
    spread = scaled(estimates.spread, climate.spread_c, most=15)
    thunder_share = scaled(estimates.thunder, None, most=2)
    thunder = _each(lambda share, wet: share * (wet + 0.01), thunder_share, wet)
    dew_below_low = shifted(estimates.dew_below_low, climate.dew_below_low_c)
    fog = scaled(estimates.fog, None, most=0.15)
    fog_season = scaled(estimates.fog_season or estimates.fog, None, most=0.3)
    return Normals(
        latitude=latitude,
        high=high,
        low=low,
        rain=tuple(each * wetter for each in rain),
        wet=wet,
        spread=spread,
        night_spread=scaled(estimates.night_spread, climate.night_spread, most=3),
        dew=_each(_dew_point, low, dew_below_low),
        cloud=tuple(
            within(each / 100, 0.03, 0.95)
            for each in shifted(estimates.cloud, climate.cloud)
        ),
        wind=tuple(
            each * windier for each in scaled(estimates.wind, climate.mph, most=70)
        ),
        thunder=_shared_out(thunder, climate.thunder_days),
        fog=_fog(climate, fog, fog_season, warmer),
        dust=_dust(climate, rain, high),
        cyclones=_cyclones(climate, rain, high, low),
        wind_from=_wind_from(climate, latitude),
        partly_cloudy=yearly(estimates.partly_cloudy, climate.partly_cloudy, 5, 60)
        / 100,
        hot_skew=yearly(estimates.hot_skew, climate.hot_skew, -0.6, 0.6),
        cold_skew=yearly(estimates.cold_skew, climate.cold_skew, -0.6, 0.6),
        persistence=yearly(estimates.persistence, climate.persistence, 0.3, 0.9),
        rain_persistence=yearly(
            estimates.rain_persistence, climate.rain_persistence, 0.1, 0.9
        ),
        rain_hours=climate.rain_hours,
        rain_shape=yearly(estimates.rain_shape, climate.rain_shape, 0.5, 2),
    )


def _each(combine: Callable[..., float], *figures: Sequence[float]) -> Months:
    return tuple(map(combine, *figures))


def _warmer(
    adjustments: Adjustments, climate: Climate, latitude: float, kilometres: float
) -> Months:
    """What a move adds to each month. The cold grows with the square of latitude."""
    poleward = (latitude / 90) ** 2 - (climate.latitude / 90) ** 2
    by_latitude = -poleward * adjustments.colder_at_the_pole
    by_height = -kilometres * adjustments.colder_a_km
    by_season: Sequence[float]
    if poleward > 0:
        in_midwinter = by_latitude * adjustments.more_in_winter
        by_season = [in_midwinter * math.cos(n / 12 * math.tau) for n in range(12)]
    else:
        by_season = _fading_of_seasons(climate, latitude)
    return tuple(by_height + by_latitude + each for each in by_season)


def _fading_of_seasons(climate: Climate, latitude: float) -> Months:
    """What brings each month nearer to the year's mean, on a move to the equator."""
    own_latitude = max(abs(climate.latitude), _SEASONS_FADE_DOWN_TO)
    kept = max(latitude, _SEASONS_FADE_DOWN_TO) / own_latitude
    means = monthly_means(climate)
    year = fmean(means)
    return tuple((year - each) * (1 - kept) for each in means)


def _dew_point(low: float, below_low: float) -> float:
    """A month's mean, which in a warm month is never far above the mean low."""
    most_above_low = within((25 - low) / 3, 1, 5)
    return min(low - within(below_low, -most_above_low, 40), _DAMPEST)


def _shared_out(weights: Sequence[float], days_a_year: float | None) -> Months:
    """Chances in these proportions that come to so many days, if that is given."""
    scale = 1.0
    if days_a_year is not None and any(weights):
        scale = days_a_year / (fmean(weights) * sum(MONTH_DAYS))
    return tuple(min(weight * scale, 0.95) for weight in weights)


def _fog(climate: Climate, estimated: Months, season: Months, warmer: Months) -> Months:
    """Its days fall in the months that are mild enough. A colder place has fewer."""
    own = monthly_means(climate)
    mild = _each(mild_enough_for_fog, own)
    days = climate.fog_days
    if days is None:
        days = fmean(estimated) * sum(MONTH_DAYS) * max(mild)
    chances = _shared_out(_each(mul, season, mild), days)
    mild_here = _each(mild_enough_for_fog, _each(add, own, warmer))
    kept = _each(lambda here, own: here / own if here < own else 1, mild_here, mild)
    return _each(mul, chances, kept)


def mild_enough_for_fog(mean: float) -> float:
    """From 1 down to 0, for a month whose air is too cold to hold droplets."""
    return within((mean - _FOG_IS_GONE_BY) / (_FOG_FADES_FROM - _FOG_IS_GONE_BY), 0, 1)


def _dust(climate: Climate, rain: Months, high: Months) -> Months:
    """Dry land has dust storms in its drier, unfrozen months."""
    days = climate.dust_days
    if days is None:
        shortfall = _DUSTY_UNDER_MM - fmean(rain) * sum(MONTH_DAYS)
        is_dusty = climate.terrain not in ("sea", "wastes") and max(high) > 20
        days = max(shortfall, 0) / _MM_FOR_A_DUSTY_DAY if is_dusty else 0
    weights = _each(lambda rain, high: (high > 5) / (1 + rain) ** 2, rain, high)
    return _shared_out(weights, days)


def _cyclones(climate: Climate, rain: Months, high: Months, low: Months) -> Months:
    """They come in the warm, wet months of late summer and autumn."""
    weights = []
    for month in range(12):
        is_warm = (high[month] + low[month]) / 2 >= _CYCLONE_WARMTH
        late_summer = max(math.cos((month - 7.7) / 12 * math.tau), 0) ** 2
        weights.append(is_warm * late_summer * min(rain[month], 3))
    return _shared_out(weights, climate.cyclones)


def _wind_from(climate: Climate, latitude: float) -> tuple[float, float]:
    """The prevailing winds, as they would blow in the north."""
    if not climate.wind_from:
        has_westerlies = _TRADE_WINDS_UP_TO < latitude <= _WESTERLIES_UP_TO
        bearing = POINTS["W" if has_westerlies else "NE"]
        return bearing, bearing
    january = POINTS[climate.wind_from[0]]
    july = POINTS[climate.wind_from[-1]]
    if climate.latitude < 0:
        return mirrored(july), mirrored(january)
    return january, july


def mirrored(bearing: float) -> float:
    """A bearing with north and south exchanged."""
    return (180 - bearing) % 360
